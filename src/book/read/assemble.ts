import { excerpt, type Finding, type Report, reportTo } from "../findings.ts";
import { isChoice, retarget, targetsOf } from "../marks/kinds.ts";
import type { BookMark, BookSettings, Mark } from "../marks/mark.ts";
import { MARK_PATTERN, parseMark } from "../marks/parse.ts";
import { type Block, mapMarks, marksIn, type Section } from "../model.ts";
import { withoutRepeats } from "../repeats.ts";
import { mapInSteps, type Steps } from "../steps.ts";
import { isCell } from "../tables.ts";
import { type BookDraft, type DraftBlock, type DraftSection, lineCounter, type ParsedBook } from "./draft.ts";
import { habitsIn } from "./habits.ts";
import { type Resolver, resolverFor } from "./names.ts";
import { findProseLinks, type ProseReading } from "./prose-links.ts";
import { unreadable } from "./refusals.ts";
import { type Find, flatText, MARK_SIGN, tidy, withMarks } from "./spans.ts";
import { unnamedStart } from "./start.ts";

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

function finish(blocks: readonly DraftBlock[], resolve: Resolver, prose: ProseReading | null, report: Report): Block[] {
  const linked = blocks.map((block) => {
    const spans = withMarks(block.spans, prose ? findProseLinks(block, prose, report) : []);
    return { kind: block.kind, spans: tidy(spans.filter((span) => span.kind === "text" || span.mark.verb !== "book")) };
  });
  const filled = linked.filter(({ kind, spans }) => kind === "rule" || isCell(kind) || spans.length > 0);
  return mapMarks(filled, (mark) => resolved(mark, resolve));
}

/** Gives a section the mark that its form implies, unless it already says how it goes on or ends. */
function withFallback(blocks: Block[], { otherwise, line }: DraftSection): Block[] {
  if (!otherwise || marksIn(blocks).some(({ mark }) => isChoice(mark) || mark.verb === "end")) return blocks;
  return [...blocks, { kind: "paragraph", spans: [{ kind: "mark", mark: otherwise, line }] }];
}

/** Finishes the sections. They are read again if the first reading shows a habit of wording links. */
function* finishing(
  drafts: readonly DraftSection[],
  resolve: Resolver,
  prose: ProseReading | null,
): Steps<{ sections: Section[]; doubts: Finding[] }> {
  const doubts: Finding[] = [];
  const sections = yield* mapInSteps(drafts, (section): Section => {
    const { id, title, formerId, line } = section;
    const blocks = finish(section.blocks, resolve, prose, reportTo(doubts, id));
    return { id, title: title === id ? "" : title, formerId, line, blocks: withFallback(blocks, section) };
  });
  if (!prose || prose.habits.size > 0 || doubts.length === 0) return { sections, doubts };
  const reached = yield* mapInSteps(sections, ({ blocks }) => marksIn(blocks).flatMap(({ mark }) => targetsOf(mark)));
  const habits = habitsIn(prose.mentions, new Set(reached.flat()));
  return habits.size === 0
    ? { sections, doubts }
    : yield* finishing(drafts, resolve, { resolve, habits, mentions: [] });
}

/** Turns any form's draft into a book: finds its marks and links, and settles where it starts. */
export function* assembling(draft: BookDraft): Steps<ParsedBook> {
  const { findings } = draft;
  if (draft.sections.length === 0) return { book: null, refusal: unreadable("noSections") };
  const declared: BookMark[] = [];
  function marked(blocks: readonly DraftBlock[], id: string): DraftBlock[] {
    const result = blocks.map((block) => withWrittenMarks(block, reportTo(findings, id)));
    for (const { mark } of marksIn(result)) if (mark.verb === "book") declared.push(mark);
    return result;
  }
  const opening = marked(draft.introduction, "");
  const drafts = yield* mapInSteps(draft.sections, (one) => ({ ...one, blocks: marked(one.blocks, one.id) }));

  const setting = <K extends keyof BookSettings>(key: K) =>
    declared.find((mark) => mark[key])?.[key] ?? draft.settings[key];
  const proseLinks = setting("links") !== "marked";
  const resolve = resolverFor(drafts);
  const prose = () => (proseLinks ? { resolve, habits: new Set<string>(), mentions: [] } : null);

  const report = reportTo(findings, "");
  // Rules text is full of numbers, and a link in it leads nowhere, so doubts about them are not worth a warning.
  const introduction = finish(opening, resolve, prose(), () => {});
  for (const { mark, line } of marksIn(introduction))
    if (mark.verb !== "go" && mark.verb !== "picture") report("markInIntroduction", line);
  const { sections, doubts } = yield* finishing(drafts, resolve, prose());

  const named = setting("start") ?? "";
  const start = (named && resolve(named)) || unnamedStart(introduction, sections);
  if (named && resolve(named) === undefined) report("missingStart", 0, { id: excerpt(named), start });

  const [title, author, rules] = [setting("title") ?? "", setting("author") ?? "", setting("rules") ?? "bestTwo"];
  const [cover, lang] = [setting("cover") ?? "", setting("lang") ?? ""];
  const book = { title, author, rules, start, cover, lang, proseLinks, introduction, sections };
  return { book, findings: withoutRepeats(findings.concat(doubts).sort((a, b) => a.line - b.line)) };
}
