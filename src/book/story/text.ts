// A section's text as one visit shows it.
import type { Contents } from "../contents.ts";
import { isChoice, isEffect } from "../marks/kinds.ts";
import type { Choice, EffectMark, FoeMark, Mark, PictureMark } from "../marks/mark.ts";
import { type Block, type BlockKind, type Book, plain, type Span, type TextSpan } from "../model.ts";
import { isCell } from "../tables.ts";
import { isShown, type Visit } from "./place.ts";

/** Every string in a view is plain text, to be escaped by whatever shows it. */
export type ShownSpan =
  | TextSpan
  /** `text` is empty for an unlabelled test, fight or ritual. `index` is the action, or −1 in the introduction. */
  | { readonly kind: "choice"; readonly index: number; readonly text: string }
  /** `rolled` is what its dice came to; null if it has none, or they are yet to be thrown. */
  | { readonly kind: "effect"; readonly mark: EffectMark; readonly rolled: number | null }
  | { readonly kind: "foe"; readonly mark: FoeMark }
  | { readonly kind: "picture"; readonly mark: PictureMark };

export interface ShownBlock {
  readonly kind: BlockKind;
  readonly spans: readonly ShownSpan[];
  /** It holds nothing but choices, which the buttons show just as well. */
  readonly onlyChoices: boolean;
}

const linkText = (mark: Choice): string => mark.label || (mark.verb === "go" ? mark.to : "");

const isSolid = (span: ShownSpan): boolean => span.kind !== "text" || span.text.trim() !== "";

/** A cell is kept even if it is empty, so that the columns stay in line, unless its whole row is. */
function shown(
  blocks: readonly Block[],
  show: (span: Span) => ShownSpan | null,
  showsRule: (at: number) => boolean,
): ShownBlock[] {
  const all = blocks.map(({ kind, spans: written }) => {
    const spans = written.flatMap((span) => show(span) ?? []);
    const solid = spans.filter(isSolid);
    const onlyChoices = !isCell(kind) && solid.length > 0 && solid.every((span) => span.kind === "choice");
    return { kind, spans, onlyChoices };
  });
  let rowIsFilled = false;
  return all.filter(({ kind, spans }, at) => {
    if (!isCell(kind)) return kind === "rule" ? showsRule(at) : spans.some(isSolid);
    if (kind === "cell") return rowIsFilled;
    rowIsFilled = spans.some(isSolid);
    for (let next = at + 1; !rowIsFilled && all[next]?.kind === "cell"; next++)
      rowIsFilled = all[next]?.spans.some(isSolid) === true;
    return rowIsFilled;
  });
}

export const introductionOf = (book: Book): ShownBlock[] =>
  shown(
    book.introduction,
    (span) => {
      if (span.kind === "text") return span;
      const { mark } = span;
      if (mark.verb === "picture") return { kind: "picture", mark };
      return mark.verb === "go" ? { kind: "choice", index: -1, text: linkText(mark) } : null;
    },
    () => true,
  );

/**
 * `offered` gives the action of each choice that has a button. The text stops at a gain or loss whose dice are awaited,
 * since what follows may depend on them.
 */
export function textOf(here: Contents, visit: Visit, offered: ReadonlyMap<Choice, number>, paused = -1): ShownBlock[] {
  const steps = new Map<Mark, number>(here.steps.map(({ mark }, index) => [mark, index]));
  const figureAt = (step: number) => visit.figures.find((figure) => figure.step === step)?.value ?? null;
  let stopped = false;

  function showMark(mark: Mark): ShownSpan | null {
    const step = steps.get(mark) ?? -1;
    stopped = paused >= 0 && step === paused;
    if (visit.skipped.includes(step)) return null;
    if (mark.verb === "show") return plain(`${figureAt(step) ?? "…"}${mark.label}`);
    if (isEffect(mark) && !("secret" in mark && mark.secret)) return { kind: "effect", mark, rolled: figureAt(step) };
    if (mark.verb === "foe") return { kind: "foe", mark };
    if (mark.verb === "picture") return { kind: "picture", mark };
    if (!isChoice(mark)) return mark.label ? plain(mark.label) : null;
    const index = offered.get(mark);
    if (index !== undefined) return { kind: "choice", index, text: linkText(mark) };
    return mark.secret || !linkText(mark) ? null : plain(linkText(mark));
  }

  const { blocks } = here.section;
  const last =
    paused < 0
      ? blocks.length
      : blocks.findIndex(({ spans }) => spans.some((span) => span.kind === "mark" && steps.get(span.mark) === paused));
  return shown(
    blocks.slice(0, last + 1),
    (span) => {
      if (stopped || !isShown(here, visit, span)) return null;
      return span.kind === "text" ? span : showMark(span.mark);
    },
    // A rule has no span of its own, and is in whichever arm was open before it.
    (at) => {
      const before = blocks.findLast(({ spans }, index) => index < at && spans.length > 0)?.spans.at(-1);
      return !before || isShown(here, visit, before);
    },
  );
}
