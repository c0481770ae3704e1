import type { RulesetId } from "../rules/ruleset.ts";
import type { Mark } from "./marks/mark.ts";

export interface TextSpan {
  readonly kind: "text";
  readonly text: string;
  readonly em: boolean;
  readonly strong: boolean;
}

export interface MarkSpan {
  readonly kind: "mark";
  readonly mark: Mark;
  /** Its line in the file; 0 in a book read from a journal. */
  readonly line: number;
}

export type Span = TextSpan | MarkSpan;

/** A table is a block for each cell: `table` is its first, `row` the first of a later row, and `cell` any other. */
export type CellKind = "table" | "row" | "cell";
export type BlockKind = "paragraph" | "heading" | "item" | "quote" | "rule" | CellKind;

/** Blocks do not nest, and hold nothing but text and marks: there is no HTML in a book. */
export interface Block {
  readonly kind: BlockKind;
  readonly spans: readonly Span[];
}

export interface Section {
  readonly id: string;
  /** Empty for most sections, which go by their id. */
  readonly title: string;
  /** The id that it had before its journal page was renamed; otherwise empty. */
  readonly formerId: string;
  readonly line: number;
  readonly blocks: readonly Block[];
}

export interface Book {
  readonly title: string;
  readonly author: string;
  readonly rules: RulesetId;
  readonly start: string;
  /** A picture's address, or empty. */
  readonly cover: string;
  /** A tag such as "fr"; empty when the book does not say. */
  readonly lang: string;
  /** Whether wording such as "turn to 12" is a link. It is not in a book from Twine. */
  readonly proseLinks: boolean;
  readonly introduction: readonly Block[];
  /** In the author's order. Where two share an id both are kept, and links lead to the first. */
  readonly sections: readonly Section[];
}

export const LIMITS = { megabytes: 20, sections: 50_000 };

export const plain = (text: string): TextSpan => ({ kind: "text", text, em: false, strong: false });

export const marksIn = (blocks: readonly Block[]): MarkSpan[] =>
  blocks.flatMap(({ spans }) => spans.filter((span) => span.kind === "mark"));

export const mapMarks = (blocks: readonly Block[], change: (mark: Mark) => Mark): Block[] =>
  blocks.map(({ kind, spans }) => ({
    kind,
    spans: spans.map((span) => (span.kind === "mark" ? { ...span, mark: change(span.mark) } : span)),
  }));
