import type { Finding } from "../findings.ts";
import { withoutPageNumbers } from "./page-numbers.ts";
import { sizeRefusal, unreadable } from "./refusals.ts";

// Browsers and Node both have it, but the language's own library does not declare it.
declare const TextDecoder: new (label: string) => { decode(bytes: Uint8Array): string };

const SIGNATURES = [
  { start: "%PDF-", format: "PDF" },
  { start: "{\\rtf", format: "RTF" },
  { start: "PK\x03\x04", format: "Word/OpenDocument/ZIP" },
  { start: "\xd0\xcf\x11\xe0", format: "Word" },
];

// Some releases of Node decode Windows-1252 as Latin-1, which has control codes in these places.
const WINDOWS_1252 = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

const SAMPLE = 4096;

const count = (text: string, pattern: RegExp): number => text.length - text.replace(pattern, "").length;

function utf16Order(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const sample = bytes.subarray(0, SAMPLE);
  const zeros = (parity: number) => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) < sample.length / 20 || even === odd) return null;
  return odd > even ? "utf-16le" : "utf-16be";
}

function toText(bytes: Uint8Array): string {
  const text = new TextDecoder(utf16Order(bytes) ?? "utf-8").decode(bytes);
  if (!text.includes("\ufffd") || utf16Order(bytes)) return text;
  // More good accents than bad ones means UTF-8 with a little damage.
  if (count(text, /[\u0080-\ufffc]/g) >= count(text, /\ufffd/g) || bytes[0] === 0xef) return text;
  return new TextDecoder("windows-1252")
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252.charAt(character.charCodeAt(0) - 0x80));
}

const CONTROLS = /[^\P{Cc}\t\n\v\f\r\x85]/gu;
/** What text copied from a terminal carries. */
// oxlint-disable-next-line no-control-regex
const COLOUR_CODES = /\x1b\[[\d;]{0,40}m/g;

/** One kind of line end and of space, and nothing invisible. The readers use U+FDD0 to U+FDD2 as stand-ins. */
export const cleanText = (text: string): string =>
  text
    .replace(/\r\r?\n|[\r\v\x85\u2028\u2029]/g, "\n")
    .replace(COLOUR_CODES, "")
    .replace(CONTROLS, "")
    .replace(/[\u00ad\u200b\u2060\ufeff\ufdd0-\ufdd2]/g, "")
    .replace(/[^\S\n ]/g, " ")
    // Normalising sorts a letter's accents, in quadratic time. U+034F ends such a run and shows as nothing.
    .replace(/[^\P{M}\u034f]{30}(?=[^\P{M}\u034f])/gu, "$&\u034f")
    .normalize("NFC");

/** A file's text, however it was saved, or why it has none. */
export function decode(bytes: Uint8Array): string | Finding {
  const opening = String.fromCharCode(...bytes.subarray(0, 16)).replace(/^\xef\xbb\xbf/, "");
  const signature = SIGNATURES.find(({ start }) => opening.startsWith(start));
  if (signature) return unreadable("wordProcessor", { format: signature.format });
  const refusal = sizeRefusal(bytes.length);
  if (refusal) return refusal;
  const text = toText(bytes);
  if (!/\S/.test(text)) return unreadable("empty");
  const sample = text.slice(0, SAMPLE).replace(COLOUR_CODES, "");
  return count(sample, CONTROLS) > 2 + sample.length / 50 ? unreadable("notText") : cleanText(withoutPageNumbers(text));
}
