import type { Report } from "../findings.ts";
import type { Lines } from "./draft.ts";
import { type Heading, numberId } from "./names.ts";

/** Where a section begins in a file's lines, and how many of them its heading takes. */
export interface Opening extends Heading {
  readonly index: number;
  readonly height: number;
}

const NUMBER_LINE = /^(={1,6}|\*\*|__)? ?(§ ?|section |paragraph )?(\d{1,6})\\?[.:]? ?(?:\1\.?)?(?:\[([\w -]+)\])?$/i;
const UNFINISHED_LINK = /(?:\b(?:to|at|see|or|section|paragraph|page)|§)[*_]{0,2}$/i;

export const isNumberLine = (line: string): boolean =>
  line.length < 80 && NUMBER_LINE.test(line.trim().replace(/ +/g, " "));

/** The lines of numbered prose that begin a section. */
export function proseOpenings({ lines, first }: Lines, report: Report): Opening[] {
  const candidates = lines.flatMap((raw, index) => {
    const text = raw.trim();
    const match = text.length < 80 ? NUMBER_LINE.exec(text.replace(/ +/g, " ")) : null;
    if (!match) return [];
    const above = (lines[index - 1] ?? "").trim().slice(-20);
    // "turn to" on one line and "12." on the next is a wrapped link.
    if (UNFINISHED_LINK.test(above)) return [];
    const style = `${match[1] ?? ""}${match[2]?.trim().toLowerCase() ?? ""}`;
    const midSentence = /[\p{L},]$/u.test(above);
    return [{ index, height: 1, id: numberId(match[3] ?? ""), title: match[4]?.trim() ?? "", style, midSentence }];
  });

  const uses = new Map<string, number>();
  for (const { style } of candidates) uses.set(style, (uses.get(style) ?? 0) + 1);
  const usual = [...uses].sort((a, b) => b[1] - a[1])[0]?.[0];
  const numberAt = (at: number) => Number(candidates[at]?.id ?? (at < 0 ? -1 : Infinity));
  const inOrder = (at: number) => numberAt(at - 1) <= numberAt(at) && numberAt(at) <= numberAt(at + 1);
  const mostlyInOrder = candidates.filter((_, at) => numberAt(at - 1) < numberAt(at)).length > candidates.length * 0.7;

  return candidates.filter(({ index, id, style, midSentence }, at) => {
    const between = numberAt(at - 1) < numberAt(at + 1);
    if (inOrder(at) || !between) return true;
    // A year or a score that happens to stand alone breaks the order, and looks unlike the rest.
    const stray = style !== usual || midSentence;
    if (stray || mostlyInOrder) report(stray ? "maybeSection" : "outOfOrder", first + index, { id });
    return !stray;
  });
}
