import { type Character, rulesOf } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { worldRuleset } from "../../platform/settings.ts";
import type { NewHero } from "../../play/builder/build-hero.ts";
import { type Offers, offersFor } from "../../play/builder/hero-offers.ts";
import { heldBuild, heldItems, hasSpentNoPoints } from "../../play/builder/unfinished-hero.ts";
import { owns } from "../../play/world/characters.ts";
import {
  blankBuild,
  type Build,
  NEW_HERO,
  NOTHING_CHOSEN,
  onTopOf,
  pointsLeft,
  randomBuild,
} from "../../rules/new-hero.ts";
import type { Outfit, OutfitList } from "../../rules/outfit.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Ruleset, RulesetId } from "../../rules/ruleset.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { findNamed, keyAmong } from "../../rules/skill-key.ts";
import { outfitItems, type Outfitting, outfitting } from "./outfit.ts";

/** A draft as it stands against the world at one moment. */
export interface DraftState extends Omit<NewHero, "items">, Outfitting {
  readonly offers: Offers;
  /** What the hero has already, which the builder cannot take away. */
  readonly held: Build;
}

/** What has been chosen so far. Each game keeps its own choices, so looking at the other loses nothing. */
export class HeroDraft {
  name: string;
  ruleset: RulesetId;
  /** Id of the user for whom the GM is making the hero. */
  player = "";
  readonly hero: Character | null;
  readonly #stock: readonly Item.Implementation[];
  readonly #invented: Item.Implementation[] = [];
  readonly #chosen = new Map<RulesetId, Build>();
  readonly #picked = new Map<RulesetId, Partial<Outfit>>();
  #randomName = "";

  constructor(hero: Character | null, stock: readonly Item.Implementation[]) {
    this.hero = hero;
    this.#stock = stock;
    this.name = hero?.name ?? "";
    this.ruleset = hero?.system.ruleset ?? worldRuleset();
    this.player = game.users.find((user) => !user.isGM && hero !== null && owns(user, hero))?.id ?? "";
  }

  /** Levels mean something else in the other game, so a hero who has been given some stays in theirs. */
  get maySwitch(): boolean {
    return !this.hero || hasSpentNoPoints(this.hero);
  }

  get rules(): Ruleset {
    return this.hero && !this.maySwitch ? rulesOf(this.hero) : RULESETS[this.ruleset];
  }

  /** The hero and the world's items can change while the window is open, so this is worked out each time. */
  state(): DraftState {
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
    const gear = outfitting({ rules, offers, build }, hero, this.#picked.get(rules.id) ?? {});
    return { name, rules, offers, held, build, ...gear };
  }

  /** What is to be written. */
  finished(): NewHero {
    const state = this.state();
    const { name, rules, build, offers } = state;
    const chosen = [
      ...Object.keys(build.levels).flatMap((key) => (build.levels[key] ? offers.skill.get(key) : [])),
      ...build.livings.map((key) => offers.living.get(key)),
      ...build.abilities.map((key) => offers.ability.get(key)),
    ];
    return { name, rules, build, items: [...chosen.filter((item) => item !== undefined), ...outfitItems(state)] };
  }

  /** One too many pushes out the earliest choice. */
  togglePicked(list: OutfitList, key: string): void {
    const { rules, outfit } = this.state();
    const others = outfit[list].filter((one) => one !== key);
    this.#picked.set(rules.id, {
      ...this.#picked.get(rules.id),
      [list]: outfit[list].includes(key) ? others : [key, ...others],
    });
  }

  #change(change: (state: DraftState) => Partial<Build>): void {
    const state = this.state();
    this.#chosen.set(state.rules.id, { ...state.build, ...change(state) });
  }

  step(key: string, by: 1 | -1): void {
    this.#change((state) => {
      const { levels } = state.build;
      return canStep(state, key, by) ? { levels: { ...levels, [key]: (levels[key] ?? 0) + by } } : {};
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
    const { rules, build, offers } = this.state();
    const skills = [...offers.skill.values()];
    const known = findNamed(skills, name);
    const key = known?.key ?? keyAmong(skills, name);
    if (!key) throw new Refusal("badName");
    if (pointsLeft(rules, build) <= 0) throw new Refusal("noPointsLeft");
    if ((build.levels[key] ?? 0) >= rules.newHero.highestLevel) throw new Refusal("skillAtLimit");
    if (!known)
      this.#invented.push(new CONFIG.Item.documentClass({ type: "skill", name: name.trim(), system: { key } }));
    this.step(key, 1);
    return key;
  }

  clear(): void {
    this.name = this.hero?.name ?? "";
    this.#chosen.clear();
    this.#picked.clear();
    this.#invented.length = 0;
  }

  /** A name that the user gave is kept. */
  randomise(): void {
    this.#picked.delete(this.rules.id);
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
