import type { Finding, FindingCode } from "../book/findings.ts";
import { targetsOf } from "../book/marks/kinds.ts";
import { type Book, marksIn } from "../book/model.ts";
import { textsOf } from "../book/plain-text.ts";
import { checkedBook, counted, located, printable } from "./book-file.ts";
import { EXIT, type Host } from "./host.ts";

export interface CheckOptions {
  readonly json?: boolean;
  readonly text?: boolean;
}

const LISTED: readonly FindingCode[] = ["brokenLink", "unreachable", "deadEnd"];

function summary(book: Book, findings: readonly Finding[]) {
  const all = (wanted: FindingCode) => findings.filter(({ code }) => code === wanted);
  return {
    sections: book.sections.length,
    start: book.start,
    brokenLinks: all("brokenLink").map(({ section, details }) => ({ from: section, to: String(details.to) })),
    unreachable: all("unreachable").map(({ section }) => section),
    deadEnds: all("deadEnd").map(({ section }) => section),
    warnings: findings.filter(({ code }) => !LISTED.includes(code)).map(located),
  };
}

const linksOf = ({ sections }: Book): string[][] =>
  sections.flatMap(({ id, blocks }) =>
    [...new Set(marksIn(blocks).flatMap(({ mark }) => targetsOf(mark)))].map((to) => [id, to]),
  );

function asJson(book: Book, findings: readonly Finding[], { text }: CheckOptions): string {
  const reading = text ? { links: linksOf(book), text: Object.fromEntries(textsOf(book)) } : {};
  return JSON.stringify({ ...summary(book, findings), ...reading }, null, 2);
}

function asLines(name: string, book: Book, findings: readonly Finding[], { text }: CheckOptions): string {
  const texts = text ? [...textsOf(book)].filter(([id, words]) => id || words) : [];
  const verdict = findings.length === 0 ? "nothing wrong" : counted(findings.length, "finding");
  return [
    ...texts.map(([id, words]) => `${id && `== ${id} ==\n`}${words}\n`),
    ...findings.map(located),
    `${name}: ${counted(book.sections.length, "section")}, starting at ${book.start}; ${verdict}.`,
  ].join("\n");
}

export function runBookCheck(name: string, options: CheckOptions, host: Host): number {
  const { book, findings } = checkedBook(name, host.cwd);
  host.print(printable(options.json ? asJson(book, findings, options) : asLines(name, book, findings, options)));
  return findings.length === 0 ? EXIT.fine : EXIT.findings;
}
