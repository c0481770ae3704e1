import type { MODELS } from "../data/models.ts";
import { attempt } from "../platform/notify.ts";
import { iconPath } from "../platform/system.ts";
import type { Condition } from "../rules/conditions.ts";
import type { Range } from "../rules/numbers.ts";
import type { GodRank, Ruleset } from "../rules/ruleset.ts";
import { RULESETS } from "../rules/rulesets.ts";
import { keysOf } from "../rules/skill-key.ts";
import { missingSkills } from "./fixed-skills.ts";
import { guardFormat } from "./format-guard.ts";
import type { ItemKind } from "./item.ts";

const ARTWORK: Readonly<Record<string, string>> = { hero: "cowled", creature: "wolf-head", god: "sun-priest" };

export type ActorKind = keyof typeof MODELS.Actor;

/** An actor of one of this system's types, as opposed to one that a module adds. */
export type Character = Actor.OfType<ActorKind>;

export const isCharacter = (value: unknown): value is Character =>
  value instanceof ShatteredActor && String(value.type) in ARTWORK;

export const rulesOf = (actor: Character): Ruleset => RULESETS[actor.system.ruleset];

export class ShatteredActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = iconPath(ARTWORK[data?.type ?? ""] ?? "cowled");
    return { img, texture: { src: img } };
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
    for (const name of ["endurance", "will"] as const) {
      // An effect on the present value would give it back after every spend, so effects change only the maximum.
      actor.system[name].value = actor.system._source[name].value;
      actor.system[name].max = Math.max(0, Math.floor(actor.system[name].max));
    }
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    const actor: Actor.Implementation = this;
    if (!isCharacter(actor)) return;
    if (this.items.size === 0) this.updateSource({ items: missingSkills(rulesOf(actor), []) });
    if (this.prototypeToken.displayBars === CONST.TOKEN_DISPLAY_MODES.NONE) {
      this.updateSource({ prototypeToken: { displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER } });
    }
    if (this.type === "hero") {
      this.updateSource({ prototypeToken: { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY } });
    }
  }

  protected override async _preUpdate(...args: Parameters<Actor["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false || !guardFormat(this.system, args[0])) return false;
  }

  protected override _onUpdate(...args: Parameters<Actor["_onUpdate"]>): void {
    super._onUpdate(...args);
    const [changed, , userId] = args;
    const actor: Actor.Implementation = this;
    // This runs on every client; only the one that switched the rule set adds the skills that it needs.
    if (userId !== game.user.id || !isCharacter(actor) || !foundry.utils.hasProperty(changed, "system.ruleset")) return;
    const skills = missingSkills(rulesOf(actor), Object.keys(this.storedLevels));
    if (skills.length > 0) void attempt(() => this.createEmbeddedDocuments("Item", skills));
  }
}
