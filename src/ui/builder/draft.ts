import { type Character, rulesOf } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { worldRuleset } from "../../platform/settings.ts";
import type { NewHero } from "../../play/builder/build-hero.ts";
import { offersFor } from "../../play/builder/hero-offers.ts";
import { heldBuild, heldItems, isUntrained } from "../../play/builder/unfinished-hero.ts";
import {
  blankBuild,
  type Build,
  NEW_HERO,
  NOTHING_CHOSEN,
  onTopOf,
  pointsLeft,
  randomBuild,
} from "../../rules/new-hero.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Ruleset, RulesetId } from "../../rules/ruleset.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { skillKey } from "../../rules/skill-key.ts";

/** A draft as it stands against the world at one moment. */
export interface DraftState extends NewHero {
  /** What the hero has already, which the builder cannot take away. */
  readonly held: Build;
}

/** What has been chosen so far. Each game keeps its own choices, so looking at the other loses nothing. */
export class HeroDraft {
  name: string;
  ruleset: RulesetId;
  readonly hero: Character | null;
  readonly #stock: readonly Item.Implementation[];
  readonly #invented: Item.Implementation[] = [];
  readonly #chosen = new Map<RulesetId, Build>();
  #randomName = "";

  constructor(hero: Character | null, stock: readonly Item.Implementation[]) {
    this.hero = hero;
    this.#stock = stock;
    this.name = hero?.name ?? "";
    this.ruleset = hero?.system.ruleset ?? worldRuleset();
  }

  /** Levels mean something else in the other game, so a hero who has been given some stays in theirs. */
  get maySwitch(): boolean {
    return !this.hero || isUntrained(this.hero);
  }

  get rules(): Ruleset {
    return this.hero && !this.maySwitch ? rulesOf(this.hero) : RULESETS[this.ruleset];
  }

  /** The hero and the world's items can change while the window is open, so this is worked out each time. */
  standing(): DraftState {
    const { name, hero, rules } = this;
    const offers = offersFor(rules, [...this.#stock, ...this.#invented], heldItems(hero, rules));
    const { levels, livings, abilities } = this.#chosen.get(rules.id) ?? NOTHING_CHOSEN;
    const held = heldBuild(hero, rules);
    const chosen = {
      levels: Object.fromEntries(Object.entries(levels).filter(([key]) => offers.skill.has(key))),
      livings: livings.filter((key) => offers.living.has(key)),
      abilities: abilities.filter((key) => offers.ability.has(key)),
    };
    const build = onTopOf(onTopOf(held, blankBuild(rules, [...offers.skill.keys()])), chosen);
    return { name, rules, offers, held, build };
  }

  #change(change: (standing: DraftState) => Partial<Build>): void {
    const standing = this.standing();
    this.#chosen.set(standing.rules.id, { ...standing.build, ...change(standing) });
  }

  step(key: string, by: 1 | -1): void {
    this.#change((standing) => {
      const { levels } = standing.build;
      return canStep(standing, key, by) ? { levels: { ...levels, [key]: (levels[key] ?? 0) + by } } : {};
    });
  }

  /** One too many pushes out the earliest choice. */
  toggle(list: "livings" | "abilities", key: string): void {
    this.#change(({ build, held }) => {
      const others = build[list].filter((one) => one !== key && !held[list].includes(one));
      return { [list]: build[list].includes(key) ? others : [key, ...others].slice(0, NEW_HERO[list]) };
    });
  }

  /** Takes up a skill by name, inventing it if it is not on offer. Gives its key. */
  learn(name: string): string {
    const key = skillKey(name);
    if (!key) throw new Refusal("badName");
    if (!this.standing().offers.skill.has(key)) {
      this.#invented.push(new CONFIG.Item.documentClass({ type: "skill", name: name.trim(), system: { key } }));
    }
    this.step(key, 1);
    return key;
  }

  /** A name that the user gave is kept. */
  randomise(): void {
    this.#change(({ rules, offers, held }) => {
      const catalogue = {
        skills: [...offers.skill.keys()],
        livings: [...offers.living.keys()],
        abilities: [...offers.ability.keys()],
        limits: Object.fromEntries([...offers.ability].map(([key, { system }]) => [key, system.skills])),
      };
      return randomBuild(rules, catalogue, Math.random, held);
    });
    if (this.name.trim() !== "" && this.name !== this.#randomName) return;
    const [given, family] = [t("SW.Builder.givenNames"), t("SW.Builder.familyNames")].map((list) => {
      const names = list.split(",");
      return names[Math.floor(Math.random() * names.length)]?.trim() ?? "";
    });
    this.name = this.#randomName = t("SW.Builder.fullName", { given: given ?? "", family: family ?? "" });
  }
}

export function canStep({ rules, build, held }: DraftState, key: string, by: 1 | -1): boolean {
  if (!Object.hasOwn(build.levels, key)) return false;
  const level = build.levels[key] ?? 0;
  if (by > 0) return level < rules.newHero.highestLevel && pointsLeft(rules, build) > 0;
  return level > (Object.hasOwn(held.levels, key) ? (held.levels[key] ?? 0) : rules.levels.mortal.min);
}
