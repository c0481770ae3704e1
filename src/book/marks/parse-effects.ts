// Reads `gain`, `lose` and `set`.
import { EFFECTS, usualCost } from "../../rules/ability-effects.ts";
import { WEAPON_CLASSES } from "../../rules/final-blow.ts";
import type { Range } from "../../rules/numbers.ts";
import { type Dice, readDice } from "./dice.ts";
import type { CodewordMark, CounterMark, EffectMark, GearMark } from "./mark.ts";
import { AMOUNT_NAMES, MOST_COUNT } from "./need.ts";
import { COUNT, COUNTER, needsOf, singular } from "./parse-needs.ts";
import type { Words } from "./words.ts";

export const COST = { min: 0, max: 999 };
const STEP = { min: 1, max: 9 };
const LEVELS = { min: 1, max: 30 };

const NUMBER_OR_DICE = /^(?:[+\-−–]?\d+|\d*d\d+(?:[+\-−–]\d+)?)$/i;

const LOSSES = [...AMOUNT_NAMES, "codeword", "gear", "wound", "counter"] as const;
const GAINS = [...LOSSES, "skill", "ability"] as const;

type Shared = Pick<EffectMark, "label" | "needs">;

function sizeOf(words: Words, name: string, range: Range, text: string): { size: number; dice: Dice | null } {
  const dice = readDice(text);
  if (!dice && /\dd|d\d/i.test(text)) words.reject(name, text, `${range.min}…${range.max}, 1d6, 2d6+1`);
  return { size: dice ? 1 : words.number(name, range, text), dice };
}

function gear(words: Words, shared: Shared, gain: boolean, countFirst: string): GearMark {
  const weapon = words.oneOf("weapon", WEAPON_CLASSES);
  const kind = weapon ? "weapon" : (["shield", "armour", "plate", "kit"] as const).find((word) => words.flag(word));
  const written = countFirst || words.option("count");
  const all = !gain && written.toLowerCase() === "all";
  const { size: count, dice } =
    written && !all ? sizeOf(words, "count", COUNT, written) : { size: all ? MOST_COUNT : 0, dice: null };
  const name = words.name("gear", words.rest());
  return { verb: "gear", gain, count, dice, kind: kind ?? "kit", weapon: weapon ?? "unarmed", ...name, ...shared };
}

function counter(words: Words, shared: Shared, way: "gain" | "lose" | "set", countFirst = ""): CounterMark {
  const secret = words.flag("secret");
  const written = countFirst || words.last(NUMBER_OR_DICE) || (way === "set" ? "" : "1");
  const { size, dice } = sizeOf(words, "number", way === "set" ? COUNTER : { min: 0, max: MOST_COUNT }, written);
  return {
    verb: "counter",
    set: way === "set",
    by: way === "lose" ? 0 - size : size,
    dice,
    min: words.numberOr(0, "min", COUNTER),
    max: words.numberOr(MOST_COUNT, "max", COUNTER),
    secret,
    ...words.name("counter", words.rest()),
    ...shared,
  };
}

export function parseSet(words: Words, label: string): EffectMark {
  words.oneOf("set", ["counter"], words.required("counter", words.next()));
  return counter(words, { label, needs: needsOf(words) }, "set");
}

export function parseChange(words: Words, label: string, way: "gain" | "lose"): EffectMark | null {
  const [shared, gain] = [{ label, needs: needsOf(words) }, way === "gain"];
  const first = words.next();
  // "gain 2 wealth" is as natural as "gain wealth 2".
  const count = NUMBER_OR_DICE.test(first) ? first : "";
  const kinds = count ? ([...AMOUNT_NAMES, "gear", "counter"] as const) : gain ? GAINS : LOSSES;
  const what = words.oneOf(way, kinds, words.required(kinds.join("/"), singular(count ? words.next() : first)));
  switch (what) {
    case null:
      return null;
    case "wound":
      return { verb: what, gain, ...shared };
    case "codeword":
      return { verb: what, gain, secret: words.flag("secret"), ...words.name(what, words.rest()), ...shared };
    case "gear":
      return gear(words, shared, gain, count);
    case "counter":
      return counter(words, shared, way, count);
    case "skill":
      return {
        verb: what,
        by: words.number("levels", LEVELS, words.lastNumber() || "1"),
        ...words.name(what, words.rest()),
        ...shared,
      };
    case "ability": {
      const effect = words.oneOf("effect", EFFECTS, words.required("effect")) ?? "raise";
      const cost = words.numberOr(usualCost(effect), "cost", COST);
      const skills = words.all("skill", "skills").flatMap(({ value }) => words.names("skill", value));
      return {
        verb: what,
        effect,
        cost,
        step: words.numberOr(1, "step", STEP),
        skills,
        ...words.name(what, words.rest()),
        ...shared,
      };
    }
    default: {
      const { size, dice } = sizeOf(words, what, COUNT, count || words.next());
      const out = what === "endurance" && !gain ? words.option("out") : "";
      return { verb: "amount", what, by: gain ? size : -size, dice, out, ...shared };
    }
  }
}

/** What a link does when it is taken: `gain=codeword:heron`, `lose=counter:hours:2`, `set=counter:hours:12`. */
export function parseSets(words: Words): (CodewordMark | CounterMark)[] {
  const quiet = { label: "", needs: [], secret: true };
  return words.all("gain", "lose", "set").map(({ name: way, value }) => {
    const [, word] = /^codeword:(.*)$/i.exec(value) ?? [];
    if (word !== undefined && way !== "set")
      return { verb: "codeword", gain: way === "gain", ...words.name("codeword", word), ...quiet };
    const [, name = "", number = ""] = /^counter:(.*):(-?\d+)$/i.exec(value) ?? [];
    if (!number) words.reject(way, value, way === "set" ? "counter:name:3" : "codeword:name, counter:name:3");
    const size = words.number(way, COUNTER, number);
    const by = way === "lose" ? 0 - size : size;
    return {
      verb: "counter",
      set: way === "set",
      by,
      dice: null,
      ...COUNTER,
      ...words.name("counter", name),
      ...quiet,
    };
  });
}
