import { Lexer, type MarkedToken, type Token } from "marked";
import type { Report } from "../findings.ts";
import { MARK_PATTERN } from "../marks/parse.ts";
import { squeeze } from "../marks/words.ts";
import { BlockWriter } from "./block-writer.ts";
import { cleanText } from "./decode.ts";
import { decodeEntities, isElement, TAG, tagName, visitHtml } from "./html.ts";

/** Markdown parsing slows with a paragraph's length times its punctuation; past this, the text is left plain. */
const MOST_WORK = 1_000_000;

const MARKED_UP = /[*_`<&\\~]|\]\(/;
const STAND_IN = /\ufdd0(\d+)\ufdd1/g;
/** A tag's stand-in is itself a tag, since emphasis depends on what is beside it. */
const TAG_STAND_IN = /<x(\d+)>/g;
const MASKED = new RegExp(`${MARK_PATTERN.source}|\\\\([!-/:-@[-\`{-~])|(${TAG.source})`, "gi");
const STRUCK = /~~(?=\S)([^~]{1,500})~~/g;

// marked types a token as one of its own or an extension's, and no extension is in use.
const isOwn = (token: Token): token is MarkedToken => typeof token.type === "string";

export const escapeMarkdown = (text: string): string => text.replace(/[!-/:-@[-`{-~]/g, "\\$&");

/** Writes a paragraph of Markdown and HTML. Marks pass through it untouched, as text. False if it was too tangled. */
export function writeInline(source: string, writer: BlockWriter): boolean {
  if (!MARKED_UP.test(source)) {
    writer.text(source);
    return true;
  }
  const kept: string[] = [];
  const keep = (text: string) => `\ufdd0${kept.push(text) - 1}\ufdd1`;
  const masked = source
    .replace(MASKED, (whole, _body, _label, escaped?: string, tag?: string) =>
      tag && (isElement(tag) || writer.isClosed(tagName(tag))) ? `<x${kept.push(tag) - 1}>` : keep(escaped ?? whole),
    )
    .replace(STRUCK, "$1");
  const restored = (_: string, index: string) => kept[Number(index)] ?? "";
  const restore = (text: string) => text.replace(TAG_STAND_IN, restored).replace(STAND_IN, restored);

  function writeText(text: string): void {
    for (const [at, part] of text.split(TAG_STAND_IN).entries()) {
      if (at % 2 === 1) visitHtml(kept[Number(part)] ?? "", writer);
      else if (part) writer.text(cleanText(restore(decodeEntities(part, cleanText))));
    }
  }

  function walk(tokens: readonly Token[]): void {
    for (const token of tokens.filter(isOwn)) {
      if (token.type === "em" || token.type === "strong") {
        writer.style(token.type, 1);
        walk(token.tokens);
        writer.style(token.type, -1);
      } else if (token.type === "link") {
        writer.beginLink(restore(token.href));
        walk(token.tokens);
        writer.endLink();
      } else if (token.type === "br") writer.text("\n");
      else if (token.type === "codespan") writer.text(restore(token.text));
      else if (token.type === "image")
        writer.picture(decodeEntities(restore(token.href), cleanText), plainInline(restore(token.text), false));
      else writeText(token.raw);
    }
  }

  const punctuation = masked.replace(TAG_STAND_IN, "").replace(/[^*_`<[\]()]+/g, "").length;
  const tangled = punctuation * masked.length > MOST_WORK;
  if (tangled || punctuation === 0) writeText(masked);
  else walk(Lexer.lexInline(masked, { gfm: false }));
  return !tangled;
}

const ignore: Report = () => {};

/** The words of a heading or a label, without their mark-up. */
export function plainInline(source: string, pictures = true): string {
  if (!MARKED_UP.test(source)) return squeeze(source);
  const writer = new BlockWriter(() => source, ignore);
  writeInline(pictures ? source : source.replaceAll("![", "["), writer);
  const spans = writer.finish().flatMap((block) => [...block.spans, null]);
  return squeeze(
    spans
      .map((span) =>
        !span ? " " : span.kind === "text" ? span.text : span.mark.verb === "picture" ? "" : span.mark.label,
      )
      .join(""),
  );
}
