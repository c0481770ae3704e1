import { Lexer, type MarkedToken, type Token } from "marked";
import { excerpt, type Report } from "../findings.ts";
import { link } from "../marks/mark.ts";
import { MARK_PATTERN } from "../marks/parse.ts";
import { squeeze } from "../marks/words.ts";
import { plain, type Span } from "../model.ts";
import { cleanText } from "./decode.ts";
import { decodeEntities, STYLE_TAGS } from "./html.ts";
import { decodeAnchor } from "./names.ts";

/** Markdown parsing slows with a paragraph's length times its punctuation; past this, the text is left plain. */
const MOST_WORK = 1_000_000;

const STAND_IN = /\ufdd0(\d+)\ufdd1/g;
const ESCAPE = /\\([!-/:-@[-`{-~])/g;

// marked types a token as one of its own or an extension's, and no extension is in use.
const isOwn = (token: Token): token is MarkedToken => typeof token.type === "string";

const textOf = (spans: readonly Span[]): string =>
  spans.map((span) => (span.kind === "text" ? span.text : "")).join("");

/** A paragraph of Markdown as styled text and links. Marks pass through it untouched, as text. */
export function readInline(source: string, firstLine: number, report: Report): Span[] {
  if (!/[*_`<&\\]|\]\(/.test(source)) return [plain(source)];
  const kept: string[] = [];
  const keep = (text: string) => `\ufdd0${kept.push(text) - 1}\ufdd1`;
  const masked = source.replace(MARK_PATTERN, keep).replace(ESCAPE, (_, character: string) => keep(character));
  const restore = (text: string) => text.replace(STAND_IN, (_, index: string) => kept[Number(index)] ?? "");
  const decoded = (text: string) => cleanText(restore(decodeEntities(text, cleanText)));

  if (masked.replace(/[^*_`<[\]()]+/g, "").length * masked.length > MOST_WORK) {
    report("tangled", firstLine);
    return [plain(decoded(masked))];
  }

  const spans: Span[] = [];
  const depth = { em: 0, strong: 0 };
  let line = firstLine;
  const add = (text: string) => {
    spans.push({ kind: "text", text, em: depth.em > 0, strong: depth.strong > 0 });
    line += text.split("\n").length - 1;
  };

  function addHtml(raw: string): void {
    const [, closing, tag = ""] = /^<(\/?)([a-z]+) ?\/?>$/.exec(raw.toLowerCase()) ?? [];
    const style = STYLE_TAGS.get(tag);
    if (style) depth[style] = Math.max(0, depth[style] + (closing ? -1 : 1));
    else if (tag === "br") add(" ");
    else {
      if (!raw.startsWith("</")) report("htmlAsText", line, { text: excerpt(restore(raw)) });
      add(restore(raw));
    }
  }

  function addLink(href: string, tokens: readonly Token[]): void {
    const [from, at] = [spans.length, line];
    walk(tokens);
    const to = href.startsWith("#") ? decodeAnchor(href.slice(1)) : /^\d+$/.test(href) ? href : "";
    if (to === "") return report("webLink", at, { address: excerpt(href) });
    const label = textOf(spans.splice(from));
    spans.push({ kind: "mark", mark: link(to, squeeze(label)), line: at });
  }

  function walk(tokens: readonly Token[]): void {
    for (const token of tokens.filter(isOwn)) {
      if (token.type === "em" || token.type === "strong") {
        depth[token.type]++;
        walk(token.tokens);
        depth[token.type]--;
      } else if (token.type === "link") addLink(restore(token.href), token.tokens);
      else if (token.type === "html") addHtml(token.raw);
      else if (token.type === "br") add("\n");
      else if (token.type === "codespan") add(restore(token.text));
      else if (token.type === "image") {
        report("leftOut", line, { text: excerpt(restore(token.raw)) });
        add(decoded(token.text));
      } else add(decoded(token.raw));
    }
  }

  walk(Lexer.lexInline(masked, { gfm: false }));
  return spans;
}
