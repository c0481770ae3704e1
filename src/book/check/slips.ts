// Mark-up that was read, but not as its author meant.
import { excerpt, type Report } from "../findings.ts";
import { parseMark } from "../marks/parse.ts";
import { marksIn, type Section } from "../model.ts";

/** Reports each `if`, `else` and `endif` that is out of place. */
export function checkArms({ blocks }: Section, report: Report): void {
  const open: { line: number; isLast: boolean }[] = [];
  for (const { mark, line } of marksIn(blocks)) {
    if (mark.verb === "if") open.push({ line, isLast: false });
    if (mark.verb !== "else" && mark.verb !== "endif") continue;
    const arm = open.pop();
    if (!arm) report("ifMissing", line);
    else if (mark.verb === "else") {
      if (arm.isLast) report("elseNeverShown", line);
      open.push({ line: arm.line, isLast: arm.isLast || mark.needs.length === 0 });
    }
  }
  for (const { line } of open) report("ifUnclosed", line);
}

/** Words in brackets that lack only a mark's slash or some of its brackets. */
const NEAR_MARK = /(?:\[\[ *[/\\]?|\[ *\/|\/\[\[) *([a-z][^[\]]{1,300})\]\]?/gi;

/** Reports text such as `[[lose endurance 3]]` or `[/lose endurance 3]`, which would be a sound mark if it were typed as one. */
export function checkMistyped({ blocks, line }: Section, report: Report): void {
  for (const span of blocks.flatMap(({ spans }) => spans)) {
    if (span.kind !== "text" || !span.text.includes("[")) continue;
    for (const [text, body = ""] of span.text.matchAll(NEAR_MARK)) {
      // One that begins rightly has had its fault reported by the reader.
      if (text.startsWith("[[/") || !("verb" in parseMark(body))) continue;
      report("markMistyped", line, { text: excerpt(text), mended: `[[/${excerpt(body)}]]` });
    }
  }
}
