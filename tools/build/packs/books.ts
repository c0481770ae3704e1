import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { checkBook } from "../../../src/book/check/check.ts";
import type { Finding } from "../../../src/book/findings.ts";
import { toPages } from "../../../src/book/pages.ts";
import { isPicturePath, mapPictures } from "../../../src/book/pictures.ts";
import { readBook } from "../../../src/book/read/read-book.ts";
import type { Catalogue, Entry } from "./catalogue.ts";
import { type PackDocument, statsOf } from "./document.ts";
import { idOf } from "./ids.ts";
import { textPages } from "./pages.ts";

const listed = (findings: readonly Finding[]): string =>
  findings.map(({ code, line, details }) => `${code} at line ${line} ${JSON.stringify(details)}`).join("; ");

/** A gamebook, as the journal that importing its file would make. */
export function bookDocument(catalogue: Catalogue, { id, source }: Entry): PackDocument {
  source.allow("slug", "book");
  const reading = readBook(readFileSync(join(catalogue.root, source.text("book"))));
  if (!reading.book) return source.fail(`it cannot be read as a book: ${listed([reading.refusal])}`);
  const { book } = reading;
  const findings = [...reading.findings, ...checkBook(book)];
  if (findings.length > 0) source.fail(`the book check finds ${listed(findings)}`);
  if (!book.title) source.fail("the book needs a title");
  const shipped = (src: string) => {
    if (!isPicturePath(src)) return src;
    const isThere = src.startsWith("pictures/") && existsSync(join(catalogue.root, dirname(source.text("book")), src));
    return isThere
      ? `systems/${catalogue.system}/${src}`
      : source.fail(`missing image: "${src}" is not in the pack's pictures folder`);
  };
  const pages = toPages(mapPictures(book, shipped)).map(({ name, html, section }) =>
    section === undefined
      ? { id: idOf(id, "introduction"), name, html }
      : { id: idOf(id, "section", section), name, html, flags: { section } },
  );
  return {
    _id: id,
    name: book.title,
    flags: { [catalogue.system]: { book: true } },
    pages: textPages(catalogue, pages),
    _stats: statsOf(catalogue),
  };
}
