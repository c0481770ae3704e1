import { excerpt, type Finding, type Report, reportTo } from "../findings.ts";
import { retarget } from "../marks/kinds.ts";
import type { BookSettings, Mark } from "../marks/mark.ts";
import { MARK_PATTERN, parseMark } from "../marks/parse.ts";
import { type Block, LIMITS, mapMarks, marksIn } from "../model.ts";
import { unreadable } from "./decode.ts";
import { type BookDraft, type DraftBlock, lineCounter, type ParsedBook } from "./draft.ts";
import { type Resolver, resolverFor } from "./names.ts";
import { findProseLinks } from "./prose-links.ts";
import { type Find, flatText, MARK_SIGN, tidy, withMarks } from "./spans.ts";

const MARK_OR_OPENING = new RegExp(`${MARK_PATTERN.source}|\\[\\[/`, "g");

/** A mark with a fault stays in the text, where its author can see and mend it. */
function withWrittenMarks(block: DraftBlock, report: Report): DraftBlock {
  const text = flatText(block.spans);
  if (!text.includes("[[/")) return block;
  const lineAt = lineCounter(text, block.line);
  const finds: Find[] = [];
  for (const { 0: whole, 1: body, 2: label, index: from } of text.matchAll(MARK_OR_OPENING)) {
    const line = lineAt(from);
    const mark = body === undefined || whole.includes(MARK_SIGN) ? null : parseMark(body, label);
    if (mark && "verb" in mark) finds.push({ from, to: from + whole.length, mark, line });
    else {
      const written = excerpt((mark ? whole : text.slice(from, from + 80)).replaceAll(MARK_SIGN, "…"));
      report(mark?.code ?? "markUnclosed", line, { ...mark?.details, mark: written });
    }
  }
  return { ...block, spans: withMarks(block.spans, finds) };
}

function resolved(mark: Mark, resolve: Resolver): Mark {
  const aimed = retarget(mark, (name) => resolve(name) ?? name);
  // A link that shows its own number has no label, so that renumbering it is enough.
  return aimed.verb === "go" && aimed.label === aimed.to ? { ...aimed, label: "" } : aimed;
}

function finish(blocks: readonly DraftBlock[], resolve: Resolver, proseLinks: boolean, report: Report): Block[] {
  const linked = blocks.map((block) => {
    const spans = withMarks(block.spans, proseLinks ? findProseLinks(block, resolve, report) : []);
    return { kind: block.kind, spans: tidy(spans.filter((span) => span.kind === "text" || span.mark.verb !== "book")) };
  });
  const filled = linked.filter(({ kind, spans }) => kind === "rule" || spans.length > 0);
  return mapMarks(filled, (mark) => resolved(mark, resolve));
}

/** The section that an introduction names with "turn to 5 to begin". */
function invitedStart(introduction: readonly Block[]): string | undefined {
  for (const { spans } of introduction) {
    for (const [index, span] of spans.entries()) {
      const next = spans[index + 1];
      const invites = next?.kind === "text" && /^ to (?:begin|start)\b/i.test(next.text);
      if (invites && span.kind === "mark" && span.mark.verb === "go") return span.mark.to;
    }
  }
  return undefined;
}

export const sectionRefusal = (count: number): Finding | null =>
  count > LIMITS.sections ? unreadable("tooManySections", { limit: LIMITS.sections }) : null;

/** Turns any form's draft into a book: finds its marks and links, and settles where it starts. */
export function assemble(draft: BookDraft): ParsedBook {
  const { findings } = draft;
  const [first] = draft.sections;
  if (!first) return { book: null, refusal: unreadable("noSections") };
  const marked = (blocks: readonly DraftBlock[], id: string) =>
    blocks.map((block) => withWrittenMarks(block, reportTo(findings, id)));
  const opening = marked(draft.introduction, "");
  const drafts = draft.sections.map((section) => ({ ...section, blocks: marked(section.blocks, section.id) }));

  const declared = [opening, ...drafts.map(({ blocks }) => blocks)]
    .flatMap((blocks) => marksIn(blocks).map(({ mark }) => mark))
    .filter((mark) => mark.verb === "book");
  const setting = <K extends keyof BookSettings>(key: K) =>
    declared.find((mark) => mark[key])?.[key] ?? draft.settings[key];
  const proseLinks = setting("links") !== "marked";
  const resolve = resolverFor(drafts);

  const report = reportTo(findings, "");
  // Rules text is full of numbers, and a link in it leads nowhere, so doubts about them are not worth a warning.
  const introduction = finish(opening, resolve, proseLinks, () => {});
  for (const { mark, line } of marksIn(introduction)) if (mark.verb !== "go") report("markInIntroduction", line);
  const sections = drafts.map((section) => ({
    ...section,
    title: section.title === section.id ? "" : section.title,
    blocks: finish(section.blocks, resolve, proseLinks, reportTo(findings, section.id)),
  }));

  const named = setting("start");
  const usual = first.id === "0" ? first : (sections.find(({ id }) => id === "1") ?? first);
  const start = resolve(named || invitedStart(introduction) || usual.id) ?? usual.id;
  if (named && resolve(named) === undefined) report("missingStart", 0, { id: excerpt(named), start });

  const [title, author, rules] = [setting("title") ?? "", setting("author") ?? "", setting("rules") ?? "bestTwo"];
  const book = {
    title,
    author,
    rules,
    start,
    cover: setting("cover") ?? "",
    lang: setting("lang") ?? "",
    proseLinks,
    introduction,
    sections,
  };
  return { book, findings: findings.toSorted((a, b) => a.line - b.line) };
}
