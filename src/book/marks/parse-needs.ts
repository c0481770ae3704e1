import { AMOUNT_NAMES, type Measure, MOST_COUNT, type Need, POSSESSIONS } from "./need.ts";
import type { Words } from "./words.ts";

export const COUNT = { min: 1, max: 999 };
export const COUNTER = { min: -MOST_COUNT, max: MOST_COUNT };

const SUBJECTS = [...POSSESSIONS, ...AMOUNT_NAMES, "counter", "skill"] as const;

export const singular = (word: string): string => word.replace(/^advance$/i, "advances");

/** A name, then `:3` for 3 or more, `:2..4`, or `:..4`. */
const MEASURED = /^(.*):\s*(-?\d+|-?\d*\.\.-?\d*)$/;

function measureNeed(words: Words, what: Measure, unless: boolean, wanted: string): Need {
  const [, name = wanted, range = "1"] = MEASURED.exec(wanted) ?? [];
  const [from, to] = range.split("..");
  const least = from ? words.number(what, COUNTER, from) : COUNTER.min;
  const most = to ? words.number(what, COUNTER, to) : COUNTER.max;
  if (least > most || name.endsWith(":") || (name === wanted && name.includes(":")))
    words.reject(what, wanted, "name:3, name:2..4, name:..4");
  return { what, unless, of: words.name(what, name.trim()), least, most };
}

/** One condition, such as `codeword:heron`. */
function needOf(words: Words, way: string, written: string): Need[] {
  const [subject = "", ...rest] = written.split(":");
  const what = words.oneOf(way, SUBJECTS, words.required(way, singular(subject)));
  const [unless, wanted] = [way === "unless", rest.join(":").trim()];
  switch (what) {
    case null:
      return [];
    case "counter":
    case "skill":
      return [measureNeed(words, what, unless, wanted)];
    case "endurance":
    case "will":
    case "wealth":
    case "advances":
      return [{ what, unless, least: words.number(what, COUNT, wanted) }];
    default:
      if (what === "gear" && MEASURED.test(wanted)) return [measureNeed(words, "quantity", unless, wanted)];
      return [{ what, unless, anyOf: words.names(what, wanted) }];
  }
}

export const needsOf = (words: Words): Need[] =>
  words.all("if", "unless").flatMap(({ name, value }) => needOf(words, name, value));

/** The conditions of an arm, which may also be bare words: `[[/if codeword:heron]]`. */
export function armNeeds(words: Words, way: "if" | "unless", required = true): Need[] {
  const bare = words.each().filter((word) => !/^(?:if|and)$/i.test(word));
  const needs = [...bare.flatMap((word) => needOf(words, way, word)), ...needsOf(words)];
  if (required && needs.length === 0) words.fail("markMissing", { name: "codeword:…" });
  return needs;
}
