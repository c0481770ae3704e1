// What the book commands share: reading a file, and wording what is wrong with it.
import { closeSync, existsSync, openSync, readSync } from "node:fs";
import { resolve } from "node:path";
import language from "../../lang/en/book-findings.json" with { type: "json" };
import { withCheck } from "../book/check/check.ts";
import type { Finding } from "../book/findings.ts";
import { LIMITS } from "../book/model.ts";
import type { ReadBook } from "../book/read/draft.ts";
import { readBook } from "../book/read/read-book.ts";
import { wordFinding } from "../view/findings.ts";
import { localeOf } from "../view/locale.ts";
import { Failure, messageOf } from "./host.ts";

export const ENGLISH = localeOf("en", language);

/** A book's text must not be able to send the terminal escape codes. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, " ");

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function located(finding: Finding): string {
  const { line, section } = finding;
  const where = [line > 0 && `line ${line}`, section && `section ${section}`].filter(Boolean);
  return (where.length > 0 ? `${where.join(", ")}: ` : "") + wordFinding(ENGLISH, finding);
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

/** `book new ford` writes ford.md, so an author may well leave the ending off again. */
export const missing = (name: string, cwd: string): Failure =>
  new Failure(
    `${name}: There is no such file.${existsSync(resolve(cwd, `${name}.md`)) ? ` Did you mean ${name}.md?` : ""}`,
  );

function loadOrExplain(name: string, cwd: string): Uint8Array {
  try {
    return load(resolve(cwd, name));
  } catch (error) {
    const code = error instanceof Error && "code" in error ? error.code : null;
    if (code === "ENOENT") throw missing(name, cwd);
    throw new Failure(`${name}: ${code === "EISDIR" ? "This is a folder, not a file." : messageOf(error)}`);
  }
}

/** A file's book, with what its reader and the check found, in order of line. */
export function checkedBook(name: string, cwd: string): ReadBook {
  const reading = readBook(loadOrExplain(name, cwd));
  if (!reading.book) throw new Failure(`${name}: ${located(reading.refusal)}`);
  return withCheck(reading);
}
