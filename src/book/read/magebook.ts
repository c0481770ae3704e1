// Magebook's dialect of Markdown: properties under the title, a chapter at every "###", flags, and notes in backticks.
import { link, type Mark } from "../marks/mark.ts";
import { parseMark } from "../marks/parse.ts";
import { squeeze } from "../marks/words.ts";
import type { BookDraft, Lines } from "./draft.ts";
import { escapeMarkdown } from "./inline.ts";
import { type Heading, isNumbered } from "./names.ts";

export const CHAPTER_LEVEL = 3;

const PROPERTY = /^ *([A-Za-z][\w.-]{0,40}):(?: (.*))?$/;
const OWN_PROPERTY =
  /^ *(?:revision|last_edited|lgc_version|editing_\w+|disableShortLinks|textFont|titleFont|titleStyle|rename\w+):/m;
const FLAG = /!\[\]\[flag-(\w+)\]/g;

export function isMagebook(text: string): boolean {
  const chapters = text.search(/^ *### /m);
  if (chapters < 0) return false;
  const head = text.slice(0, chapters);
  if (OWN_PROPERTY.test(head) || /!\[\]\[flag-|^\[group\]: ?<>/m.test(text)) return true;
  return /^\s*# .*\n *[a-z]\w*: /.test(head) && !/^ *## /m.test(text);
}

/** Takes the properties out of what stands above the first chapter. */
export function takeProperties({ lines, first }: Lines): { settings: BookDraft["settings"]; rest: Lines } {
  const values = new Map<string, string>();
  const rest = lines.map((line) => {
    const [, key, value = ""] = PROPERTY.exec(line) ?? [];
    if (key) values.set(key.toLowerCase(), squeeze(value));
    return key ? "" : line;
  });
  const links = values.get("disableshortlinks") === "true" ? "marked" : null;
  return {
    settings: { author: values.get("author") ?? "", lang: values.get("lang") ?? "", links },
    rest: { lines: rest, first },
  };
}

const ENDS: Readonly<Record<string, string>> = { final: "end good", death: "end bad" };

/** Takes a chapter's flags out of it. They mark an ending; a named chapter before section 1 is read in order. */
export function takeFlags(
  { lines, first }: Lines,
  next: string | undefined,
): { rest: Lines; otherwise: Mark | undefined } {
  const flags = lines.flatMap((line) => [...line.matchAll(FLAG)].map(([, flag]) => flag));
  const ending = parseMark(ENDS[["death", "final"].find((flag) => flags.includes(flag)) ?? ""] ?? "");
  const otherwise = "verb" in ending ? ending : next === undefined ? undefined : link(next);
  return { rest: { lines: lines.map((line) => line.replace(FLAG, "")), first }, otherwise };
}

/** A link with no words, `[](#cellar)`, shows its chapter's title rather than the key that the author gave it. */
export function withTitledLinks({ lines, first }: Lines, chapters: readonly Heading[]): Lines {
  const titles = new Map(chapters.filter(({ id }) => !isNumbered(id)).map(({ id, title }) => [id, title]));
  const titled = (_: string, id: string) => `[${escapeMarkdown(titles.get(id) ?? "")}](#${id})`;
  return { first, lines: lines.map((line) => line.replace(/(?<!!)\[\]\(#([^()\s]{1,200})\)/g, titled)) };
}

/** How many chapters come before the numbered ones. */
export const prologueLength = (ids: readonly string[]): number =>
  Math.max(
    0,
    ids.findIndex((id) => isNumbered(id) && id !== "0"),
  );
