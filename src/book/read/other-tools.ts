// Files that hold a book in a form that is not read. Saying which helps more than "no sections were found".
import type { Finding } from "../findings.ts";
import { unreadable } from "./refusals.ts";

const TOOLS: readonly (readonly [string, RegExp])[] = [
  ["LibroGameCreator", /^\s*(?:<\?xml[^<>]*>\s*)?(?:<![^<>]*>\s*)*<entities\b/],
  ["Project Aon XML", /^\s*<\?xml[^]*<(?:!DOCTYPE )?gamebook\b/],
  ["Word XML", /^\s*<\?xml[^]*<(?:w:wordDocument|w:document|pkg:package)\b/],
  ["OpenDocument", /^\s*<\?xml[^]*<office:document\b/],
  ["LaTeX", /^ *\\documentclass\b/m],
];

/** These are plain text, and a line of a book could look like them, so they count only where no section is found. */
const SCRIPTS: readonly (readonly [string, RegExp])[] = [
  ["ChoiceScript", /^\s*\*(?:choice|fake_choice|goto_scene|scene_list)\b/m],
  ["ink", /^ *-> ?(?:END|DONE)\b|^\s*\{\s*"inkVersion"/m],
  ["Squiffy", /^\[\[[^[\]\n]+\]\]: *$/m],
  ["Ren'Py", /^label \w+: *$/m],
];

const WEB_PAGE =
  /^\s*(?:<\?xml[^<>]*>\s*)?(?:<!--[^<>]*-->\s*)*<(?:!doctype html|html|head|body)\b|^MIME-Version:[^]*text\/html/i;

const SAMPLE = 8192;

function refusalAmong(tools: typeof TOOLS, text: string): Finding | null {
  const [tool] = tools.find(([, pattern]) => pattern.test(text)) ?? [];
  return tool ? unreadable("otherTool", { tool }) : null;
}

export function otherToolRefusal(text: string): Finding | null {
  const opening = text.slice(0, SAMPLE);
  if (/<div [^<>]*\bid="store-?area"/i.test(text)) return unreadable("otherTool", { tool: "Twine 1" });
  return refusalAmong(TOOLS, opening) ?? (WEB_PAGE.test(opening) ? unreadable("webPage") : null);
}

export function emptyRefusal(text: string): Finding {
  const opening = text.slice(0, SAMPLE);
  const isHtml = /^\s*</.test(opening) && /<\/(?:p|div|h\d|body)>/i.test(opening);
  return refusalAmong(SCRIPTS, opening) ?? unreadable(isHtml ? "webPage" : "noSections");
}
