import { isChoice, isEffect } from "./marks/kinds.ts";
import type { ArmMark, Choice, EffectMark, Ending, EndMark, FoeMark, Mark, ShowMark } from "./marks/mark.ts";
import { type Book, marksIn, type Section, type Span } from "./model.ts";
import { allAtOnce, mapInSteps, type Steps } from "./steps.ts";

/** Something that is done or decided on arrival. Steps are named by their index in the section. */
export interface ArrivalStep {
  readonly mark: EffectMark | ArmMark | ShowMark;
  /** The arm that holds it, or −1. */
  readonly within: number;
  /** For an `else`, the arm before it; otherwise −1. */
  readonly after: number;
}

/** What a section's marks amount to. The lists include what is inside arms. */
export interface Contents {
  readonly section: Section;
  readonly choices: readonly Choice[];
  readonly effects: readonly EffectMark[];
  readonly foes: readonly FoeMark[];
  readonly endings: readonly EndMark[];
  /** How the section ends the story whatever the hero has. */
  readonly ending: Ending | null;
  readonly steps: readonly ArrivalStep[];
  /** The innermost arm of each span and mark that is in one. */
  readonly armOf: ReadonlyMap<Span | Mark, number>;
  /** The arms that hold a choice, foe or ending, and so go on mattering after arrival. */
  readonly decidingArms: readonly number[];
}

/** An `if` that is never closed runs to the end of the section, and an `else` or `endif` with no `if` does nothing. */
function stepsIn({ blocks }: Section): Pick<Contents, "steps" | "armOf"> {
  const steps: ArrivalStep[] = [];
  const armOf = new Map<Span | Mark, number>();
  const open: number[] = [];
  for (const span of blocks.flatMap(({ spans }) => spans)) {
    const mark = span.kind === "mark" ? span.mark : null;
    const closed = mark?.verb === "else" || mark?.verb === "endif" ? open.pop() : undefined;
    const within = open.at(-1) ?? -1;
    if (mark?.verb === "if") open.push(steps.push({ mark, within, after: -1 }) - 1);
    else if (mark?.verb === "else" && closed !== undefined) open.push(steps.push({ mark, within, after: closed }) - 1);
    else if (mark && (isEffect(mark) || mark.verb === "show")) steps.push({ mark, within, after: -1 });
    const arm = open.at(-1);
    if (arm !== undefined) armOf.set(span, arm).set(mark ?? span, arm);
  }
  return { steps, armOf };
}

function gather(section: Section): Contents {
  const marks = marksIn(section.blocks).map(({ mark }) => mark);
  const { steps, armOf } = stepsIn(section);
  const choices = marks.filter(isChoice);
  const foes = marks.filter((mark) => mark.verb === "foe");
  const endings = marks.filter((mark) => mark.verb === "end");
  return {
    section,
    choices,
    effects: marks.filter(isEffect),
    foes,
    endings,
    ending: endings.find((mark) => !armOf.has(mark))?.ending ?? null,
    steps,
    armOf,
    decidingArms: [...new Set([...choices, ...foes, ...endings].flatMap((mark) => armOf.get(mark) ?? []))],
  };
}

/** Whether some hero could reach a good ending here. */
export const canEndWell = ({ endings }: Contents): boolean => endings.some(({ ending }) => ending === "good");

const indexes = new WeakMap<Book, ReadonlyMap<string, Contents>>();

/** The work of `contentsOf`, in steps, for a book that has just been read. */
export function* indexing(book: Book): Steps<ReadonlyMap<string, Contents>> {
  const index = new Map<string, Contents>();
  yield* mapInSteps(book.sections, (section) => index.has(section.id) || index.set(section.id, gather(section)));
  indexes.set(book, index);
  return index;
}

/** A book's sections by id, in the author's order. Books never change, so this is worked out once for each. */
export const contentsOf = (book: Book): ReadonlyMap<string, Contents> => indexes.get(book) ?? allAtOnce(indexing(book));
