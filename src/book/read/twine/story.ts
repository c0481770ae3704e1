// Turns a Twine story's passages into a book's sections.
import { excerpt, type Finding, reportTo } from "../../findings.ts";
import { squeeze } from "../../marks/words.ts";
import { readBlocks } from "../blocks.ts";
import type { BookDraft, DraftSection, Lines } from "../draft.ts";
import { readMapping } from "../front-matter.ts";
import { withoutHidden } from "../hidden.ts";
import { analyse } from "./analysis.ts";
import { withDestinationsNamed } from "./destinations.ts";
import { parserFor } from "./formats.ts";
import { Output } from "./output.ts";
import { allNodes, type Node } from "./tree.ts";
import { withVisitsCounted } from "./visits.ts";
import { Widgets } from "./widgets.ts";
import { BACK, labelReader, PassageWriter, type Story } from "./write.ts";

export interface Passage {
  readonly name: string;
  readonly tags: readonly string[];
  readonly line: number;
  readonly body: Lines;
}

/** What a published story says outside its passages. */
interface Given {
  readonly title?: string;
  readonly start?: string | undefined;
  readonly format?: string | undefined;
  readonly script: string;
}

type Header = Pick<Passage, "name" | "tags">;

const CODE_TAGS = /^(?:script|stylesheet|widget|twine\.\w+|annotation|init|(?:debug-)?(?:startup|header|footer))$/;
const CODE_NAMES =
  /^(?:Story(?:Init|Caption|Menu|Banner|Subtitle|Settings|Includes|Interface|Share|DisplayTitle)|Passage(?:Ready|Done|Header|Footer)|Menu(?:Story|Options|Share))$/;
const ABOUT_THE_STORY = /^story(?:title|data|author)$/i;

const isCode = ({ name, tags }: Header): boolean =>
  name === "" || CODE_NAMES.test(name) || tags.some((tag) => CODE_TAGS.test(tag));

const runsFirst = ({ name, tags }: Header): boolean =>
  name === "StoryInit" || tags.some((tag) => tag === "startup" || tag === "init");

/** What some nodes do to variables, without their text or their lines. */
const logicOf = (nodes: readonly Node[]): Node[] =>
  nodes.flatMap((node): Node[] => {
    if (node.kind === "if")
      return [{ ...node, line: 0, arms: node.arms.map((arm) => ({ ...arm, line: 0, body: logicOf(arm.body) })) }];
    return node.kind === "set" || node.kind === "unknown" ? [{ ...node, line: 0 }] : [];
  });

/** Makes the story's first settings part of its first passage, on the first visit only. */
function onceAtStart(logic: Node[]): Node[] {
  const begin: Node = { kind: "set", code: "$twineBegun to true", source: "", line: 0 };
  const arm = { code: "not $twineBegun", source: "", line: 0, body: [begin, ...logic] };
  return logic.length > 0 ? [{ kind: "if", line: 0, arms: [arm] }] : [];
}

export const isStory = (passage: Header): boolean => !isCode(passage) && !ABOUT_THE_STORY.test(passage.name);

const leadsOn = (node: Node): boolean =>
  node.kind === "text"
    ? /\[\[\/|data-passage/.test(node.text)
    : ["link", "goto", "back", "include"].includes(node.kind);

/** The passages that are only ever shown within others, and lead nowhere. They are text, and not sections. */
function snippetsOf(trees: ReadonlyMap<string, readonly Node[]>, start: string): Story["snippets"] {
  const [included, linked] = [new Set<string>(), new Set([start])];
  for (const tree of trees.values()) {
    for (const node of allNodes(tree)) {
      if (node.kind === "include") included.add(node.target);
      else if (node.kind === "link") linked.add(node.target);
      else if (node.kind === "goto") for (const target of node.targets) linked.add(target);
    }
  }
  return new Map(
    [...trees].filter(([name, tree]) => included.has(name) && !linked.has(name) && !allNodes(tree).some(leadsOn)),
  );
}

/** The passages with their widgets written out. Those that define widgets are kept only if that was not all done. */
function withWidgetsExpanded(passages: readonly Passage[]): Passage[] {
  const widgets = new Widgets();
  const definesWidgets = ({ tags }: Passage) => tags.includes("widget");
  const definitions = passages.filter(definesWidgets);
  for (const { body, tags } of definitions) widgets.define(body.lines.join("\n"), tags.includes("nobr"));
  const expanded = passages
    .filter((one) => !definesWidgets(one))
    .map((one): Passage => ({
      ...one,
      body: { ...one.body, lines: widgets.expand(one.body.lines.join("\n")).split("\n") },
    }));
  return widgets.incomplete ? expanded.concat(definitions) : expanded;
}

export function readStory(written: readonly Passage[], given: Given, above: Lines): BookDraft {
  const passages = withWidgetsExpanded(written);
  const findings: Finding[] = [];
  const report = reportTo(findings, "");
  const special = (wanted: string) => passages.find(({ name }) => name.toLowerCase() === wanted);
  const textOf = (wanted: string) => squeeze(special(wanted)?.body.lines.join(" ") ?? "");
  const data = readMapping(textOf("storydata") || "{}");
  if (!data) report("badSettings", special("storydata")?.line ?? 0, { text: excerpt(textOf("storydata")) });
  const leftOut = passages.filter((one) => isCode(one) && !runsFirst(one));
  for (const { name, line, body } of leftOut) report("leftOut", line, { text: excerpt(name || body.lines.join(" ")) });

  const shown = passages.filter(isStory);
  const names = new Set(shown.map(({ name }) => name));
  const start = given.start ?? data?.get("start") ?? (names.has("Start") ? "Start" : special("start")?.name) ?? "";
  const format = given.format ?? data?.get("format") ?? "";
  const parse = parserFor(
    format,
    shown.concat(passages.filter(runsFirst)).map(({ body }) => body),
    names,
  );
  const opening = onceAtStart(passages.filter(runsFirst).flatMap(({ body }) => logicOf(parse(body, false, report))));
  const first = shown.find(({ name }) => name === start) ?? shown[0];
  const trees = shown.map((one) => {
    const tree = parse(one.body, one.tags.includes("nobr"), reportTo(findings, one.name));
    return { ...one, tree: one === first ? opening.concat(tree) : tree };
  });
  const parsed = withVisitsCounted(withDestinationsNamed(trees));
  const snippets = snippetsOf(new Map(parsed.toReversed().map(({ name, tree }) => [name, tree])), first?.name ?? "");
  const scripts = leftOut.filter(({ tags }) => !tags.includes("stylesheet")).map(({ body }) => body.lines.join("\n"));
  const variables = analyse(
    parsed.map(({ tree }) => tree),
    [given.script, ...scripts],
  );
  const story: Story = { names, snippets, variables, labelOf: labelReader(parse), room: 2 ** 24 };

  const sections = parsed
    .filter(({ name }) => !snippets.has(name))
    .map(({ name: id, line, body, tree }): DraftSection => {
      const here = reportTo(findings, id);
      const out = new Output(body.first, here);
      const writer = new PassageWriter(story, out);
      writer.write(tree);
      const { blocks } = readBlocks({ lines: out.text.split("\n"), first: body.first }, "hard", here);
      return { id, title: "", formerId: "", line, blocks, otherwise: writer.lost ? BACK : undefined };
    });
  const notes = withoutHidden(above.lines.join("\n"), above.first, report).replace(/^\s*\/[*%][^]*[*%]\/\s*$/, "");
  const [title, author] = [given.title ?? story.labelOf(textOf("storytitle")), story.labelOf(textOf("storyauthor"))];
  const introduction = readBlocks({ lines: notes.split("\n"), first: above.first }, "hard", report).blocks;
  return { settings: { title, author, start, links: "marked" }, introduction, sections, findings };
}
