/** Why a file cannot be read as a book at all. */
export const UNREADABLE_CODES = [
  "empty",
  "noSections",
  "notText",
  "otherTool",
  "tooLarge",
  "tooManyLines",
  "tooManySections",
  "webPage",
  "wordProcessor",
] as const;

/** What a reader did not understand, or had to guess. */
export const READING_CODES = [
  "badBytes",
  "badSettings",
  "headingNotSection",
  "leftOut",
  "lostVariable",
  "macro",
  "markBadValue",
  "markInIntroduction",
  "markMissing",
  "markRandomGap",
  "markUnclosed",
  "markUnknown",
  "markUnknownWord",
  "maybeLink",
  "maybeSection",
  "missingStart",
  "neverClosed",
  "outOfOrder",
  "tangled",
  "webLink",
] as const;

/** What the check finds wrong with a book. */
export const CHECK_CODES = [
  "brokenLink",
  "choiceAfterEnding",
  "codewordNeverGiven",
  "counterNeverSet",
  "deadEnd",
  "duplicate",
  "elseNeverShown",
  "endlessLoop",
  "fightWithoutFoe",
  "foeWithoutFight",
  "gearNeverGiven",
  "ifMissing",
  "ifUnclosed",
  "markMistyped",
  "noGoodEnding",
  "shutsOutBeginner",
  "spellNotKaboom",
  "spellWithoutFight",
  "unbeatable",
  "unknownLiving",
  "unknownSkill",
  "unreachable",
] as const;

export type FindingCode = (typeof UNREADABLE_CODES | typeof READING_CODES | typeof CHECK_CODES)[number];
export type Details = Readonly<Record<string, string | number>>;

/** Its wording is the language key `SW.BookFinding.<code>`, filled in from `details`. */
export interface Finding {
  readonly code: FindingCode;
  /** 0 where there is no line to name. */
  readonly line: number;
  /** Empty for the introduction, or the book as a whole. */
  readonly section: string;
  readonly details: Details;
  /** The later findings with the same cause, for which this one stands too. */
  readonly repeats?: readonly Finding[];
}

export type Report = (code: FindingCode, line: number, details?: Details) => void;

export const reportTo =
  (findings: Finding[], section: string): Report =>
  (code, line, details = {}) => {
    findings.push({ code, line, section, details });
  };

const EXCERPT_LENGTH = 60;

export function excerpt(text: string): string {
  const start = text
    .slice(0, 10 * EXCERPT_LENGTH)
    .replace(/\s+/g, " ")
    .trim();
  const cut = start.length > EXCERPT_LENGTH || text.length > 10 * EXCERPT_LENGTH;
  return cut ? `${start.slice(0, EXCERPT_LENGTH).trimEnd()}…` : start;
}
