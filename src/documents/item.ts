import { t } from "../platform/i18n.ts";
import { attempt } from "../platform/notify.ts";
import { iconPath } from "../platform/system.ts";
import { keyAmong, skillKey, spelling } from "../rules/skill-key.ts";
import { labelKeyOf } from "./fixed-skills.ts";
import { guardFormat } from "./format-guard.ts";

const ARTWORK: Readonly<Record<string, string>> = {
  skill: "skills",
  living: "toolbox",
  ability: "inner-self",
  spell: "spell-book",
  gear: "knapsack",
  trait: "aura",
};

export type ItemKind = keyof typeof import("../data/models.ts").MODELS.Item;

export class ShatteredItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    return { img: iconPath(ARTWORK[data?.type ?? ""] ?? "knapsack") };
  }

  is<Kind extends ItemKind>(kind: Kind): this is Item.OfType<Kind> {
    return String(this.type) === kind;
  }

  /** What macros, links and abilities know this item by. On an actor it outlasts a renaming. */
  get key(): string {
    return this.storedKey || skillKey(this.name) || (this.id ?? "");
  }

  /** Its name, in the user's language if it is one of the rules' own skills. */
  get shownName(): string {
    const label = String(this.type) === "skill" && labelKeyOf(this);
    return label ? t(label) : this.name;
  }

  /** Null for the types that keep no key. */
  get storedKey(): string | null {
    const item: Item.Implementation = this;
    return item.is("skill") || item.is("living") ? item.system.key : null;
  }

  /** Where gear is worn or held. One piece is equipped in each place; null for kit and all else. */
  get slot(): string | null {
    const item: Item.Implementation = this;
    if (!item.is("gear") || item.system.kind === "kit") return null;
    const { kind, ranged } = item.system;
    if (kind === "weapon" && ranged) return "ranged";
    return kind === "plate" ? "armour" : kind;
  }

  /** A placeholder such as "Skill (2)" is about to be replaced, so it would make a poor key. */
  get hasPlaceholderName(): boolean {
    return this.name.replace(/ \(\d+\)$/, "") === t(`TYPES.Item.${this.type}`);
  }

  /** The key that this item would take from a name. Only an accented name has to be told from others in the world. */
  keyFor(name: string, actor: Actor.Implementation | null = this.actor): string {
    if (skillKey(name) === spelling(name)) return skillKey(name);
    const holders = [game.items, actor?.items, ...game.actors.map(({ items }) => items)];
    const all = holders.flatMap((items): Item.Implementation[] => items?.contents ?? []);
    return keyAmong(
      all.filter((item) => item !== this && item.type === this.type),
      name,
    );
  }

  /** Dragged into a journal, a skill or someone's spell becomes a link that rolls it for the reader. */
  override _createDocumentLink(...args: Parameters<Item["_createDocumentLink"]>): string {
    const type = String(this.type);
    const verb = type === "skill" ? "test" : type === "spell" && this.actor ? "cast" : null;
    return verb ? `[[/${verb} ${this.key}]]` : super._createDocumentLink(...args);
  }

  protected override async _preCreate(...args: Parameters<Item["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    if (this.storedKey === "" && !this.hasPlaceholderName)
      this.updateSource({ system: { key: this.keyFor(this.name) } });
  }

  protected override async _preUpdate(...args: Parameters<Item["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false || !guardFormat(this.system, args[0])) return false;
    const [changed] = args;
    if (this.storedKey === null || typeof changed.name !== "string") return;
    // Off an actor nothing is tied to the key, so one that came from the name follows it: a renamed copy is a new skill.
    const follows = !this.actor && [skillKey(this.name), spelling(this.name)].includes(this.key);
    if (!follows && this.storedKey !== "") return;
    changed.system = {
      key: this.keyFor(follows || this.hasPlaceholderName ? changed.name : this.name),
      ...changed.system,
    };
  }

  /** Equipping something puts away what was in its place. This runs on every client; only the one that did it writes. */
  protected override _onUpdate(...args: Parameters<Item["_onUpdate"]>): void {
    super._onUpdate(...args);
    const [{ system = {} }, , userId] = args;
    const item: Item.Implementation = this;
    const { actor, slot } = item;
    if (userId !== game.user.id || !actor || !slot || !item.is("gear") || !item.system.equipped) return;
    if (!["equipped", "kind", "ranged"].some((name) => name in (system ?? {}))) return;
    const others = actor.owned("gear").filter((one) => one.id !== item.id && one.slot === slot && one.system.equipped);
    const putAway = others.map(({ id }) => ({ _id: id, system: { equipped: false } }));
    if (putAway.length > 0) void attempt(() => actor.updateEmbeddedDocuments("Item", putAway));
  }
}
