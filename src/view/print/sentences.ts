// Each mark as a sentence that someone can follow with a pencil and dice.
import { diceText } from "../../book/marks/dice.ts";
import type {
  CastMark,
  Challenge,
  Choice,
  CounterMark,
  EffectMark,
  GearMark,
  RiddleMark,
} from "../../book/marks/mark.ts";
import { MOST_COUNT, type Name, type Need } from "../../book/marks/need.ts";
import { type Ability, termsIn } from "../../rules/abilities.ts";
import { sum } from "../../rules/numbers.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import type { Locale, Placeholders } from "../locale.ts";
import { rangeOf, spelt } from "../reader/wording.ts";
import type { RecordKind, Records } from "./records.ts";

export interface Wording {
  readonly locale: Locale;
  /** The story's language where it is not the locale's; otherwise empty. */
  readonly storyLang: string;
  readonly rules: Ruleset;
  readonly records: Records;
  /** A section's printed number. */
  readonly to: (id: string) => string;
}

export const say = ({ locale }: Wording, key: string, values?: Placeholders): string => locale.t(key, values);

export const recordName = ({ records }: Wording, kind: RecordKind, { key, name }: Name): string =>
  records[kind].get(key) ?? name;

export const inTurn = (...sentences: readonly (string | false)[]): string => sentences.filter(Boolean).join(" ");

/** Whole clauses, which are only ever joined by "and" after an "if". So a language can give them all one word order. */
function clausesFor(wording: Wording, need: Need): string[] {
  const [{ locale }, way] = [wording, need.unless ? ("unless" as const) : ("if" as const)];
  function nameOf(one: Name): string {
    if (need.what === "codeword" || need.what === "counter") return recordName(wording, need.what, one);
    return need.what === "skill" || need.what === "living" ? locale.skillName(one.key) : spelt(locale, one);
  }
  if ("anyOf" in need) {
    const names = need.anyOf.map(nameOf);
    // "Not A or B" can be read in two ways.
    return need.unless
      ? names.map((name) => say(wording, `SW.Print.unless.${need.what}`, { name }))
      : [say(wording, `SW.Print.if.${need.what}`, { names: locale.anyOf(names) })];
  }
  if (!("of" in need)) return [locale.tCount(`SW.Print.${way}.${need.what}`, need.least)];
  const { least, most, of, what } = need;
  return [say(wording, `SW.Print.${way}.${what}.${rangeOf(need)}`, { name: nameOf(of), least, most })];
}

export const conditionsOf = (wording: Wording, needs: readonly Need[]): string =>
  wording.locale.listOf(needs.flatMap((need) => clausesFor(wording, need)));

export const onCondition = (wording: Wording, needs: readonly Need[], sentence: string): string =>
  needs.length === 0
    ? sentence
    : say(wording, "SW.Print.onCondition", { conditions: conditionsOf(wording, needs), sentence });

const sizeOf = ({ by, dice }: Pick<CounterMark, "by" | "dice">): string | number =>
  dice ? diceText(dice) : Math.abs(by);

function counterSentence(wording: Wording, mark: CounterMark): string {
  const values = {
    name: recordName(wording, "counter", mark),
    size: mark.set && !mark.dice ? mark.by : sizeOf(mark),
    min: mark.min,
    max: mark.max,
  };
  if (mark.set) return say(wording, "SW.Print.counter.set", values);
  if (mark.by >= 0)
    return say(wording, mark.max < MOST_COUNT ? "SW.Print.counter.gainUpTo" : "SW.Print.counter.gain", values);
  return say(wording, mark.min > -MOST_COUNT ? "SW.Print.counter.loseDownTo" : "SW.Print.counter.lose", values);
}

function gearSentence(wording: Wording, { gain, name, kind, count, dice }: GearMark): string {
  const described = gain && kind !== "kit" ? say(wording, `SW.Print.gear.${kind}`, { name }) : name;
  const many = count === MOST_COUNT ? "All" : count > 0 ? "Some" : "One";
  return say(wording, `SW.Print.gear.${gain ? "gain" : "lose"}${many}`, {
    name: described,
    count: dice ? diceText(dice) : count,
  });
}

/** What an ability costs and does. `skills` are the names of those that it is limited to. */
export const abilitySentences = (
  { locale }: Wording,
  { cost, effect, step = 1 }: Pick<Ability, "cost" | "effect" | "step">,
  skills: readonly string[],
): string =>
  inTurn(
    locale.tCount("SW.Print.abilityCost", cost),
    locale.t(`SW.Effect.${effect}.long`, { step }),
    skills.length > 0 && locale.t("SW.Print.onlyWith", { skills: locale.anyOf(skills) }),
  );

export function effectSentence(wording: Wording, mark: EffectMark): string {
  const { locale } = wording;
  switch (mark.verb) {
    case "amount":
      return inTurn(
        // Dice take the form for several.
        locale.tCount(
          `SW.Print.${mark.by > 0 ? "gain" : "lose"}.${mark.what}`,
          mark.dice ? mark.dice.faces : Math.abs(mark.by),
          { count: sizeOf(mark) },
        ),
        mark.out && say(wording, "SW.Print.out", { to: wording.to(mark.out) }),
      );
    case "codeword":
      return say(wording, `SW.Print.${mark.gain ? "gain" : "lose"}.codeword`, {
        name: recordName(wording, "codeword", mark),
      });
    case "wound":
      return say(wording, `SW.Print.${mark.gain ? "gain" : "lose"}.wound`);
    case "rest":
      return say(wording, "SW.Print.rest");
    case "counter":
      return counterSentence(wording, mark);
    case "gear":
      return gearSentence(wording, mark);
    case "skill":
      return say(wording, "SW.Print.gain.skill", {
        name: locale.skillName(mark.key),
        size: mark.by,
        most: wording.rules.levels.mortal.max,
      });
    case "ability":
      return inTurn(
        say(wording, "SW.Print.gain.ability", { name: mark.name }),
        abilitySentences(
          wording,
          termsIn(wording.rules.id, { ...mark, kaboomStep: mark.step }),
          mark.skills.map(({ key }) => locale.skillName(key)),
        ),
      );
  }
}

function helps(wording: Wording, { bonus, livings }: Challenge): string {
  const { locale } = wording;
  return inTurn(
    bonus !== 0 && locale.tCount(`SW.Print.${bonus > 0 ? "bonus" : "penalty"}`, Math.abs(bonus)),
    livings.length > 0 &&
      say(wording, "SW.Print.livingHelps", { names: locale.anyOf(livings.map(({ key }) => locale.skillName(key))) }),
  );
}

const [MULTIPLIER, KEPT_FIGURES] = [37, 1000];
const SPELT_OUT: Readonly<Record<string, string>> = { ß: "ss", œ: "oe", æ: "ae" };

/** An answer is checked by a sum, so that the page does not give it away. */
function riddleSentence(wording: Wording, { answers, pass, fail }: RiddleMark): string {
  const keys = answers.map(({ key }) => key.replace(/[-ßœæ]/g, (sign) => SPELT_OUT[sign] ?? ""));
  const all = (pattern: RegExp) => keys.every((key) => pattern.test(key));
  const kind = all(/^\d{1,9}$/) ? "number" : all(/^[a-z\d]+$/) ? "word" : "backwards";
  const checks = keys.map((key) => {
    if (kind === "number") return String((Number(key) * MULTIPLIER) % KEPT_FIGURES).padStart(3, "0");
    const signs = key.match(/./gu) ?? [];
    return kind === "word"
      ? String(sum(signs.map((sign) => parseInt(sign, 36) - (/\d/.test(sign) ? 0 : 9))))
      : signs.toReversed().join("");
  });
  const values = { checks: wording.locale.anyOf([...new Set(checks)]), multiplier: MULTIPLIER, pass: wording.to(pass) };
  return inTurn(
    say(wording, `SW.Print.riddle.${kind}`, values),
    fail ? say(wording, "SW.Print.riddle.wrong", { fail: wording.to(fail) }) : say(wording, "SW.Print.riddle.again"),
  );
}

function castSentence(wording: Wording, mark: CastMark): string {
  const { name, difficulty: power, harm, heal, targets, pass, fail, catastrophe } = mark;
  const values = { name, power, skill: wording.locale.skillName(mark.skill.key), target: wording.rules.target(power) };
  return inTurn(
    say(wording, pass ? "SW.Print.cast.choice" : "SW.Print.cast.inFight", values),
    helps(wording, mark),
    harm > 0 && wording.locale.tCount("SW.Print.cast.harms", harm),
    harm > 0 && targets > 1 && wording.locale.tCount("SW.Print.cast.targets", targets),
    heal > 0 && wording.locale.tCount("SW.Print.cast.heals", heal),
    pass && say(wording, "SW.Print.cast.result", { pass: wording.to(pass), fail: wording.to(fail) }),
    catastrophe && say(wording, "SW.Print.cast.catastrophe", { to: wording.to(catastrophe) }),
  );
}

export function choiceSentence(wording: Wording, mark: Choice): string {
  const { locale, rules, to } = wording;
  switch (mark.verb) {
    case "go":
      return inTurn(
        ...mark.sets.map((effect) => effectSentence(wording, effect)),
        say(wording, "SW.Print.go", { to: to(mark.to) }),
      );
    case "back":
      return say(wording, "SW.Print.back");
    case "riddle":
      return riddleSentence(wording, mark);
    case "cast":
      return castSentence(wording, mark);
    case "random":
      return inTurn(
        say(wording, "SW.Print.random.throw", { dice: diceText(mark.dice) }),
        ...mark.ways.map((way) =>
          say(wording, way.least === way.most ? "SW.Print.random.one" : "SW.Print.random.range", {
            ...way,
            to: to(way.to),
          }),
        ),
      );
    case "test":
      return inTurn(
        say(wording, `SW.Print.test.${rules.id}`, {
          skill: locale.skillName(mark.skill.key),
          difficulty: mark.difficulty,
          target: rules.target(mark.difficulty),
        }),
        helps(wording, mark),
        say(wording, "SW.Print.test.result", { pass: to(mark.pass), fail: to(mark.fail) }),
      );
    case "fight":
      return inTurn(
        say(wording, mark.together ? "SW.Print.fight.together" : "SW.Print.fight.plain", {
          skill: locale.skillName(rules.fightingSkill(mark.skill)),
        }),
        helps(wording, mark),
        say(wording, "SW.Print.fight.result", { win: to(mark.win), lose: to(mark.lose) }),
        mark.flee && say(wording, "SW.Print.fight.flee", { to: to(mark.flee) }),
      );
    case "ritual":
      return inTurn(
        say(wording, "SW.Print.ritual.perform", { name: mark.name, difficulty: mark.difficulty }),
        mark.stages > 1 && locale.tCount("SW.Print.ritual.stages", mark.stages),
        locale.tCount("SW.Print.ritual.cost", mark.will),
        mark.time && say(wording, "SW.Print.ritual.time", { time: mark.time }),
        helps(wording, mark),
        say(wording, "SW.Print.ritual.result", { pass: to(mark.pass), fail: to(mark.fail) }),
      );
  }
}
