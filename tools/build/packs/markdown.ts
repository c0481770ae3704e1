import { Marked } from "marked";
import { type Catalogue, entryAt } from "./catalogue.ts";
import type { Source } from "./source.ts";

const TEST_LINK = /\[\[\/test\s+([^\s\]]+)/g;

/** Markdown as HTML. A link goes to `pack:slug`, to the web, or to one of `anchors`, which gives each a UUID. */
export function toHtml(
  catalogue: Catalogue,
  source: Source,
  markdown: string,
  anchors: ReadonlyMap<string, string> = new Map(),
): string {
  if (markdown.includes("@UUID[")) source.fail("write links as [label](pack:slug), so that they can be checked");
  for (const [, skill = ""] of markdown.matchAll(TEST_LINK)) entryAt(catalogue, `skills:${skill}`, source);
  const marked = new Marked({
    // Where the source's lines were wrapped means nothing, and a card that quotes the text would show it.
    walkTokens(token) {
      if (token.type === "text") token.text = String(token.text).replaceAll("\n", " ");
    },
    renderer: {
      link({ href, tokens }) {
        if (href.startsWith("https://")) return false;
        const uuid = anchors.get(href) ?? entryAt(catalogue, href, source).uuid;
        return `@UUID[${uuid}]{${this.parser.parseInline(tokens)}}`;
      },
      image: ({ href }) => source.fail(`missing image: the build does not ship "${href}"`),
      html: ({ text }) => source.fail(`write Markdown in place of ${text.trim()}`),
    },
  });
  return marked.parse(markdown, { async: false }).trim();
}
