import type { Block, Book, Span } from "./model.ts";

function wordsOf(span: Span): string {
  if (span.kind === "text") return span.text;
  if (span.mark.verb === "picture") return "";
  // Every arm is given, and the last word of one must not run into the first of the next.
  if (span.mark.verb === "else") return ` ${span.mark.label}`;
  return span.mark.label || (span.mark.verb === "go" ? span.mark.to : "");
}

/** What a reader can see, a block to a line: the words and the labels, under any condition. */
export const plainText = (blocks: readonly Block[]): string =>
  blocks
    .map(({ spans }) => spans.map(wordsOf).join("").replace(/ {2,}/g, " ").trim())
    .filter((line) => line !== "")
    .join("\n");

/** The text of each section by its id, under its title if it has one. The introduction's id is empty. */
export function textsOf({ introduction, sections }: Book): Map<string, string> {
  const texts = new Map([["", plainText(introduction)]]);
  for (const { id, title, blocks } of sections) {
    if (!texts.has(id)) texts.set(id, [title, plainText(blocks)].filter(Boolean).join("\n"));
  }
  return texts;
}
