import { WEAPON_CLASSES } from "../../rules/final-blow.ts";
import { BONUS_RANGE } from "../../rules/pool.ts";
import { GOD_RANKS, RULESET_IDS } from "../../rules/ruleset.ts";
import { skillKey } from "../../rules/skill-key.ts";
import { isPictureSource } from "../pictures.ts";
import { type CastMark, type EffectMark, ENDINGS, type Mark, picture, type RiddleMark, type Verb } from "./mark.ts";
import { COST, parseChange, parseSet, parseSets } from "./parse-effects.ts";
import { armNeeds, COUNT, needsOf } from "./parse-needs.ts";
import { parseWays } from "./parse-random.ts";
import { type Fault, squeeze, unspell, Words } from "./words.ts";

/** Captures a mark's body and label. Neither may hold its own brackets, which keeps the search linear. */
export const MARK_PATTERN = /\[\[\/([^[\]]*)\]\](?:\{([^{}]*)\})?/g;

// Wide enough for either rule set; the check holds a book to its own.
const DIFFICULTY = { min: 1, max: 50 };
const DICE = { min: 1, max: 50 };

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

function cast(words: Words, label: string): CastMark {
  const shared = { ...offer(words, label), ...helps(words) };
  const difficulty = words.number("power", DIFFICULTY, words.lastNumber());
  const [harm, heal] = [words.numberOr(0, "harm", COST), words.numberOr(0, "heal", COST)];
  const pass = words.option("pass");
  if (!pass && harm + heal === 0) words.fail("markMissing", { name: "pass" });
  if (pass && harm > 0) words.fail("markUnknownWord", { word: `harm=${harm}` });
  return {
    verb: "cast",
    ...shared,
    ...words.name("name", words.rest()),
    skill: words.name("skill", words.option("skill")),
    difficulty,
    harm,
    heal,
    targets: words.numberOr(1, "targets", COUNT),
    pass,
    fail: pass && words.required("fail"),
    catastrophe: pass && words.option("catastrophe"),
  };
}

function riddle(words: Words, label: string): RiddleMark {
  const answers = words.names(
    "answer",
    words
      .all("answer", "answers")
      .map(({ value }) => value)
      .join(","),
  );
  // As on paper, an answer that is a number is the section to turn to.
  const number = answers.find(({ name }) => /^\d+$/.test(name))?.name ?? "";
  const pass = words.required("pass", words.option("pass") || number);
  return { verb: "riddle", ...offer(words, label, 0), answers, pass, fail: words.option("fail") };
}

function pictureAt(words: Words, name: string, src: string): string {
  if (src !== "" && !isPictureSource(src)) words.reject(name, src, "pictures/name.png, https://…");
  return src;
}

type Parser = (words: Words, label: string) => Mark | null;

/** What a mark can begin with. A gain or loss is typed as `gain`, `lose` or `set`, and every other kind as its own verb. */
type Typed = Exclude<Verb, EffectMark["verb"]> | "gain" | "lose" | "set" | "rest" | "unless" | "elseif";

const PARSERS: Readonly<Record<Typed, Parser>> = {
  go: (words, label) => ({
    verb: "go",
    ...offer(words, label),
    sets: parseSets(words),
    to: words.required("section", words.rest()),
  }),
  back: (words, label) => ({ verb: "back", ...offer(words, label, 0) }),
  random: (words, label) => ({ verb: "random", ...offer(words, label), ...parseWays(words) }),
  riddle,
  cast,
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
    together: words.flag("together", 0),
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
  gain: (words, label) => parseChange(words, label, "gain"),
  lose: (words, label) => parseChange(words, label, "lose"),
  set: parseSet,
  rest: (words, label) => ({ verb: "rest", label, needs: needsOf(words) }),
  if: (words, label) => ({ verb: "if", label, needs: armNeeds(words, "if") }),
  unless: (words, label) => ({ verb: "if", label, needs: armNeeds(words, "unless") }),
  elseif: (words, label) => ({ verb: "else", label, needs: armNeeds(words, "if") }),
  else: (words, label) => ({ verb: "else", label, needs: armNeeds(words, "if", false) }),
  endif: (_, label) => ({ verb: "endif", label }),
  show(words, label) {
    words.oneOf("show", ["counter"], words.required("counter", words.next()));
    return { verb: "show", label, ...words.name("counter", words.rest()) };
  },
  picture: (words, label) => picture(pictureAt(words, "picture", words.required("picture", words.rest())), label),
  end(words, label) {
    const ending = words.oneOf("end", ENDINGS, words.required(ENDINGS.join("/"), words.next()));
    return ending && { verb: "end", label, ending, name: words.rest() };
  },
  book: (words, label) => ({
    verb: "book",
    label,
    introduction: words.flag("introduction", 0),
    title: words.option("title"),
    author: words.option("author"),
    start: words.option("start"),
    cover: pictureAt(words, "cover", words.option("cover")),
    lang: words.option("lang"),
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
