import { WEAPON_CLASSES } from "../../rules/final-blow.ts";
import { BONUS_RANGE } from "../../rules/pool.ts";
import { GOD_RANKS, RULESET_IDS } from "../../rules/ruleset.ts";
import { skillKey } from "../../rules/skill-key.ts";
import { AMOUNT_NAMES, type EffectMark, ENDINGS, type Mark, type Need, POSSESSIONS, type Verb } from "./mark.ts";
import { type Fault, squeeze, unspell, Words } from "./words.ts";

/** Captures a mark's body and label. Neither may hold its own brackets, which keeps the search linear. */
export const MARK_PATTERN = /\[\[\/([^[\]]*)\]\](?:\{([^{}]*)\})?/g;

// Wide enough for either rule set; the check holds a book to its own.
const DIFFICULTY = { min: 1, max: 50 };
const DICE = { min: 1, max: 50 };
const COUNT = { min: 1, max: 999 };
const COST = { min: 0, max: 999 };

const singular = (word: string): string => word.replace(/^advance$/i, "advances");

function needsOf(words: Words): Need[] {
  return words.all("if", "unless").flatMap(({ name, value }): Need[] => {
    const [subject = "", ...rest] = value.split(":");
    const what = words.oneOf(name, [...POSSESSIONS, ...AMOUNT_NAMES], words.required(name, singular(subject)));
    const [unless, wanted] = [name === "unless", rest.join(":").trim()];
    if (what === null) return [];
    if (what === "codeword" || what === "gear" || what === "living") {
      return [{ what, unless, anyOf: words.names(what, wanted) }];
    }
    return [{ what, unless, least: words.number(what, COUNT, wanted) }];
  });
}

const offer = (words: Words, label: string, bareWords = 1) => ({
  label,
  needs: needsOf(words),
  secret: words.flag("secret", bareWords),
});

const helps = (words: Words) => ({
  bonus: words.numberOr(0, "bonus", BONUS_RANGE),
  livings: words.all("living", "livings").flatMap(({ value }) => words.names("living", value)),
});

const trial = (words: Words) => ({
  difficulty: words.number("difficulty", DIFFICULTY, words.lastNumber()),
  ...helps(words),
  pass: words.required("pass"),
  fail: words.required("fail"),
});

function change(words: Words, label: string, gain: boolean): EffectMark | null {
  const shared = { label, needs: needsOf(words) };
  const first = words.next();
  // "gain 2 wealth" is as natural as "gain wealth 2".
  const countFirst = /^\d+$/.test(first);
  const subject = countFirst ? words.next() : first;
  const kinds = countFirst ? AMOUNT_NAMES : ([...AMOUNT_NAMES, "codeword", "gear", "wound"] as const);
  const what = words.oneOf(gain ? "gain" : "lose", kinds, words.required(kinds.join("/"), singular(subject)));
  if (what === null) return null;
  if (what === "wound") return { verb: what, gain, ...shared };
  if (what === "codeword") return { verb: what, gain, ...words.name(what, words.rest()), ...shared };
  if (what === "gear") {
    const weapon = words.oneOf("weapon", WEAPON_CLASSES);
    const kind = weapon ? "weapon" : (["shield", "armour", "plate", "kit"] as const).find((word) => words.flag(word));
    const name = words.name(what, words.rest());
    return { verb: what, gain, kind: kind ?? "kit", weapon: weapon ?? "unarmed", ...name, ...shared };
  }
  const by = words.number(what, COUNT, countFirst ? first : words.next());
  const out = what === "endurance" && !gain ? words.option("out") : "";
  return { verb: "amount", what, by: gain ? by : -by, out, ...shared };
}

type Parser = (words: Words, label: string) => Mark | null;

/** These kinds are typed as `gain` or `lose`. Every other is typed as its own verb. */
type Changed = "amount" | "codeword" | "gear" | "wound";

const PARSERS: Readonly<Record<Exclude<Verb, Changed> | "gain" | "lose", Parser>> = {
  go: (words, label) => ({ verb: "go", ...offer(words, label), to: words.required("section", words.rest()) }),
  back: (words, label) => ({ verb: "back", ...offer(words, label, 0) }),
  test: (words, label) => ({
    verb: "test",
    ...offer(words, label),
    ...trial(words),
    skill: words.name("skill", words.rest()),
  }),
  ritual: (words, label) => ({
    verb: "ritual",
    ...offer(words, label),
    ...trial(words),
    ...words.name("name", words.rest()),
    stages: words.numberOr(1, "stages", COUNT),
    will: words.numberOr(1, "will", COST),
    time: words.option("time"),
  }),
  fight: (words, label) => ({
    verb: "fight",
    ...offer(words, label, 0),
    ...helps(words),
    skill: skillKey(words.option("skill")),
    win: words.required("win"),
    lose: words.required("lose"),
    flee: words.option("flee"),
  }),
  foe(words, label) {
    const dice = words.number("dice", DICE);
    return {
      verb: "foe",
      label,
      dice,
      athletics: words.numberOr(dice, "athletics", DICE),
      endurance: words.number("endurance", COUNT),
      weapon: words.oneOf("weapon", WEAPON_CLASSES) ?? "unarmed",
      rank: words.oneOf("rank", GOD_RANKS),
      shield: words.flag("shield"),
      deadly: words.flag("deadly"),
      name: words.required("name", words.rest()),
    };
  },
  gain: (words, label) => change(words, label, true),
  lose: (words, label) => change(words, label, false),
  rest: (words, label) => ({ verb: "rest", label, needs: needsOf(words) }),
  end(words, label) {
    const ending = words.oneOf("end", ENDINGS, words.required(ENDINGS.join("/"), words.next()));
    return ending && { verb: "end", label, ending };
  },
  book: (words, label) => ({
    verb: "book",
    label,
    introduction: words.flag("introduction", 0),
    title: words.option("title"),
    author: words.option("author"),
    start: words.option("start"),
    rules: words.oneOf("rules", RULESET_IDS),
    links: words.oneOf("links", ["prose", "marked"]),
  }),
};

const BY_VERB = new Map(Object.entries(PARSERS));

export const MARK_VERBS = [...BY_VERB.keys()];

/** Reads what `MARK_PATTERN` captured. */
export function parseMark(body: string, label = ""): Mark | Fault {
  const words = new Words(body);
  const verb = words.next().toLowerCase();
  const mark = BY_VERB.get(verb)?.(words, squeeze(unspell(label)));
  const unknown: Fault = { code: "markUnknown", details: { verbs: MARK_VERBS.join(", ") } };
  return mark === undefined ? unknown : (words.fault() ?? mark ?? unknown);
}
