import { excerpt, type Report } from "../findings.ts";
import { targetsOf } from "../marks/kinds.ts";
import { MARK_PATTERN, parseMark } from "../marks/parse.ts";
import { squeeze } from "../marks/words.ts";
import { FENCE } from "./blocks.ts";
import type { Lines } from "./draft.ts";
import { plainInline } from "./inline.ts";
import { declaredBy, decodeAnchor, slugKey } from "./names.ts";
import type { Opening } from "./prose.ts";

interface Headline extends Opening {
  readonly level: number;
  /** It has a number or an `{#id}`. */
  readonly declared: boolean;
}

const HTML_HEADING = /^<h([1-6])(?: [^<>]*)?>.*<\/h\1>$/i;
const ANCHOR = /<(?:a|span|div|h\d) (?:[^<>]{0,200} )?(?:name|id) ?= ?(?:"([^"<>]+)"|'([^'<>]+)'|([^\s"'<>]+))/gi;
const TAGS = /(?<!\\)<\/?(?:a|span|div|p|center|h\d|b|strong|br)(?:[ /][^<>]*)?>/gi;
/** How far above a heading its anchor may be. */
const ANCHOR_REACH = 4;

const anchorsIn = (line: string): string[] =>
  line.includes("<") ? [...line.matchAll(ANCHOR)].map((match) => squeeze(match.slice(1).join(""))) : [];

/** The anchors in a heading, and on the lines above it that have nothing else. */
function anchorsAt(lines: readonly string[], index: number): string[] {
  let names = anchorsIn(lines[index] ?? "");
  for (let at = index - 1; at >= Math.max(0, index - ANCHOR_REACH); at--) {
    const line = lines[at] ?? "";
    if (line.replace(TAGS, "").trim() !== "") break;
    names = names.concat(anchorsIn(line));
  }
  return names;
}

function headlines(lines: readonly string[]): Headline[] {
  const found: Headline[] = [];
  // With a fence left open, honouring fences would swallow the rest of the book.
  const fences = lines.filter((line) => FENCE.test(line.trim())).length % 2 === 0;
  let fenced = false;
  for (const [index, raw] of lines.entries()) {
    const line = raw.trim();
    if (fences && FENCE.test(line)) fenced = !fenced;
    if (fenced || line === "") continue;
    const hashes = /^#{1,6}(?= )|^#{2,6}(?=[§\d])/.exec(line)?.[0].length ?? 0;
    const tagged = Number(HTML_HEADING.exec(line)?.[1] ?? 0);
    const underline =
      hashes + tagged === 0 && !lines[index - 1]?.trim() && /^(?:={2,}|-{2,})$/.exec(lines[index + 1]?.trim() ?? "");
    if ((hashes + tagged === 0 && !underline) || line.endsWith(" {-}")) continue;
    const text = squeeze(line.slice(hashes).replace(TAGS, " ")).replace(/ #{1,6}$/, "");
    const declared = declaredBy(text);
    // A sentence above a rule is not a heading, whatever Markdown says.
    if (underline && /[.!?\])}]$/.test(text) && declared?.title !== "") continue;
    const [id, title] = declared ? [declared.id, plainInline(declared.title)] : [plainInline(text), ""];
    const level = underline ? (underline[0].startsWith("=") ? 1 : 2) : hashes || tagged;
    // A link may name a heading by a slug that is made from all of its words.
    const aliases = anchorsAt(lines, index).concat(!declared ? id : text === id ? [] : plainInline(text));
    const height = underline ? 2 : 1;
    if (id) found.push({ id, title, aliases, index, level, height, declared: declared !== null });
  }
  return found;
}

/** The keys of all that some text might be linking to. */
function mentioned(lines: readonly string[]): Set<string> {
  const text = lines.join("\n");
  const anchors = [...text.matchAll(/(?:\]\(|href=["']?)#([^()\s"'<>]+)|\[([^[\]/][^[\]]*)\](?!\()/g)];
  const marks = [...text.matchAll(MARK_PATTERN)].map(([, body = ""]) => parseMark(body));
  const names = [
    ...anchors.map(([, anchor, name]) => name?.split("|")[0] ?? decodeAnchor(anchor ?? "")),
    ...marks.flatMap((mark) => ("verb" in mark ? targetsOf(mark) : [])),
  ];
  return new Set(names.map(slugKey));
}

function commonestLevel(headings: readonly Headline[]): number {
  const counts = [1, 2, 3, 4, 5, 6].map((level) => headings.filter((heading) => heading.level === level).length);
  return counts.lastIndexOf(Math.max(...counts)) + 1;
}

/**
 * The headings that begin a section: those with a number or an id, those that are linked to, and, in a book of named
 * sections, the others at their level. `sure` counts the first two kinds. `chapters` is a level at which all do.
 */
export function markdownOpenings(
  { lines, first }: Lines,
  report: Report,
  chapters = 0,
): { openings: Opening[]; sure: number } {
  const all = headlines(lines).filter(({ level }) => chapters === 0 || level === chapters);
  const declared = all.filter((heading) => heading.declared);
  const firstDeclared = declared[0]?.index ?? 0;
  const undecided = chapters === 0 && all.some((heading) => !heading.declared && heading.index >= firstDeclared);
  const targets = undecided ? mentioned(lines) : new Set<string>();
  const isSure = ({ declared: numbered, level, aliases = [] }: Headline) =>
    numbered || level === chapters || aliases.some((name) => targets.has(slugKey(name)));
  const sure = all.filter(isSure);
  const level = commonestLevel(sure.length > 0 ? sure : all);
  const named = declared.length * 2 <= sure.length;
  const slugs = sure.length > 0 && sure.every(({ id }) => !id.includes(" ")) && sure.some(({ id }) => id.includes("_"));

  const begins = all.findIndex((heading, at) => {
    // "# 1001 Nights" above sections of another level is the title.
    if (at === 0 && heading.level < level && (heading.title !== "" || !heading.declared)) return false;
    if (isSure(heading)) return true;
    if (!named || heading.level !== level || (slugs && heading.id.includes(" "))) return false;
    return mentioned(lines.slice(heading.index, all[at + 1]?.index)).size > 0;
  });
  const openings = (begins < 0 ? [] : all.slice(begins)).filter((heading) => {
    if (isSure(heading) || (named && heading.level === level)) return true;
    if (heading.level <= level) report("headingNotSection", first + heading.index, { text: excerpt(heading.id) });
    return false;
  });
  return { openings, sure: sure.length };
}
