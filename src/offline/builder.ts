// A new hero on one screen.
import type { Cast } from "../book/cast.ts";
import { testOdds } from "../odds/test-odds.ts";
import { blankBuild, type Build, isLegalBuild, NEW_HERO, pointsLeft, randomBuild } from "../rules/new-hero.ts";
import { DEFAULT_OPTIONS } from "../rules/options.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import type { Locale } from "../view/locale.ts";
import { abilityRow } from "./hero-view.ts";

export class Builder {
  name = "";
  build: Build;
  readonly #rules: Ruleset;
  readonly #cast: Cast;
  /** Keys of the skills that the book tests. */
  readonly #tested: ReadonlySet<string>;

  constructor(rules: Ruleset, cast: Cast, tested: ReadonlySet<string>, locale: Locale) {
    // Where skills are an open list, a book may test one of its own.
    const own =
      rules.fixedSkills.length > 0 ? [] : [...tested].filter((key) => !cast.skills.some((skill) => skill.key === key));
    const skills = [...cast.skills, ...own.map((key) => ({ key, name: locale.skillName(key) }))];
    this.#rules = rules;
    this.#cast = { ...cast, skills };
    this.#tested = tested;
    this.build = blankBuild(
      rules,
      skills.map(({ key }) => key),
    );
  }

  get isReady(): boolean {
    return isLegalBuild(this.#rules, this.build);
  }

  #canStep(key: string, by: number): boolean {
    const level = this.build.levels[key] ?? 0;
    if (by < 0) return level > this.#rules.levels.mortal.min;
    return level < this.#rules.newHero.highestLevel && pointsLeft(this.#rules, this.build) > 0;
  }

  step(key: string, by: 1 | -1): void {
    const { levels } = this.build;
    if (this.#canStep(key, by)) this.build = { ...this.build, levels: { ...levels, [key]: (levels[key] ?? 0) + by } };
  }

  /** One too many pushes out the earliest choice. */
  toggle(list: "livings" | "abilities", key: string): void {
    const chosen = this.build[list];
    const next = chosen.includes(key) ? chosen.filter((one) => one !== key) : [key, ...chosen].slice(0, NEW_HERO[list]);
    this.build = { ...this.build, [list]: next };
  }

  randomise(random: () => number): void {
    const { skills, livings, abilities } = this.#cast;
    const catalogue = {
      skills: skills.map(({ key }) => key),
      livings: livings.map(({ key }) => key),
      abilities: abilities.map(({ id }) => id),
      limits: Object.fromEntries(abilities.map((ability) => [ability.id, ability.skills])),
    };
    this.build = randomBuild(this.#rules, catalogue, random);
  }

  #skillRow({ t, percent }: Locale, key: string, name: string) {
    const rules = this.#rules;
    const level = this.build.levels[key] ?? 0;
    const pool = { dice: level, keep: rules.keep(null) };
    return {
      key,
      name,
      level,
      chance: level > 0 && percent(testOdds(rules, pool, rules.usualDifficulty, DEFAULT_OPTIONS).chance),
      lower: { label: t("SW.Builder.lower", { name }), barred: !this.#canStep(key, -1) },
      raise: { label: t("SW.Builder.raise", { name }), barred: !this.#canStep(key, 1) },
    };
  }

  /** For the `offline/builder` template. */
  view(locale: Locale) {
    const { t, tCount } = locale;
    const [rules, { skills, livings, abilities }, { build }] = [this.#rules, this.#cast, this];
    const left = pointsLeft(rules, build);
    const isMain = (key: string) => rules.fixedSkills.length > 0 || this.#tested.has(key);
    const rows = skills.map(({ key, name }) => this.#skillRow(locale, key, name));
    const wanted = (list: "livings" | "abilities") => NEW_HERO[list] - build[list].length;
    return {
      name: this.name,
      skillRule: tCount(`SW.Offline.skillRule.${rules.id}`, rules.newHero.points, {
        ...rules.newHero,
        difficulty: rules.usualDifficulty,
      }),
      points: left > 0 ? tCount("SW.Builder.pointsLeft", left) : t("SW.Builder.allSpent"),
      skills: rows.filter(({ key }) => isMain(key)),
      otherSkills: rows.filter(({ key }) => !isMain(key)),
      livings: livings.map((living) => ({ ...living, chosen: build.livings.includes(living.key) })),
      abilityRule: t("SW.Builder.abilityRule", { will: NEW_HERO.will }),
      abilities: abilities.map((ability) => ({
        ...abilityRow(locale, this.#cast, ability),
        chosen: build.abilities.includes(ability.id),
      })),
      ready: this.isReady,
      wanting: [
        left > 0 && t("SW.Offline.wanting.skills"),
        wanted("livings") > 0 && t("SW.Offline.wanting.living"),
        wanted("abilities") > 0 && tCount("SW.Offline.wanting.abilities", wanted("abilities")),
      ]
        .filter(Boolean)
        .join(" "),
    };
  }
}
