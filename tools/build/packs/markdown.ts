import { Marked, type RendererObject } from "marked";
import { type Catalogue, mapAt, mapPath } from "./catalogue.ts";
import { idOf } from "./ids.ts";
import { uuidAt, withCommands } from "./links.ts";
import type { Source } from "./source.ts";

/** A quotation that begins `[!KIND] An optional title`. One with no kind is text to read aloud. */
const CALLOUT = /^\[!(\w+)\] *(.*)\n?([^]*)/;
const BOXES = ["rule", "fight", "handout"];

function callout(source: Source, text: string, render: (markdown: string) => string): string | false {
  const [, written, title, body = ""] = CALLOUT.exec(text) ?? [];
  if (!written) return false;
  const kind = written.toLowerCase();
  const inner = (title ? render(title).replace("<p>", '<p class="sw-box-title">') : "") + render(body);
  if (kind === "secret") return `<section class="secret" id="secret-${idOf(text)}">${inner}</section>`;
  return BOXES.includes(kind)
    ? `<aside class="sw-box sw-box-${kind}">${inner}</aside>`
    : source.fail(`there is no kind of box "${written}"`);
}

/** Markdown as HTML. A link goes to `pack:slug`, to the web, or to one of `anchors`, which gives each a UUID. */
export function toHtml(
  catalogue: Catalogue,
  source: Source,
  markdown: string,
  anchors: ReadonlyMap<string, string> = new Map(),
): string {
  const renderer: RendererObject = {
    link({ href, tokens }) {
      if (href.startsWith("https://")) return false;
      return `@UUID[${anchors.get(href) ?? uuidAt(catalogue, href, source)}]{${this.parser.parseInline(tokens)}}`;
    },
    image({ href, text }) {
      const [, slug = ""] = /^map:(.+)/.exec(href) ?? source.fail(`missing image: the build does not ship "${href}"`);
      mapAt(catalogue, slug, source);
      return `<img src="${mapPath(catalogue, slug)}" alt="${text.replaceAll('"', "&quot;")}">`;
    },
    blockquote: ({ text }) => callout(source, text, render),
    html: ({ text }) => source.fail(`write Markdown in place of ${text.trim()}`),
  };
  const marked = new Marked({
    // Where the source's lines were wrapped means nothing, and a card that quotes the text would show it.
    walkTokens(token) {
      if (token.type === "text") token.text = String(token.text).replaceAll("\n", " ");
    },
    renderer,
  });
  const render = (text: string) => marked.parse(text, { async: false }).trim();
  return render(withCommands(catalogue, markdown, source, anchors));
}
