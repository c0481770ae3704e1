// Builds a section's blocks from text, emphasis, links and HTML tags, whether they come from a file or a journal.
import { excerpt, type Report } from "../findings.ts";
import { link, type Mark, picture } from "../marks/mark.ts";
import { squeeze } from "../marks/words.ts";
import type { BlockKind, CellKind, Span } from "../model.ts";
import { isPictureSource } from "../pictures.ts";
import { isCell } from "../tables.ts";
import { cleanText } from "./decode.ts";
import type { DraftBlock } from "./draft.ts";
import { type Attribute, BREAKS, isHidden, isSecret, MEDIA, type Role, roleOf } from "./elements.ts";
import type { HtmlVisitor } from "./html.ts";
import { decodeAnchor } from "./names.ts";

const KINDS = ["heading", "item", "quote"] as const;

/** The section that an address names; empty for one that leads out of the book. */
const sectionAt = (href: string): string =>
  href.startsWith("#") ? decodeAnchor(href.slice(1)) : /^\d+$/.test(href) ? href : "";

export class BlockWriter implements HtmlVisitor {
  /** The names of the anchors in the text. */
  readonly anchors: string[] = [];
  private readonly blocks: DraftBlock[] = [];
  private readonly depth = { em: 0, strong: 0, heading: 0, item: 0, quote: 0 };
  private readonly table: { depth: number; next: CellKind; cell: CellKind | null } = {
    depth: 0,
    next: "table",
    cell: null,
  };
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
    if (this.table.cell) return this.text(" ");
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

  picture(source: string, words: string): void {
    if (this.link) this.link.label ||= words;
    if (isPictureSource(source)) this.mark(picture(source, words));
    else if (!this.hidden) this.report("leftOut", this.line, { text: excerpt(source || "<img>") });
  }

  open(tag: string, attribute: Attribute): void {
    if (this.hidden) {
      if (tag === this.hidden.tag) this.hidden.depth++;
      return;
    }
    if (BREAKS.test(tag)) this.breakAt(tag, true);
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
    if (tag === "hr" && !this.table.cell) this.blocks.push({ kind: "rule", line: this.line, spans: [] });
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
    if (BREAKS.test(tag)) this.breakAt(tag, false);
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

  /** A cell is one block, so only the tags of its own table end it. A table within it is its text. */
  private breakAt(tag: string, opens: boolean): void {
    const { table } = this;
    const outermost = table.depth === (tag === "table" && opens ? 0 : 1);
    if (tag === "table") table.depth = Math.max(0, table.depth + (opens ? 1 : -1));
    if (outermost && /^t(?:able|[rdh])$/.test(tag)) {
      this.endBlock();
      if (tag === "table" || (tag === "tr" && table.next !== "table")) table.next = tag === "tr" ? "row" : tag;
      if (opens && /^t[dh]$/.test(tag)) [table.cell, table.next] = [table.next, "cell"];
      return;
    }
    const kind = this.kindNow();
    if (this.link || isCell(kind) || (tag === "br" && kind !== "paragraph" && kind !== "quote")) this.text(" ");
    else this.endBlock();
  }

  private kindNow(): BlockKind {
    if (this.table.cell || isCell(this.kind)) return this.table.cell ?? this.kind;
    return KINDS.find((kind) => this.depth[kind] > 0) ?? (this.kind === "rule" ? "paragraph" : this.kind);
  }

  private endBlock(): void {
    // A link that was never closed ends with its paragraph.
    if (this.link?.label.trim()) this.endLink();
    const kind = this.kindNow();
    if (this.spans.length > 0 || isCell(kind)) this.blocks.push({ kind, line: this.firstLine, spans: this.spans });
    [this.spans, this.firstLine, this.table.cell] = [[], this.line, null];
    if (isCell(this.kind)) this.kind = "paragraph";
  }
}
