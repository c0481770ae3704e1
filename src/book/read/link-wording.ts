// Judges whether a number in prose is a link, from the words around it.
import { ENGLISH, inAnyLanguage, OTHER_LANGUAGES } from "./languages.ts";

/** `\b` knows no accents. */
const START = "(?<![\\p{L}\\p{N}])";
const END = "(?![\\p{L}\\p{N}])";

const ending = (...patterns: string[]) => new RegExp(`(?:${patterns.join("|")})$`, "u");
/** One of some words, with the space after it, which "all'8" does without. */
const word = (words: string) => `(?:${words})(?: |(?<=['’°º./]))`;

/** As in "paragraph no. 12". */
const NUMBER_WORD = word("number|numero|numéro|número|nummer|n[or]?\\.|n[°º] ?");
const NOUN = `(?:${word(`${inAnyLanguage("section")}|${inAnyLanguage("page")}`)}(?:${NUMBER_WORD})?|[§#] ?)`;
const EITHER = "(?:either |soit |entweder )?";
const goes = ({ go, between }: typeof ENGLISH) => `${START}(?<!['’](?=ve ))(?:${go}),? (?:(?:${between}) ){0,3}`;
const abroad = (pattern: (language: typeof ENGLISH) => string) => OTHER_LANGUAGES.map(pattern);
const FOREIGN_TO = word(`${inAnyLanguage("to", OTHER_LANGUAGES)}|${inAnyLanguage("toThe")}`);

const CERTAIN = ending(
  `${goes({ ...ENGLISH, go: "turn(?:ing)?" })}to ${EITHER}${NOUN}?`,
  `${goes(ENGLISH)}(?:${ENGLISH.to}) ${NOUN}`,
  `${START}(?:see|goto) ${NOUN}`,
  "§ ?",
  ...abroad((one) => `${goes(one)}(?:${word(one.toThe)} ?${NOUN}?|(?:${word(one.to)}|(?:le|la|il|el|o) )?${NOUN})`),
);
const CITED = ending(
  `${START}(?:according to|pursuant to|contrary to|under|selon le|gemäß|laut|secondo il|según el) ${NOUN}`,
);
const NAMED = ending(`${START}(?:(?:to|at) |${FOREIGN_TO})${NOUN}`);
const NAMED_SECTION = ending(word(inAnyLanguage("section")));
const DIRECTED = ending(
  `${goes(ENGLISH)}(?:to|at) ${EITHER}`,
  `${START}(?:goto|see|siehe|rdv|schlage?) `,
  "(?:->|→|=>|⇒|➔|➜|➡|►|▶) ?",
  ...abroad((one) => `${goes(one)}${word(one.to)}`),
);
/** In French, "au 12" and a stop is a link even with no verb of going: "vous pouvez fuir au 12". */
const BARE_FRENCH = ending("(?<![\\p{L}\\p{N}'’])au ");
const LOOSE = ending(
  `${START}(?:(?:to|at) (?:the )?|${word(`${inAnyLanguage("toThe")}|bei|zu|para`)}(?<!${START}(?:no|na|pro) ))`,
);
/** German puts half of its verb last: "mach bei 12 weiter". */
const SPLIT_VERB = { before: ending(`${START}(?:bei|mit|auf) ${NOUN}?`), after: /^ (?:weiter|fort)/ };
/** No count follows these, so a capital after the number begins a sentence whose stop was left out. */
const UNCOUNTED = ending(`${START}(?:${word(inAnyLanguage("section"))}|(?:au|al|ao) |all['’] ?)`);
const LISTED = ending(LOOSE.source.slice(0, -1), ": ?", `${START}(?:à|en) `, "(?:…|\\.\\.\\.) ?", " [-–—] ");
const anyOf = (words: string) => new RegExp(`${START}(?:${words})${END}`, "u");
const MOVING = anyOf("go|going|turn|get|return|continue|proceed|head|leads?|leading|back");
const MOVING_ABROAD = anyOf(inAnyLanguage("go", OTHER_LANGUAGES));
const IN_ENGLISH = ending(`\\b(?:to|at) (?:the )?${NOUN}?`);
const SCORE = ending(
  `${START}(?:${ENGLISH.score})(?: (?:will|now|is|must|back|returns?|go|goes|rises|falls|drops)){0,3} ?(?:to |at |: ?)`,
  ...abroad(
    ({ score, to }) =>
      `${START}(?:${score})(?: (?:passe|retourne|torna|vuelve|volta|vai|geht|zurück)){0,2} ?(?:(?:${to}) |: ?)`,
  ),
  `\\d (?:to|at|au|à|al|a|ao|zu) `,
);
const KEPT_SCORE = /\b(?:skill|stamina|luck|endurance|wealth|score|\d) (?:to|à) $/;
/** What follows a section's number, as against a count of something. */
const FREE_STANDING = new RegExp(`^ ?(?:$|[^\\p{L}\\p{N} ])|^ (?:${inAnyLanguage("after")})${END}`, "u");
const partOf = (words: string) => new RegExp(`^ (?:${words})`, "u");
/** Apart, since "do" is "of the" in Portuguese, but begins the next sentence in "turn to 9 Do you wait?". */
const PART_OF = { english: partOf(ENGLISH.partOf), any: partOf(inAnyLanguage("partOf")) };
const OR = `(?:${inAnyLanguage("or")})`;
const NEXT_IN_LIST = new RegExp(`^ ?(?:\\([^()]*\\) ?)?(?:,? ?${OR} (?:${FOREIGN_TO})?${NOUN}?|[,/] ?)$`, "u");

/** `linkIfThere` is a link only if the book has such a section; `doubt` is a number that is worth a warning. */
export type Judgement = "link" | "linkIfThere" | "doubt" | "number";

/** Whether a number carries on a list of links: "turn to 2, 4 or 5". `since` is the text since the last of them. */
export const continuesList = (since: string, after: string): boolean =>
  NEXT_IN_LIST.test(since) && FREE_STANDING.test(after);

/** The patterns are tried at every place in a text, so they are given no more of it than they can match. */
const LONGEST_WORDING = 70;

interface Position {
  readonly endsItem?: boolean;
  readonly beforeCapital?: boolean;
}

/** `context` and `after` are in lower case, with single spaces. */
export function judge(context: string, after: string, { endsItem, beforeCapital }: Position = {}): Judgement {
  const alone = FREE_STANDING.test(after);
  const before = context.slice(-LONGEST_WORDING);
  if (!alone && PART_OF[IN_ENGLISH.test(before) ? "english" : "any"].test(after)) return "number";
  // "Para" is short for "paragraph", but in "a energia vai para 2" it leads to a score.
  if (before.endsWith(" para ") && SCORE.test(before)) return "number";
  if (CERTAIN.test(before)) return CITED.test(before) ? "number" : "link";
  if (SPLIT_VERB.after.test(after) && SPLIT_VERB.before.test(before)) return "linkIfThere";
  const free = alone || (beforeCapital && UNCOUNTED.test(before));
  const sentence = () => context.slice(context.search(/[^.!?]*$/));
  const moving = () => (IN_ENGLISH.test(before) ? MOVING : MOVING_ABROAD).test(sentence());
  if (NAMED.test(before)) {
    if (CITED.test(before)) return "number";
    if (alone && (endsItem || NAMED_SECTION.test(before))) return "link";
    if (moving() && (free || NAMED_SECTION.test(before))) return "linkIfThere";
    return free ? "doubt" : "number";
  }
  // "Wake up to 55" and "Trade with the count: 9" are choices; "Gold: 9" is a score.
  if (endsItem && LISTED.test(before) && SCORE.exec(before)?.index !== 0 && !KEPT_SCORE.test(before)) return "link";
  const directed = DIRECTED.test(before);
  if ((!directed && !free) || SCORE.test(before)) return "number";
  if (directed) return free ? "link" : /(?:see|\b(?:a|en|em|mit|à)) $/.test(before) ? "number" : "doubt";
  if (BARE_FRENCH.test(before)) return alone ? "linkIfThere" : "doubt";
  if (NAMED_SECTION.test(before)) return CITED.test(before) ? "number" : "doubt";
  if (LOOSE.test(before)) {
    return moving() && (!before.endsWith("at ") || / to /.test(sentence())) ? "linkIfThere" : "doubt";
  }
  return (before.endsWith("(") && after.startsWith(")")) || (/: ?$/.test(before) && after === "") ? "doubt" : "number";
}

const UNFINISHED = ending(
  `${START}(?:to|at|see|${OR}|${inAnyLanguage("toThe")}|bei|zu|para|${inAnyLanguage("section")}|page|pagina|página|seite)`,
  "§",
);

/** Whether a line stops in the middle of a link, so that a number alone on the next line is the rest of it. */
export const endsInLink = (line: string): boolean =>
  UNFINISHED.test(
    line
      .slice(-24)
      .toLowerCase()
      .replace(/[*_]{1,2}$/, ""),
  );
