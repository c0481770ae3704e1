// The two files that a Twine story comes in: Twee, and the page that Twine publishes.
import { excerpt, reportTo } from "../../findings.ts";
import { squeeze } from "../../marks/words.ts";
import { cleanText } from "../decode.ts";
import { type Lines, type Outline, slice } from "../draft.ts";
import { visitHtml } from "../html.ts";
import { isStory, type Passage, readStory } from "./story.ts";

const tagsOf = (text: string): string[] => squeeze(text).toLowerCase().split(" ");

/** A line of a stylesheet may begin with two colons too. */
const CSS = /^ *::(?:-[a-z]|[a-z-]+(?:\([^()]*\))? *(?:,|\{(?! *["}])))/;

export const isTweeHeader = (line: string): boolean => /^ *::[^:]/.test(line) && !CSS.test(line);

function tweeHeader(line: string): Pick<Passage, "name" | "tags"> {
  const header = line.trim().slice(2);
  const end = header.replace(/\\./g, "  ").search(/[[{]|$/);
  const tags = /^\[([^\]]*)/.exec(header.slice(end))?.[1] ?? "";
  // Twee2 puts a passage's place on the map in angle brackets.
  const name = header.slice(0, end).replace(/<\d+,\d+> *$/, "");
  return { name: squeeze(name.replace(/\\(.)/g, "$1")), tags: tagsOf(tags) };
}

export function outlineTwee(file: Lines): Outline {
  const headers: (Pick<Passage, "name" | "tags"> & { index: number; indent: number })[] = [];
  for (const [index, text] of file.lines.entries()) {
    if (!isTweeHeader(text)) continue;
    const [indent, last] = [text.indexOf(":"), headers.at(-1)];
    const inCode = last && indent > last.indent && last.tags.some((tag) => tag === "stylesheet" || tag === "script");
    if (!inCode) headers.push({ ...tweeHeader(text), index, indent });
  }
  const passages = () =>
    headers.map(({ name, tags, index }, at): Passage => {
      const { lines, first } = slice(file, index + 1, headers[at + 1]?.index);
      const body = { first, lines: lines.map((line) => line.replace(/^\\::/, "::")) };
      return { name, tags, line: file.first + index, body };
    });
  const read = () => readStory(passages(), { script: "" }, slice(file, 0, headers[0]?.index));
  return { count: headers.filter(isStory).length, read };
}

/** A published story, or the first in an archive. */
export function outlineTwineHtml(html: string): Outline {
  const found: { name: string; tags: string[]; line: number; pid: string; text: string }[] = [];
  const stories: { title: string; format: string; startNode: string; line: number }[] = [];
  let open: { text: string } | undefined;
  visitHtml(html, {
    open(tag, attribute, line) {
      const value = (name: string) => squeeze(cleanText(attribute(name) ?? ""));
      if (tag === "tw-storydata")
        stories.push({ title: value("name"), format: value("format"), startNode: value("startnode"), line });
      if (tag !== "tw-passagedata" || stories.length > 1) return;
      found.push({ name: value("name"), tags: tagsOf(value("tags")), line, pid: value("pid"), text: "" });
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
  function read() {
    const passages = found.map((one) => ({
      ...one,
      body: { lines: cleanText(one.text).split("\n"), first: one.line },
    }));
    const start = found.find(({ pid }) => pid === story?.startNode)?.name ?? story?.startNode;
    const from = html.indexOf('type="text/twine-javascript"');
    const script = from < 0 ? "" : html.slice(from, html.indexOf("</script", from));
    const given = { title: story?.title ?? "", format: story?.format, start: start || undefined, script };
    const draft = readStory(passages, given, { lines: [], first: 1 });
    for (const { title, line } of others) reportTo(draft.findings, "")("leftOut", line, { text: excerpt(title) });
    return draft;
  }
  return { count: found.filter(isStory).length, read };
}
