import { Tokenizer, TokenizerMode } from "parse5";

export interface HtmlVisitor {
  open?(tag: string, attribute: (name: string) => string, line: number): void;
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
        const attribute = (wanted: string) => attrs.find(({ name }) => name === wanted)?.value ?? "";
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

export const STYLE_TAGS: ReadonlyMap<string, "em" | "strong"> = new Map([
  ["em", "em"],
  ["i", "em"],
  ["strong", "strong"],
  ["b", "strong"],
]);
