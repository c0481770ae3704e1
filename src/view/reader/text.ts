// A section's text, for the `reader/text` template.
import { isPictureSource } from "../../book/pictures.ts";
import {
  type Book,
  introductionOf,
  type Progress,
  type ShownBlock,
  type ShownChoice,
  type ShownSpan,
  wayTaken,
} from "../../book/play.ts";
import { isCell, withTables } from "../../book/tables.ts";
import type { Locale } from "../locale.ts";
import { choiceWords, effectWords, foeWords } from "./wording.ts";

function spanOf(locale: Locale, span: ShownSpan, choices: readonly ShownChoice[]) {
  switch (span.kind) {
    case "text":
      return span;
    case "effect":
      return { kind: "note", ...effectWords(locale, span.mark, span.rolled) };
    case "foe":
      return { kind: "foe", text: span.mark.label || span.mark.name, detail: foeWords(locale, span.mark) };
    case "picture":
      return { kind: isPictureSource(span.mark.src) ? "picture" : "text", src: span.mark.src, text: span.mark.label };
    case "choice": {
      const choice = choices.find(({ index }) => index === span.index);
      const open = choice?.open === true && choice.mark.verb !== "riddle";
      return { ...span, text: span.text || (choice ? choiceWords(locale, choice.mark) : ""), open };
    }
  }
}

export function blocksOf(locale: Locale, blocks: readonly ShownBlock[], choices: readonly ShownChoice[] = []) {
  // With no words around it, a choice says nothing that its button does not.
  const needed = ({ kind, spans }: ShownBlock) =>
    choices.length === 0 || isCell(kind) || spans.some((span) => span.kind === "text" && span.text.trim() !== "")
      ? spans
      : spans.filter((span) => span.kind !== "choice");
  const shown = blocks
    .filter(({ onlyChoices }) => !onlyChoices || choices.length === 0)
    .map((block) => ({ kind: block.kind, spans: needed(block).map((span) => spanOf(locale, span, choices)) }));
  return withTables(shown).map((part) =>
    "rows" in part ? { kind: "table", head: part.rows[0], rows: part.rows.slice(1) } : part,
  );
}

/** The page before the story begins. */
export const coverOf = (locale: Locale, book: Book) => ({
  picture: isPictureSource(book.cover) ? book.cover : "",
  lang: book.lang,
  blocks: blocksOf(locale, introductionOf(book)),
});

/** The sections that the reader has come through, for the `reader/way` template. */
export const wayOf = (locale: Locale, book: Book, progress: Progress) => ({
  sections: wayTaken(book, progress).map(({ id, title, blocks }) => ({
    id,
    title,
    lang: book.lang,
    blocks: blocksOf(locale, blocks),
  })),
});
