import { contentsOf } from "../contents.ts";
import { isChallenge, isChoice, isEffect } from "../marks/kinds.ts";
import type { Choice, EffectMark, Ending, FoeMark, RitualMark } from "../marks/mark.ts";
import type { Block, BlockKind, Book, Span, TextSpan } from "../model.ts";
import { type BookMove, choicesAt, endingOf, legalActions, type Obstacle, obstaclesTo } from "./actions.ts";
import { canBookmark } from "./bookmarks.ts";
import type { Hero } from "./hero.ts";
import { hereIn, type Moment, stagesDone, underWay } from "./place.ts";
import type { Progress } from "./progress.ts";
import { awaitedThrow, type AwaitedThrow, type HeroPool, poolFor } from "./throws.ts";

/** Every string in a view is plain text, to be escaped by whatever shows it. */
export type ShownSpan =
  | TextSpan
  /** `text` is empty for an unlabelled test, fight or ritual. `index` is the action, or −1 in the introduction. */
  | { readonly kind: "choice"; readonly index: number; readonly text: string }
  | { readonly kind: "effect"; readonly mark: EffectMark }
  | { readonly kind: "foe"; readonly mark: FoeMark };

export interface ShownBlock {
  readonly kind: BlockKind;
  readonly spans: readonly ShownSpan[];
  /** It holds nothing but choices, which the buttons show just as well. */
  readonly onlyChoices: boolean;
}

export interface ShownChoice {
  /** Hand this to `act`. */
  readonly index: number;
  readonly mark: Choice;
  /** The author's label, or else the words that lead up to it; it may be empty. */
  readonly label: string;
  readonly open: boolean;
  /** Why it is closed. Empty for one that is only waiting on a test, fight or ritual. */
  readonly obstacles: readonly Obstacle[];
  readonly pool: HeroPool | null;
}

export interface ReaderView {
  readonly id: string;
  readonly title: string;
  readonly blocks: readonly ShownBlock[];
  readonly choices: readonly ShownChoice[];
  readonly moves: readonly BookMove[];
  readonly awaiting: AwaitedThrow | null;
  readonly fight: { readonly foe: FoeMark; readonly endurance: number; readonly waiting: readonly FoeMark[] } | null;
  readonly ritual: { readonly mark: RitualMark; readonly done: number } | null;
  /** `unmarked`: no way on was written. `stuck`: every way is closed. `missing`: the section is gone; see `carryOver`. */
  readonly ending: Ending | "dead" | "unmarked" | "stuck" | "missing" | null;
  readonly codewords: readonly string[];
  readonly canBookmark: boolean;
}

const linkText = (mark: Choice): string => mark.label || (mark.verb === "go" ? mark.to : "");

const LONGEST_LEAD = 120;

/** The clause that ends in a bare number: "If you dare, turn to 12". */
function leadUp(mark: Choice, before: readonly Span[]): string {
  if (mark.label || mark.verb !== "go") return mark.label;
  const words = before.slice(before.findLastIndex(({ kind }) => kind === "mark") + 1);
  const text = words.map((span) => (span.kind === "text" ? span.text : "")).join("");
  const clause = (text.split(/[.!?;] (?=\S)/).at(-1) ?? "").replace(/^[\s,.;)]+/, "");
  const short = clause.length > LONGEST_LEAD ? clause.slice(-LONGEST_LEAD).replace(/^\S*/, "…") : clause;
  if (short === "") return "";
  return /: ?$/.test(short) ? short.replace(/ ?: ?$/, "") : short + mark.to;
}

function shown(blocks: readonly Block[], show: (span: Span) => ShownSpan | null): ShownBlock[] {
  return blocks.flatMap(({ kind, spans: written }) => {
    const spans = written.flatMap((span) => show(span) ?? []);
    const solid = spans.filter((span) => span.kind !== "text" || span.text.trim() !== "");
    const onlyChoices = solid.length > 0 && solid.every((span) => span.kind === "choice");
    return solid.length > 0 || kind === "rule" ? [{ kind, spans, onlyChoices }] : [];
  });
}

export const introductionOf = (book: Book): ShownBlock[] =>
  shown(book.introduction, (span) => {
    if (span.kind === "text") return span;
    return span.mark.verb === "go" ? { kind: "choice", index: -1, text: linkText(span.mark) } : null;
  });

function shownChoices(book: Book, moment: Moment, blocks: readonly Block[], open: ReadonlySet<unknown>): ShownChoice[] {
  const labels = new Map<Choice, string>();
  for (const { spans } of blocks) {
    for (const [at, span] of spans.entries()) {
      if (span.kind === "mark" && isChoice(span.mark))
        labels.set(span.mark, leadUp(span.mark, spans.slice(Math.max(0, at - 8), at)));
    }
  }
  return choicesAt(book, moment.place).flatMap((mark, index) => {
    const obstacles = obstaclesTo(book, moment, mark);
    if (mark.secret && obstacles.length > 0) return [];
    const pool = isChallenge(mark) ? poolFor(book, moment.hero, mark) : null;
    return [{ index, mark, label: labels.get(mark) ?? "", open: open.has(index), obstacles, pool }];
  });
}

/** What the reader sees, and may do now. */
export function readerView(book: Book, progress: Progress, hero: Hero): ReaderView {
  const moment = { place: progress, hero };
  const here = hereIn(book, progress);
  const actions = legalActions(book, moment);
  const challenge = underWay(book, progress);
  const ended = endingOf(book, moment);
  const blocks = here?.section.blocks ?? [];
  const choices = ended ? [] : shownChoices(book, moment, blocks, new Set(actions));
  const indexes = new Map(choices.map(({ mark, index }) => [mark, index]));
  const skipped = new Set(progress.skipped.map((index) => here?.effects[index]));
  const [foe, ...waiting] = challenge?.verb === "fight" ? (here?.foes.slice(progress.foe) ?? []) : [];

  function show(span: Span): ShownSpan | null {
    if (span.kind === "text") return span;
    const { mark } = span;
    if (isEffect(mark)) return skipped.has(mark) ? null : { kind: "effect", mark };
    if (mark.verb === "foe") return { kind: "foe", mark };
    const index = isChoice(mark) ? indexes.get(mark) : undefined;
    if (isChoice(mark) && index !== undefined) return { kind: "choice", index, text: linkText(mark) };
    const text = isChoice(mark) ? (mark.secret ? "" : linkText(mark)) : mark.label;
    return text ? { kind: "text", text, em: false, strong: false } : null;
  }

  const halted = choicesAt(book, progress).length > 0 ? "stuck" : "unmarked";
  return {
    id: progress.section,
    title: here?.section.title ?? "",
    blocks: shown(blocks, show),
    choices,
    moves: actions.filter((action) => typeof action === "string"),
    awaiting: ended ? null : awaitedThrow(book, moment),
    fight: foe ? { foe, endurance: progress.foeEndurance, waiting } : null,
    ritual: challenge?.verb === "ritual" ? { mark: challenge, done: stagesDone(progress, challenge.key) } : null,
    ending: contentsOf(book).has(progress.section)
      ? (ended ?? (challenge || actions.length > 0 ? null : halted))
      : "missing",
    codewords: progress.codewords.map(({ name }) => name),
    canBookmark: canBookmark(book, progress, hero),
  };
}
