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
import { sum } from "../../rules/numbers.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import type { Locale, Placeholders } from "../locale.ts";
import { spelt } from "../reader/wording.ts";
import type { RecordKind, Records } from "./records.ts";

export interface Wording {
  readonly locale: Locale;
  readonly rules: Ruleset;
  readonly records: Records;
  /** A section's printed number. */
  readonly to: (id: string) => string;
}

export const say = ({ locale }: Wording, key: string, values?: Placeholders): string => locale.t(key, values);

export const recordName = ({ records }: Wording, kind: RecordKind, { key, name }: Name): string =>
  records[kind].get(key) ?? name;

export const inTurn = (...sentences: readonly (string | false)[]): string => sentences.filter(Boolean).join(" ");

function needClause(wording: Wording, need: Need): string {
  const [{ locale }, way] = [wording, need.unless ? "unless" : "if"];
  if ("anyOf" in need) {
    const names = need.anyOf.map((one) =>
      need.what === "codeword" ? recordName(wording, "codeword", one) : spelt(locale, one),
    );
    return say(wording, `SW.Print.${way}.${need.what}`, { names: locale.anyOf(names) });
  }
  if (!("of" in need)) return say(wording, `SW.Print.${way}.${need.what}`, { least: need.least });
  const { least, most, of, what } = need;
  const range = least === most ? "exactly" : most === MOST_COUNT ? "least" : least === -MOST_COUNT ? "most" : "between";
  const name = what === "counter" ? recordName(wording, what, of) : spelt(locale, of);
  return say(wording, `SW.Print.${way}.${range}`, {
    subject: say(wording, `SW.Print.measure.${what}`, { name }),
    least,
    most,
  });
}

export const conditionsOf = (wording: Wording, needs: readonly Need[]): string =>
  wording.locale.listOf(needs.map((need) => needClause(wording, need)));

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

export function effectSentence(wording: Wording, mark: EffectMark): string {
  const { locale } = wording;
  switch (mark.verb) {
    case "amount":
      return inTurn(
        say(wording, `SW.Print.${mark.by > 0 ? "gain" : "lose"}.${mark.what}`, { size: sizeOf(mark) }),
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
        name: spelt(locale, mark),
        size: mark.by,
        most: wording.rules.levels.mortal.max,
      });
    case "ability": {
      const does = locale.t(`SW.Effect.${mark.effect}.long`, { step: wording.rules.id === "kaboom" ? mark.step : 1 });
      const only =
        mark.skills.length > 0 &&
        say(wording, "SW.Print.onlyWith", { skills: locale.anyOf(mark.skills.map((one) => spelt(locale, one))) });
      return inTurn(say(wording, "SW.Print.gain.ability", { name: mark.name, cost: mark.cost, does }), only);
    }
  }
}

function helps(wording: Wording, { bonus, livings }: Challenge): string {
  const { locale } = wording;
  return inTurn(
    bonus !== 0 && locale.tCount(`SW.Print.${bonus > 0 ? "bonus" : "penalty"}`, Math.abs(bonus)),
    livings.length > 0 &&
      say(wording, "SW.Print.livingHelps", { names: locale.anyOf(livings.map((one) => spelt(locale, one))) }),
  );
}

const [MULTIPLIER, KEPT_FIGURES] = [37, 1000];

/** An answer is checked by a sum, so that the page does not give it away. */
function riddleSentence(wording: Wording, { answers, pass, fail }: RiddleMark): string {
  const keys = answers.map(({ key }) => key.replaceAll("-", ""));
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
  const values = { name, power, skill: spelt(wording.locale, mark.skill), target: wording.rules.target(power) };
  return inTurn(
    say(wording, pass ? "SW.Print.cast.choice" : "SW.Print.cast.inFight", values),
    helps(wording, mark),
    harm > 0 && wording.locale.tCount("SW.Print.cast.harms", targets, { harm }),
    heal > 0 && say(wording, "SW.Print.cast.heals", { heal }),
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
          skill: spelt(locale, mark.skill),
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
        locale.tCount("SW.Print.ritual.perform", mark.stages, {
          name: mark.name,
          difficulty: mark.difficulty,
          will: mark.will,
        }),
        mark.time && say(wording, "SW.Print.ritual.time", { time: mark.time }),
        helps(wording, mark),
        say(wording, "SW.Print.ritual.result", { pass: to(mark.pass), fail: to(mark.fail) }),
      );
  }
}
