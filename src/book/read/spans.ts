import type { Mark } from "../marks/mark.ts";
import type { Span } from "../model.ts";

/** Stands for a mark in a block's text. */
export const MARK_SIGN = "\ufdd0";

export const flatText = (spans: readonly Span[]): string =>
  spans.map((span) => (span.kind === "text" ? span.text : MARK_SIGN)).join("");

/** A stretch of `flatText` that is to become a mark. */
export interface Find {
  readonly from: number;
  readonly to: number;
  readonly mark: Mark;
  readonly line: number;
}

/** Puts marks in place of text, even where an editor has split that text into styles. `finds` are in order. */
export function withMarks(spans: readonly Span[], finds: readonly Find[]): readonly Span[] {
  if (finds.length === 0) return spans;
  const result: Span[] = [];
  let [start, done, next] = [0, 0, 0];
  for (const span of spans) {
    const end = start + (span.kind === "text" ? span.text.length : 1);
    const keepUpTo = (to: number) => {
      if (to <= done) return;
      result.push(span.kind === "text" ? { ...span, text: span.text.slice(done - start, to - start) } : span);
      done = to;
    };
    for (let find = finds[next]; find && find.from < end; find = finds[++next]) {
      keepUpTo(find.from);
      result.push({ kind: "mark", mark: find.mark, line: find.line });
      done = find.to;
    }
    keepUpTo(end);
    start = end;
  }
  return result;
}

/** The one way to write the same content: single spaces, none at the ends, and like runs joined. */
export function tidy(spans: readonly Span[]): Span[] {
  const result: Span[] = [];
  let afterSpace = true;
  for (const span of spans) {
    if (span.kind === "mark") {
      result.push(span);
      afterSpace = false;
      continue;
    }
    const spaced = span.text.replace(/\s{2,}|[^\S ]/g, " ");
    const text: string = afterSpace ? spaced.trimStart() : spaced;
    if (text === "") continue;
    afterSpace = text.endsWith(" ");
    const last = result.at(-1);
    if (last?.kind === "text" && last.em === span.em && last.strong === span.strong) {
      result[result.length - 1] = { ...last, text: last.text + text };
    } else result.push({ ...span, text });
  }
  const last = result.at(-1);
  if (last?.kind !== "text" || !afterSpace) return result;
  return last.text === " " ? result.slice(0, -1) : result.with(-1, { ...last, text: last.text.trimEnd() });
}
