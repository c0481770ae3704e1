import { type Finding, reportTo } from "../findings.ts";
import { LIMITS } from "../model.ts";
import { allAtOnce } from "../steps.ts";
import { assembling } from "./assemble.ts";
import { decode } from "./decode.ts";
import type { Outline, ParsedBook } from "./draft.ts";
import { emptyRefusal, otherToolRefusal } from "./other-tools.ts";
import { isPrinted, printedText } from "./printed.ts";
import { sectionRefusal, sizeRefusal, unreadable } from "./refusals.ts";
import { outlineText } from "./text.ts";
import { isTweeHeader, outlineTwee, outlineTwineHtml } from "./twine/files.ts";

const isTwineHtml = (text: string): boolean =>
  /<tw-passagedata[ \n]/i.test(text) && /^ *<(?:!doctype|html|tw-)/im.test(text.slice(0, 4096));

/** Each costs far more memory than its few bytes. A real book of the greatest size has about half as many. */
const MOST_LINES = 600_000;

function hasTooManyLines(text: string): boolean {
  const lineEnd = /[^\n]\n/g;
  let lines = 0;
  while (lines <= MOST_LINES && lineEnd.test(text)) lines++;
  return lines > MOST_LINES;
}

function outlineOf(text: string): Outline | Finding {
  if (isPrinted(text)) return outlineText({ lines: printedText(text).split("\n"), first: 1 });
  const opensAsTwee = isTweeHeader(/\S.{0,9}/.exec(text)?.[0] ?? "");
  if (!opensAsTwee && isTwineHtml(text)) return outlineTwineHtml(text);
  const refusal = opensAsTwee ? null : otherToolRefusal(text);
  if (refusal) return refusal;
  if (hasTooManyLines(text)) return unreadable("tooManyLines", { limit: MOST_LINES });
  const file = { lines: text.split("\n"), first: 1 };
  if (opensAsTwee) return outlineTwee(file);
  // Twee may have notes above its first passage, and a book in another form may have a line that starts with "::".
  const outline = outlineText(file);
  return outline.count < file.lines.filter(isTweeHeader).length ? outlineTwee(file) : outline;
}

const [LINE_FEED, RETURN, LESS_THAN] = [0x0a, 0x0d, 0x3c];

/** Looks at ever longer starts of a file, so that one with far too many sections is refused before it is all held. */
function earlyRefusal(bytes: Uint8Array): Finding | null {
  let [starts, next] = [0, LIMITS.sections * 2.5];
  // Past the middle, little would be saved.
  for (let at = 0; at < bytes.length / 2; at++) {
    const byte = bytes[at];
    if ((byte !== LINE_FEED && byte !== RETURN && byte !== LESS_THAN) || ++starts < next) continue;
    const text = decode(bytes.subarray(0, at - (at % 2)));
    const outline = typeof text === "string" ? outlineOf(text) : text;
    if ("code" in outline && outline.code === "tooManyLines") return outline;
    // The cut may have fallen in a comment that holds sections, so only a clear excess counts.
    if ("count" in outline && outline.count > LIMITS.sections * 1.1) return sectionRefusal(outline.count);
    next *= 2;
  }
  return null;
}

/** Reads a file in any of the four forms. It never throws: what is not a book is refused with the reason. */
export function readBook(bytes: Uint8Array): ParsedBook {
  const text = (sizeRefusal(bytes.length) ? null : earlyRefusal(bytes)) ?? decode(bytes);
  if (typeof text !== "string") return { book: null, refusal: text };
  const outline = outlineOf(text);
  if ("code" in outline) return { book: null, refusal: outline };
  const refusal = outline.count === 0 ? emptyRefusal(text) : sectionRefusal(outline.count);
  if (refusal) return { book: null, refusal };
  const draft = outline.read();
  const damage = text.indexOf("\ufffd");
  if (damage >= 0) reportTo(draft.findings, "")("badBytes", text.slice(0, damage).split("\n").length);
  return allAtOnce(assembling(draft));
}
