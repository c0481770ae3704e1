import { closeSync, openSync, readSync } from "node:fs";
import { resolve } from "node:path";
import language from "../../lang/en/book-findings.json" with { type: "json" };
import { checkBook } from "../book/check/check.ts";
import type { Finding, FindingCode } from "../book/findings.ts";
import { type Book, LIMITS } from "../book/model.ts";
import { readBook } from "../book/read/read-book.ts";
import { EXIT, Failure, type Host, messageOf } from "./host.ts";

const WORDING: Readonly<Record<FindingCode, string>> = language.SW.BookFinding;

const wording = ({ code, details }: Finding): string =>
  WORDING[code].replace(/\{(\w+)\}/g, (whole, name: string) => String(details[name] ?? whole));

function located(finding: Finding): string {
  const where = [finding.line > 0 && `line ${finding.line}`, finding.section && `section ${finding.section}`].filter(
    Boolean,
  );
  return where.length > 0 ? `${where.join(", ")}: ${wording(finding)}` : wording(finding);
}

/** Stops one byte past the limit, which is enough to refuse the file, and works on a pipe too. */
function load(path: string): Uint8Array {
  const bytes = Buffer.allocUnsafe(LIMITS.megabytes * 2 ** 20 + 1);
  const file = openSync(path, "r");
  try {
    let length = 0;
    for (let more = 1; more > 0 && length < bytes.length; length += more) {
      more = readSync(file, bytes, length, bytes.length - length, null);
    }
    return bytes.subarray(0, length);
  } finally {
    closeSync(file);
  }
}

function loadOrExplain(name: string, cwd: string): Uint8Array {
  try {
    return load(resolve(cwd, name));
  } catch (error) {
    const code = error instanceof Error && "code" in error ? error.code : null;
    const reason =
      code === "ENOENT"
        ? "There is no such file."
        : code === "EISDIR"
          ? "This is a folder, not a file."
          : messageOf(error);
    throw new Failure(`${name}: ${reason}`);
  }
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

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function runBookCheck(name: string, json: boolean, host: Host): number {
  const reading = readBook(loadOrExplain(name, host.cwd));
  if (!reading.book) throw new Failure(`${name}: ${wording(reading.refusal)}`);
  const { book } = reading;
  const findings = reading.findings.concat(checkBook(book)).sort((a, b) => a.line - b.line);
  const verdict = findings.length === 0 ? "nothing wrong" : counted(findings.length, "finding");
  const total = `${name}: ${counted(book.sections.length, "section")}, starting at ${book.start}; ${verdict}.`;
  const report = json ? JSON.stringify(summary(book, findings), null, 2) : [...findings.map(located), total].join("\n");
  // A book's text must not be able to send the terminal escape codes.
  host.print(report.replace(/[^\P{Cc}\n]/gu, " "));
  return findings.length === 0 ? EXIT.fine : EXIT.findings;
}
