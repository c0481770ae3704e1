import type { Catalogue } from "./catalogue.ts";
import { type PackDocument, sortAt, statsOf } from "./document.ts";
import type { Data } from "./source.ts";

const HTML_FORMAT = 1;

export interface PageText {
  readonly id: string;
  readonly name: string;
  readonly html: string;
  readonly flags?: Data;
}

export const textPages = (catalogue: Catalogue, pages: readonly PageText[]): PackDocument[] =>
  pages.map(({ id, name, html, flags }, index) => ({
    _id: id,
    name,
    type: "text",
    title: { show: true, level: 1 },
    text: { content: html, format: HTML_FORMAT },
    sort: sortAt(index),
    flags: flags ? { [catalogue.system]: flags } : {},
    _stats: statsOf(catalogue),
  }));
