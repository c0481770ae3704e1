import { type Finding, reportTo } from "../findings.ts";
import { squeeze } from "../marks/words.ts";
import { type LineEnds, readBlocks } from "./blocks.ts";
import { type BookDraft, type DraftSection, type Lines, type Outline, slice } from "./draft.ts";
import { takeFrontMatter } from "./front-matter.ts";
import { withoutHidden } from "./hidden.ts";
import { plainInline } from "./inline.ts";
import { CHAPTER_LEVEL, isMagebook, prologueLength, takeFlags, takeProperties, withTitledLinks } from "./magebook.ts";
import { markdownOpenings } from "./markdown.ts";
import { type Opening, proseOpenings } from "./prose.ts";
import { withReferencesInline } from "./references.ts";
import { bracketedOpenings, runInOpenings } from "./run-in.ts";

const LONGEST_TITLE = 80;

/** Takes the first line as the title, if it is a heading or looks like one. */
function takeTitle(opening: Lines): { title: string; rest: Lines } {
  const at = opening.lines.findIndex((line) => !/^ *(?:<\/?(?:div|center|p|a)\b[^<>]*> *)*$/i.test(line.slice(0, 500)));
  const line = opening.lines[at]?.trim() ?? "";
  const heading = /^#{1,6} |^<h1\b/i.test(line) && !line.endsWith(" {-}");
  if (!heading && (line.length > LONGEST_TITLE || /^[-=*#]* *$|^[#>-]|[.:,]$|[[<]/.test(line)))
    return { title: "", rest: opening };
  const underlined = /^(?:={2,}|-{2,})$/.test(opening.lines[at + 1]?.trim() ?? "");
  return { title: plainInline(squeeze(line.replace(/^#+/, ""))), rest: slice(opening, at + (underlined ? 2 : 1)) };
}

interface Layout {
  readonly body: Lines;
  readonly openings: readonly Opening[];
  readonly ends: LineEnds;
  readonly magebook: boolean;
  readonly findings: Finding[];
}

function readSections({ body: written, openings, ends, magebook, findings }: Layout): DraftSection[] {
  const body = magebook ? withTitledLinks(written, openings) : written;
  const prologue = magebook ? prologueLength(openings.map(({ id }) => id)) : 0;
  const ownAliases = new Set(openings.flatMap(({ aliases = [] }) => aliases));
  return openings.map(({ id, title, index, height, width = 0, aliases = [] }, at) => {
    const next = openings[at + 1];
    const { lines, first } = slice(body, index + height, next?.index);
    const own = { first, lines: lines.map((line, row) => (row === 0 ? line.slice(width) : line)) };
    const { rest, otherwise } = magebook ? takeFlags(own, at < prologue ? next?.id : undefined) : { rest: own };
    const { blocks, aliases: within } = readBlocks(rest, ends, reportTo(findings, id));
    // An anchor at the foot of a section belongs to the heading below it.
    const names = aliases.concat(within.filter((name) => !ownAliases.has(name)));
    return { id, title, formerId: "", line: body.first + index, blocks, aliases: names, otherwise };
  });
}

function read(layout: Layout, given: BookDraft["settings"]): BookDraft {
  const { body, openings, ends, magebook, findings } = layout;
  const above = slice(body, 0, openings[0]?.index ?? 0);
  const { settings, rest } = magebook ? takeProperties(above) : { settings: {}, rest: above };
  const titled = given.title !== undefined ? { title: given.title, rest } : takeTitle(rest);
  const prologue = magebook && prologueLength(openings.map(({ id }) => id)) > 0;
  return {
    settings: { ...settings, ...given, title: titled.title, start: given.start || (prologue && openings[0]?.id) || "" },
    introduction: readBlocks(titled.rest, ends, reportTo(findings, "")).blocks,
    sections: readSections(layout),
    findings,
  };
}

/** Lines that begin with a number may be only lists, so they must be this many times as many as any other sections. */
const RUN_IN_LEAD = 5;

/** The sections of numbered prose or of Markdown, whichever gives more. */
function layoutOf(body: Lines, magebook: boolean, findings: Finding[]): Layout {
  const doubts = { prose: [...findings], markdown: [...findings] };
  const prose = magebook ? [] : proseOpenings(body, reportTo(doubts.prose, ""));
  const markdown = markdownOpenings(body, reportTo(doubts.markdown, ""), magebook ? CHAPTER_LEVEL : 0);
  const others = Math.max(prose.length, markdown.sure);
  const bracketed = magebook || others > 0 || markdown.openings.length > 1 ? [] : bracketedOpenings(body);
  const runIn = magebook || bracketed.length > 0 ? bracketed : runInOpenings(body);
  if (runIn.length > RUN_IN_LEAD * others) return { body, magebook, openings: runIn, ends: "guess", findings };
  return prose.length > markdown.sure
    ? { body, magebook, openings: prose, ends: "guess", findings: doubts.prose }
    : { body, magebook, openings: markdown.openings, ends: magebook ? "hard" : "soft", findings: doubts.markdown };
}

export function outlineText(file: Lines): Outline {
  const findings: Finding[] = [];
  const report = reportTo(findings, "");
  const { settings, rest } = takeFrontMatter(file, report);
  const source = rest.lines.join("\n");
  const magebook = rest === file && isMagebook(source);
  const shown = withReferencesInline(withoutHidden(source, rest.first, report, magebook));
  const body = shown === source ? rest : { lines: shown.split("\n"), first: rest.first };
  const layout = layoutOf(body, magebook, findings);
  return { count: layout.openings.length, read: () => read(layout, settings) };
}
