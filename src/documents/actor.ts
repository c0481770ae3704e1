import type { MODELS } from "../data/models.ts";
import { attempt } from "../platform/notify.ts";
import { iconPath } from "../platform/system.ts";
import { usualTokenArt } from "../platform/token-art.ts";
import { type Condition, CONDITIONS } from "../rules/conditions.ts";
import type { Range } from "../rules/numbers.ts";
import type { GodRank, Ruleset } from "../rules/ruleset.ts";
import { RULESETS } from "../rules/rulesets.ts";
import { keysOf } from "../rules/skill-key.ts";
import { countRevival, markOutOrBack } from "./endurance-edits.ts";
import { fitSkillsToGame, missingSkills } from "./fixed-skills.ts";
import { guardFormat } from "./format-guard.ts";
import type { ItemKind } from "./item.ts";
import { statusEffectId } from "./statuses.ts";

const ARTWORK: Readonly<Record<string, string>> = { hero: "cowled", creature: "wolf-head", god: "sun-priest" };

export type ActorKind = keyof typeof MODELS.Actor;

/** An actor of one of this system's types, as opposed to one that a module adds. */
export type Character = Actor.OfType<ActorKind>;

export const isCharacter = (value: unknown): value is Character =>
  value instanceof ShatteredActor && String(value.type) in ARTWORK;

export const rulesOf = (actor: Character): Ruleset => RULESETS[actor.system.ruleset];

/** A new actor's token, by path. Without sight a player sees a black map. */
const usualToken = (isHero: boolean) => ({
  displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
  displayName: isHero ? CONST.TOKEN_DISPLAY_MODES.HOVER : CONST.TOKEN_DISPLAY_MODES.OWNER_HOVER,
  ...(isHero && { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY, "sight.enabled": true }),
});

/** Cards show a token's name, so a hero's tokens follow the hero's unless they were given their own. */
async function renameTokens(hero: Character, before: string): Promise<void> {
  for (const token of game.scenes.contents.flatMap(({ tokens }) => tokens.contents)) {
    if (token.actorLink && token.actorId === hero.id && token.name === before) await token.update({ name: hero.name });
  }
}

export class ShatteredActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  /** As it was before this client's last update. */
  #nameBefore = "";

  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = iconPath(ARTWORK[data?.type ?? ""] ?? "cowled");
    return { img, texture: { src: usualTokenArt(data?.type) } };
  }

  is<Kind extends ActorKind>(kind: Kind): this is Actor.OfType<Kind> {
    return String(this.type) === kind;
  }

  /** Items of one kind, in the order that the sheet shows them. */
  owned<Kind extends ItemKind>(kind: Kind): Item.OfType<Kind>[] {
    const items: Item.Implementation[] = this.items.contents;
    return items.filter((item) => item.is(kind)).sort((a, b) => a.sort - b.sort);
  }

  has(condition: Condition): boolean {
    return this.statuses.has(condition);
  }

  get rank(): GodRank | null {
    const actor: Actor.Implementation = this;
    return actor.is("god") ? actor.system.rank : null;
  }

  /** The levels that this actor's skills can be set to. */
  get levelRange(): Range {
    const actor: Actor.Implementation = this;
    const { levels } = isCharacter(actor) ? rulesOf(actor) : RULESETS.bestTwo;
    return this.rank ? levels.god : levels.mortal;
  }

  /** Stored levels by key. A renamed skill is also under its new name's key. Of two that share a key, effects see the later. */
  get storedLevels(): Record<string, number> {
    const skills = this.owned("skill");
    return Object.fromEntries(
      skills.flatMap((skill) => keysOf(skills, skill).map((key) => [key, skill.system._source.level])),
    );
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    const actor: Actor.Implementation = this;
    if (!isCharacter(actor)) return;
    actor.system.skills = this.storedLevels;
    actor.system.poolBonus = 0;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const actor: Actor.Implementation = this;
    if (!isCharacter(actor)) return;
    // An effect on something that is spent would give it back after every spend, so effects change only maximums.
    for (const name of ["wealth", "advances"] as const) actor.system[name] = actor.system._source[name];
    for (const name of ["endurance", "will"] as const) {
      actor.system[name].value = actor.system._source[name].value;
      actor.system[name].max = Math.max(0, Math.floor(actor.system[name].max));
    }
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    const actor: Actor.Implementation = this;
    if (!isCharacter(actor)) return;
    if (this.items.size === 0) this.updateSource({ items: missingSkills(rulesOf(actor), []) });
    // What a copy, an import or a macro says of the token wins.
    const given: unknown = foundry.utils.getProperty(foundry.utils.expandObject(args[0]), "prototypeToken");
    const unset = Object.entries(usualToken(this.type === "hero")).filter(
      ([path]) => !(given instanceof Object && foundry.utils.hasProperty(given, path)),
    );
    this.updateSource(Object.fromEntries(unset.map(([path, value]) => [`prototypeToken.${path}`, value])));
  }

  /** Foundry finds a status that has a fixed id by that id alone, and conditions from format 1 have random ones. */
  override async toggleStatusEffect(
    ...args: Parameters<Actor["toggleStatusEffect"]>
  ): ReturnType<Actor["toggleStatusEffect"]> {
    const [status, options] = args;
    const same = this.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(status));
    const isOurs = CONDITIONS.some((condition) => condition === status);
    if (!isOurs || same.every(({ id }) => id === statusEffectId(status))) return super.toggleStatusEffect(...args);
    if (!options?.active)
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        same.map(({ id }) => id ?? ""),
      );
    return options?.active === true;
  }

  protected override async _preUpdate(...args: Parameters<Actor["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false || !guardFormat(this.system, args[0])) return false;
    this.#nameBefore = this.name;
    const actor: Actor.Implementation = this;
    if (isCharacter(actor)) countRevival(actor, args[0]);
  }

  protected override _onUpdate(...args: Parameters<Actor["_onUpdate"]>): void {
    super._onUpdate(...args);
    const [changed, , userId] = args;
    const actor: Actor.Implementation = this;
    // This runs on every client; only the one that made the change follows it up.
    if (userId !== game.user.id || !isCharacter(actor)) return;
    void attempt(() => markOutOrBack(actor, changed));
    if (changed.name && this.type === "hero") void attempt(() => renameTokens(actor, this.#nameBefore));
    if (!foundry.utils.hasProperty(changed, "system.ruleset")) return;
    void attempt(() => fitSkillsToGame(actor, rulesOf(actor)));
  }
}
