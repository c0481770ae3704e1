import { excerpt, type Finding, reportTo } from "../findings.ts";
import { squeeze } from "../marks/words.ts";
import { sectionRefusal } from "./assemble.ts";
import { readBlocks } from "./blocks.ts";
import { cleanText } from "./decode.ts";
import { type BookDraft, type Lines, slice } from "./draft.ts";
import { readMapping } from "./front-matter.ts";
import { visitHtml } from "./html.ts";
import { translatePassage } from "./passage.ts";

interface Passage {
  readonly name: string;
  readonly tags: readonly string[];
  readonly line: number;
  readonly body: Lines;
}

const CODE_TAGS = new Set(["script", "stylesheet", "widget", "twine.private", "startup", "header", "footer"]);
const CODE_NAMES =
  /^(?:Story(?:Init|Caption|Menu|Banner|Subtitle|Settings|Includes|Interface)|Passage(?:Ready|Done|Header|Footer))$/;
const ABOUT_THE_STORY = new Set(["storytitle", "storydata", "storyauthor"]);

const tagsOf = (text: string): string[] => squeeze(text).toLowerCase().split(" ");

function fromPassages(
  passages: readonly Passage[],
  given: { title?: string; start?: string },
  above: Lines,
): BookDraft | Finding {
  const findings: Finding[] = [];
  const report = reportTo(findings, "");
  const special = (wanted: string) => passages.find(({ name }) => name.toLowerCase() === wanted);
  const textOf = (wanted: string) => squeeze(special(wanted)?.body.lines.join(" ") ?? "");
  const data = readMapping(textOf("storydata") || "{}");
  if (!data) report("badSettings", special("storydata")?.line ?? 0, { text: excerpt(textOf("storydata")) });

  const story = passages.filter(({ name, tags, line, body }) => {
    const isCode = name === "" || CODE_NAMES.test(name) || tags.some((tag) => CODE_TAGS.has(tag));
    if (isCode) report("leftOut", line, { text: excerpt(name || body.lines.join(" ")) });
    return !isCode && !ABOUT_THE_STORY.has(name.toLowerCase());
  });
  const refusal = sectionRefusal(story.length);
  if (refusal) return refusal;

  const names = new Set(story.map(({ name }) => name));
  const start = given.start ?? data?.get("start") ?? (names.has("Start") ? "Start" : special("start")?.name) ?? "";
  return {
    settings: { title: given.title ?? textOf("storytitle"), author: textOf("storyauthor"), start, links: "marked" },
    introduction: readBlocks(above, "hard", report),
    sections: story.map(({ name: id, line, body }) => {
      const here = reportTo(findings, id);
      return {
        id,
        title: "",
        formerId: "",
        line,
        blocks: readBlocks(translatePassage(body, names, here), "hard", here),
      };
    }),
    findings,
  };
}

export const isTweeHeader = (line: string): boolean => /^ *::[^:]/.test(line);

function tweeHeader(line: string): Pick<Passage, "name" | "tags"> {
  const header = line.trim().slice(2);
  const end = header.replace(/\\./g, "  ").search(/[[{]|$/);
  const tags = /^\[([^\]]*)/.exec(header.slice(end))?.[1] ?? "";
  return { name: squeeze(header.slice(0, end).replace(/\\(.)/g, "$1")), tags: tagsOf(tags) };
}

export function readTwee(file: Lines): BookDraft | Finding {
  const headers = file.lines.flatMap((text, index) => (isTweeHeader(text) ? [{ text, index }] : []));
  const passages = headers.map(({ text, index }, at) => {
    const { lines, first } = slice(file, index + 1, headers[at + 1]?.index);
    return {
      ...tweeHeader(text),
      line: file.first + index,
      body: { first, lines: lines.map((line) => line.replace(/^\\::/, "::")) },
    };
  });
  return fromPassages(passages, {}, slice(file, 0, headers[0]?.index));
}

/** Reads a published story, or the first in an archive. */
export function readTwineHtml(html: string): BookDraft | Finding {
  const found: { name: string; tags: string[]; line: number; pid: string; text: string }[] = [];
  const stories: { title: string; startNode: string; line: number }[] = [];
  let open: { text: string } | undefined;
  visitHtml(html, {
    open(tag, attribute, line) {
      const name = () => squeeze(cleanText(attribute("name")));
      if (tag === "tw-storydata") stories.push({ title: name(), startNode: attribute("startnode"), line });
      if (tag !== "tw-passagedata" || stories.length > 1) return;
      found.push({ name: name(), tags: tagsOf(attribute("tags")), line, pid: attribute("pid"), text: "" });
      open = found.at(-1);
    },
    close(tag) {
      if (tag === "tw-passagedata") open = undefined;
    },
    text(text) {
      if (open) open.text += text;
    },
  });
  const [story, ...others] = stories;
  const passages = found.map((passage) => ({
    ...passage,
    body: { lines: cleanText(passage.text).split("\n"), first: passage.line },
  }));
  const start = found.find(({ pid }) => pid === story?.startNode)?.name ?? story?.startNode;
  const draft = fromPassages(
    passages,
    { title: story?.title ?? "", ...(start ? { start } : {}) },
    { lines: [], first: 1 },
  );
  if ("findings" in draft)
    for (const { title, line } of others) reportTo(draft.findings, "")("leftOut", line, { text: excerpt(title) });
  return draft;
}
