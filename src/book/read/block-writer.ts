// Builds a section's blocks from text, emphasis, links and HTML tags, whether they come from a file or a journal.
import { excerpt, type Report } from "../findings.ts";
import { link, type Mark } from "../marks/mark.ts";
import { squeeze } from "../marks/words.ts";
import type { BlockKind, Span } from "../model.ts";
import { cleanText } from "./decode.ts";
import type { DraftBlock } from "./draft.ts";
import type { HtmlVisitor } from "./html.ts";
import { decodeAnchor } from "./names.ts";

type Attribute = (name: string) => string | null;
type Role = "em" | "strong" | "heading" | "item" | "quote";

const ROLES: readonly (readonly [RegExp, Role])[] = [
  [/^(?:em|i|u|cite|dfn|var)$/, "em"],
  [/^(?:strong|b|mark)$/, "strong"],
  [/^h[1-6]$/, "heading"],
  [/^li$/, "item"],
  [/^blockquote$/, "quote"],
];
const BREAKS =
  /^(?:p|div|br|li|[uod]l|d[td]|h[1-6]|hr|blockquote|pre|section|table|t[rdh]|caption|figure|figcaption|details|summary|center|article|aside|header|footer|main|nav|address|fieldset)$/;
const MEDIA = /^(?:video|audio|iframe|object|embed|script|style|svg|canvas)$/;
const UNSHOWN = /^(?:head|title|template|noscript|select|textarea|rt|rp)$/;
const KINDS = ["heading", "item", "quote"] as const;

const roleOf = (tag: string): Role | undefined => ROLES.find(([tags]) => tags.test(tag))?.[1];

/** The editor's secret blocks are the author's notes, which a reader must not be shown. */
const isSecret = (tag: string, attribute: Attribute): boolean =>
  tag === "section" && /\bsecret\b(?!.*\brevealed\b)/.test(attribute("class")?.slice(0, 200) ?? "");

const isHidden = (tag: string, attribute: Attribute): boolean =>
  MEDIA.test(tag) ||
  UNSHOWN.test(tag) ||
  attribute("hidden") !== null ||
  /display: ?none|visibility: ?hidden/i.test(attribute("style") ?? "");

/** The section that an address names; empty for one that leads out of the book. */
const sectionAt = (href: string): string =>
  href.startsWith("#") ? decodeAnchor(href.slice(1)) : /^\d+$/.test(href) ? href : "";

export class BlockWriter implements HtmlVisitor {
  /** The names of the anchors in the text. */
  readonly anchors: string[] = [];
  private readonly blocks: DraftBlock[] = [];
  private readonly depth = { em: 0, strong: 0, heading: 0, item: 0, quote: 0 };
  private spans: Span[] = [];
  private kind: BlockKind = "paragraph";
  private firstLine = 0;
  private line = 0;
  private hidden: { readonly tag: string; depth: number } | null = null;
  private link: { readonly tag: string; readonly to: string; readonly line: number; label: string } | null = null;
  private closed: ReadonlySet<string> | undefined;
  private readonly source: () => string;
  private readonly report: Report;

  /** `source` gives all the text, to see whether an element is ever closed. */
  constructor(source: () => string, report: Report) {
    this.source = source;
    this.report = report;
  }

  /** Begins a block of the form's own mark-up. Line 0 means that lines are not counted. */
  begin(kind: BlockKind, line: number): void {
    this.endBlock();
    [this.kind, this.line, this.firstLine] = [kind, line, line];
    if (kind === "rule" && !this.hidden) this.blocks.push({ kind, line, spans: [] });
  }

  text(text: string): void {
    if (this.line > 0 && text.includes("\n")) this.line += text.split("\n").length - 1;
    if (this.hidden) return;
    if (this.link) this.link.label += text;
    else this.spans.push({ kind: "text", text, em: this.depth.em > 0, strong: this.depth.strong > 0 });
  }

  style(role: Role, by: 1 | -1): void {
    this.depth[role] = Math.max(0, this.depth[role] + by);
  }

  /** All text until `endLink` is the label. */
  beginLink(href: string, tag = ""): void {
    const to = sectionAt(href);
    if (to) this.linkTo(to, tag);
    else if (!this.hidden && !/^#?$|^javascript:/i.test(href))
      this.report("webLink", this.line, { address: excerpt(href) });
  }

  endLink(): void {
    const open = this.link;
    this.link = null;
    if (open) this.mark(link(open.to, squeeze(open.label)), open.line);
  }

  picture(source: string, _words: string): void {
    if (!this.hidden) this.report("leftOut", this.line, { text: excerpt(source) });
  }

  open(tag: string, attribute: Attribute): void {
    if (this.hidden) {
      if (tag === this.hidden.tag) this.hidden.depth++;
      return;
    }
    if (BREAKS.test(tag)) this.breakAt(tag);
    const clean = (name: string) => squeeze(cleanText(attribute(name) ?? ""));
    if (MEDIA.test(tag)) this.report("leftOut", this.line, { text: excerpt(`<${tag}> ${clean("src")}`) });
    if (isSecret(tag, attribute) || (isHidden(tag, attribute) && this.isClosed(tag))) {
      this.hidden = { tag, depth: 1 };
      return;
    }
    const [role, anchor, passage] = [roleOf(tag), attribute("id") ?? attribute("name"), attribute("data-passage")];
    if (anchor) this.anchors.push(squeeze(anchor));
    // An item or a heading need not be closed before the next.
    if (role === "item" || role === "heading") this.depth[role] = 1;
    else if (role) this.style(role, 1);
    if (tag === "hr") this.blocks.push({ kind: "rule", line: this.line, spans: [] });
    else if (tag === "img") this.picture(clean("src"), clean("alt"));
    else if (tag === "a" && !passage) this.beginLink(clean("href"), tag);
    if (passage && clean("data-passage")) this.linkTo(clean("data-passage"), tag);
    if (passage && /^(?:img|area)$/.test(tag)) this.endLink();
  }

  close(tag: string): void {
    if (this.hidden) {
      if (tag === this.hidden.tag && --this.hidden.depth === 0) this.hidden = null;
      return;
    }
    if (tag === this.link?.tag) this.endLink();
    if (BREAKS.test(tag)) this.breakAt(tag);
    const role = /^[uo]l$/.test(tag) ? "item" : roleOf(tag);
    if (role) this.style(role, -1);
  }

  finish(): DraftBlock[] {
    this.endLink();
    this.endBlock();
    return this.blocks;
  }

  private mark(mark: Mark, line = this.line): void {
    if (!this.hidden) this.spans.push({ kind: "mark", mark, line });
  }

  private linkTo(to: string, tag: string): void {
    this.endLink();
    this.link = { tag, to, line: this.line, label: "" };
  }

  isClosed(tag: string): boolean {
    this.closed ??= new Set(
      this.source()
        .toLowerCase()
        .match(/(?<=<\/)[a-z][a-z\d-]*/g),
    );
    return this.closed.has(tag);
  }

  private breakAt(tag: string): void {
    const oneLine =
      this.link !== null || (tag === "br" && this.kindNow() !== "paragraph" && this.kindNow() !== "quote");
    if (oneLine) this.text(" ");
    else this.endBlock();
  }

  private kindNow(): BlockKind {
    return KINDS.find((kind) => this.depth[kind] > 0) ?? (this.kind === "rule" ? "paragraph" : this.kind);
  }

  private endBlock(): void {
    // A link that was never closed ends with its paragraph.
    if (this.link?.label.trim()) this.endLink();
    if (this.spans.length > 0) this.blocks.push({ kind: this.kindNow(), line: this.firstLine, spans: this.spans });
    [this.spans, this.firstLine] = [[], this.line];
  }
}
