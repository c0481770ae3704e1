import type { Report } from "../findings.ts";
import type { Lines } from "./draft.ts";
import { endsInLink } from "./link-wording.ts";
import { type Heading, numberId, SECTION_WORD } from "./names.ts";

/** Where a section begins in a file's lines, and how many of them its heading takes. */
export interface Opening extends Heading {
  readonly index: number;
  readonly height: number;
  /** How much of the next line it takes, where the text begins beside the number. */
  readonly width?: number;
  readonly aliases?: readonly string[];
}

interface Candidate extends Opening {
  /** What stands around the number. */
  readonly style: string;
  readonly midSentence: boolean;
  /** It follows a colon, or other numbers that do. */
  readonly announced: boolean;
}

const NUMBER_LINE = new RegExp(
  String.raw`^(={1,6}|\*\*|__|[-–—~](?=.*[-–—~]$))? ?(${SECTION_WORD})?(\d{1,6})\\?[.:]? ?(?:\1\.?)?(?:\[([\w -]+)\])?$`,
  "i",
);

const numberIn = (line: string): RegExpExecArray | null =>
  line.length < 200 && /\d/.test(line)
    ? NUMBER_LINE.exec(
        line
          .replace(/(?<!\\)<\/?[a-z][^<>]*>/gi, "")
          .trim()
          .replace(/ +/g, " "),
      )
    : null;

export const isNumberLine = (line: string): boolean => numberIn(line) !== null;

function candidatesIn(lines: readonly string[]): Candidate[] {
  const found: Candidate[] = [];
  let announced = false;
  for (const [index, line] of lines.entries()) {
    const match = numberIn(line);
    if (!match) {
      if (line.trim() !== "") announced = line.trimEnd().endsWith(":");
      continue;
    }
    const above = (lines[index - 1] ?? "").trim();
    // "turn to" on one line and "12." on the next is a wrapped link.
    if (above !== "" && endsInLink(above)) continue;
    const style = `${match[1] ?? ""}${match[2]?.trim().toLowerCase() ?? ""}`;
    const [id, title] = [numberId(match[3] ?? ""), match[4]?.trim() ?? ""];
    found.push({ index, height: 1, id, title, style, midSentence: /[\p{L},]$/u.test(above.slice(-2)), announced });
  }
  return found;
}

/** Drops the numbers that a story sets out after a colon, such as a date on a stone or the digits of a lock. */
function withoutAnnounced(candidates: readonly Candidate[], isLinked: (id: string) => boolean): Candidate[] {
  const taken = new Set(candidates.filter(({ announced }) => !announced).map(({ id }) => id));
  let last = 0;
  return candidates.filter(({ id, style, announced, index }, at) => {
    const stacked = candidates[at + 1]?.index === index + 1;
    const fits = () => style !== "" || (!stacked && (Number(id) === last + 1 || at === 0 || isLinked(id)));
    if (announced && (taken.has(id) || !fits())) return false;
    taken.add(id);
    last = Number(id);
    return true;
  });
}

/** The lines between two cells of a table, at the most. */
const CELL_GAP = 6;

/** The numbers of a table copied from a page, which come a cell to a line, where true sections have the same numbers. */
function cellsAmong(candidates: readonly Candidate[], lines: readonly string[]): Set<Candidate> {
  const areClose = (above?: Candidate, below?: Candidate) =>
    above !== undefined &&
    below !== undefined &&
    below.index - above.index <= CELL_GAP &&
    !lines.slice(above.index + 1, below.index).some((line) => /[.!?]/.test(line) || line.length > 40);
  const close = new Set(
    candidates.filter((one, at) => areClose(candidates[at - 1], one) || areClose(one, candidates[at + 1])),
  );
  const taken = new Set(candidates.filter((one) => !close.has(one)).map(({ id }) => id));
  return new Set([...close].filter(({ id }) => taken.has(id)));
}

/** Whether the text has a number in brackets, or after some word that a link could end in. */
export function linkTest(lines: readonly string[]): (id: string) => boolean {
  let numbers: Set<string> | undefined;
  return (id) => {
    numbers ??= new Set(
      lines.flatMap((line) =>
        [...line.matchAll(/(?:(?<!\p{L})[\p{L}'’]{1,20} ?|(?<=\S ?)\((?=\d+\)))(?=(\d{1,6})\b)/gu)].flatMap(
          ([words, digits = ""]) => (words === "(" || endsInLink(words.trimEnd()) ? [numberId(digits)] : []),
        ),
      ),
    );
    return numbers.has(id);
  };
}

/** A number this large, and this many times the count of sections, is a year unless something leads to it. */
const YEAR = { least: 1000, times: 10 };

/** The lines of numbered prose that begin a section. */
export function proseOpenings({ lines, first }: Lines, report: Report): Opening[] {
  const isLinked = linkTest(lines);
  const numbers = withoutAnnounced(candidatesIn(lines), isLinked);
  const cells = cellsAmong(numbers, lines);
  for (const { index, id } of cells) report("maybeSection", first + index, { id });
  const candidates = numbers.filter((one) => !cells.has(one));

  const uses = new Map<string, number>();
  for (const { style } of candidates) uses.set(style, (uses.get(style) ?? 0) + 1);
  const usual = [...uses].sort((a, b) => b[1] - a[1])[0]?.[0];
  const numberAt = (at: number) => Number(candidates[at]?.id ?? (at < 0 ? -1 : Infinity));
  const inOrder = (at: number) => numberAt(at - 1) <= numberAt(at) && numberAt(at) <= numberAt(at + 1);
  const mostlyInOrder = candidates.filter((_, at) => numberAt(at - 1) < numberAt(at)).length > candidates.length * 0.7;
  const isLarge = (id: string) => Number(id) >= Math.max(YEAR.least, YEAR.times * candidates.length);
  const fewAreLarge = candidates.filter(({ id }) => isLarge(id)).length * 2 < candidates.length;

  const sectionOne = candidates.findIndex(({ id }) => id === "1");
  const fromOne = new Set(candidates.slice(sectionOne).map(({ id }) => id));

  return candidates.filter(({ index, id, style, midSentence }, at) => {
    const isYear = fewAreLarge && style === "" && isLarge(id) && !isLinked(id);
    const between = numberAt(at - 1) < numberAt(at + 1);
    if (!isYear && (inOrder(at) || !between)) return true;
    // A year or a score that happens to stand alone breaks the order, and looks unlike the rest.
    const isInIntroduction = at < sectionOne && fromOne.has(id);
    const stray = isYear || isInIntroduction || style !== usual || midSentence;
    if (stray || mostlyInOrder) report(stray ? "maybeSection" : "outOfOrder", first + index, { id });
    return !stray;
  });
}
