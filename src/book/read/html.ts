import { html as standard, Tokenizer, TokenizerMode } from "parse5";

export interface HtmlVisitor {
  open?(tag: string, attribute: (name: string) => string | null, line: number): void;
  close?(tag: string): void;
  text(text: string): void;
}

const MOST_ATTRIBUTES = 64;

/** parse5 compares each attribute with all before it, so a tag with a million of them would never finish. */
class BoundedTokenizer extends Tokenizer {
  protected override _leaveAttrName(): void {
    const token = this.currentToken;
    if (token && "attrs" in token && token.attrs.length < MOST_ATTRIBUTES) super._leaveAttrName();
  }
}

/** Walks HTML's tags and text without building a tree, so depth costs nothing. Scripts and styles are skipped. */
export function visitHtml(html: string, visitor: HtmlVisitor): void {
  let inCode = false;
  // The tokenizer gives text a word at a time, and the visitor is much quicker with whole runs.
  let run: string[] = [];
  const onText = ({ chars }: { chars: string }) => {
    if (!inCode) run.push(chars);
  };
  const endRun = () => {
    if (run.length > 0) visitor.text(run.join(""));
    run = [];
  };
  const ignore = () => {};
  const tokenizer = new BoundedTokenizer(
    { sourceCodeLocationInfo: html.includes("\n") },
    {
      onStartTag({ tagName, attrs, location }) {
        endRun();
        inCode = tagName === "script" || tagName === "style";
        if (inCode) tokenizer.state = tagName === "script" ? TokenizerMode.SCRIPT_DATA : TokenizerMode.RAWTEXT;
        const attribute = (wanted: string) => attrs.find(({ name }) => name === wanted)?.value ?? null;
        visitor.open?.(tagName, attribute, location?.endLine ?? 1);
      },
      onEndTag({ tagName }) {
        endRun();
        inCode = false;
        visitor.close?.(tagName);
      },
      onCharacter: onText,
      onWhitespaceCharacter: onText,
      onNullCharacter: ignore,
      onComment: ignore,
      onDoctype: ignore,
      onEof: endRun,
    },
  );
  tokenizer.write(html, true);
}

export const decodeEntities = (text: string, clean: (character: string) => string): string =>
  text.replace(/&#?\w{1,32};/g, (entity) => {
    let decoded = "";
    visitHtml(entity, { text: (part) => (decoded += part) });
    return clean(decoded);
  });

/** Where a tag lies in some other mark-up. It is as lax as a browser, but holds no "<" and no empty line. */
export const TAG =
  /<\/?[a-z][a-z\d-]{0,40}(?:[ /](?:="[^"<\n]*"|='[^'<\n]*'|=(?!["'])|[^<>=\n]){0,1000}|(?=[\s/])[^<>\n]*(?:\n(?! *\n)[^<>\n]*){0,40})?>/i;

export const tagName = (tag: string): string => /[a-z][a-z\d-]*/i.exec(tag)?.[0].toLowerCase() ?? "";

/** The elements that parse5 has no need to know by name. */
const PLAIN_ELEMENTS =
  /^(?:abbr|acronym|audio|bd[io]|blink|canvas|cite|data|del|dfn|ins|kbd|map|mark|meter|picture|progress|q|samp|slot|time|video)$/;

/** Whether it is HTML, and not words that someone put in angle brackets, such as "<sigh>". */
export function isElement(tag: string): boolean {
  const name = tagName(tag);
  return (
    standard.getTagID(name) !== standard.TAG_ID.UNKNOWN || PLAIN_ELEMENTS.test(name) || /^tw-|=|\/>$/.test(tag.slice(1))
  );
}
