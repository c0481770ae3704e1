import { type Finding, reportTo } from "../findings.ts";
import { assemble } from "./assemble.ts";
import { decode } from "./decode.ts";
import type { BookDraft, ParsedBook } from "./draft.ts";
import { readText } from "./text.ts";
import { isTweeHeader, readTwee, readTwineHtml } from "./twine.ts";

const isTwineHtml = (text: string): boolean =>
  /<tw-passagedata[ \n]/i.test(text) && /^ *<(?:!doctype|html|tw-)/im.test(text.slice(0, 4096));

function readForm(text: string, lines: readonly string[]): BookDraft | Finding {
  const file = { lines, first: 1 };
  const opensAsTwee = isTweeHeader(lines.find((line) => line.trim() !== "") ?? "");
  if (opensAsTwee) return readTwee(file);
  if (isTwineHtml(text)) return readTwineHtml(text);
  // Twee may have notes above its first passage, and a book in another form may have a line that starts with "::".
  const passages = lines.filter(isTweeHeader).length;
  const draft = readText(file);
  return "sections" in draft && draft.sections.length < passages ? readTwee(file) : draft;
}

/** Reads a file in any of the four forms. It never throws: what is not a book is refused with the reason. */
export function readBook(bytes: Uint8Array): ParsedBook {
  const text = decode(bytes);
  if (typeof text !== "string") return { book: null, refusal: text };
  const lines = text.split("\n");
  const draft = readForm(text, lines);
  if ("code" in draft) return { book: null, refusal: draft };
  const damaged = lines.findIndex((line) => line.includes("\ufffd"));
  if (damaged >= 0) reportTo(draft.findings, "")("badBytes", damaged + 1);
  return assemble(draft);
}
