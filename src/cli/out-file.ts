// Where a built page goes, and what it may replace.
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, extname, join, parse, resolve } from "node:path";
import { isPrinted } from "../book/read/printed.ts";
import { isPlayable } from "../view/edition/playable.ts";
import { Failure, type Host, messageOf } from "./host.ts";

const statsOf = (path: string) => (existsSync(path) ? statSync(path) : null);

/** As the user would write it. `out` may be a folder to put it in. */
export function outName(book: string, out: string | undefined, suffix: string, { cwd }: Host): string {
  const usual = `${parse(book).name}${suffix}.html`;
  if (out === undefined) return join(dirname(book), usual);
  if (/[\\/]$/.test(out) || statsOf(resolve(cwd, out))?.isDirectory()) return join(out, usual);
  if (extname(out).toLowerCase() !== ".pdf") return out;
  throw new Failure("--out names a web page, not a PDF. Build with --print, open the page, and print it to PDF.");
}

/**
 * Refuses a file that may be the author's own work, such as the story.html that Twine published beside story.twee.
 * `isChosen`: the user named it, and so means to replace whatever web page is there.
 */
export function requireReplaceable(name: string, isChosen: boolean, { cwd }: Host): void {
  const stats = statsOf(resolve(cwd, name));
  if (!stats) return;
  if (stats.isFile()) {
    const text = readFileSync(resolve(cwd, name), "utf8");
    if (text === "" || isPlayable(text) || isPrinted(text) || (isChosen && /\.html?$/i.test(name))) return;
  }
  throw new Failure(`${name} is not a page that this command made, so it was left alone. Name another with --out.`);
}

/** A browser that reloads meanwhile, or a disk that fills, never leaves half a page. */
export function writeWhole(path: string, text: string): void {
  const partial = `${path}.${process.pid}.partial`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(partial, text);
    renameSync(partial, path);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw new Failure(`${path} could not be written: ${messageOf(error)}`);
  }
}
