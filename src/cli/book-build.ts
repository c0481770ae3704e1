import { existsSync, realpathSync, unwatchFile, watchFile } from "node:fs";
import { dirname, parse, resolve } from "node:path";
import type { Book } from "../book/model.ts";
import { type Edition, editionOf, lacksLanguage } from "../view/edition/edition.ts";
import { playablePage, PLAYER_PATH } from "../view/edition/playable.ts";
import { PAPER_NAMES, PRINT_FONTS, printPage } from "../view/print/page.ts";
import { checkedBook, counted, ENGLISH, located, missing, printable } from "./book-file.ts";
import { builtFile, builtSupplies } from "./built.ts";
import { EXIT, Failure, type Host, messageOf } from "./host.ts";
import { outName, requireReplaceable, writeWhole } from "./out-file.ts";
import { withPictures } from "./pictures.ts";

export interface BuildOptions {
  readonly out?: string;
  readonly print?: boolean;
  readonly paper?: string;
  readonly seed?: string;
  readonly force?: boolean;
  readonly watch?: boolean;
}

type PageMaker = (book: Book) => string;

function layoutFor({ print, paper: wanted, seed }: BuildOptions, host: Host): (book: Book, edition: Edition) => string {
  if (!print && (wanted ?? seed) !== undefined) throw new Failure("--paper and --seed go with --print.");
  if (!print) {
    const player = builtFile(host, PLAYER_PATH).toString();
    return (book, edition) => playablePage(player, book, edition);
  }
  const paper = PAPER_NAMES.find((name) => name.toLowerCase() === (wanted ?? "a5").toLowerCase());
  if (!paper) throw new Failure(`--paper takes ${ENGLISH.anyOf(PAPER_NAMES)}, and not "${wanted}".`);
  if (!/^\d{1,9}$/.test(seed ?? "1"))
    throw new Failure(`--seed takes a whole number of up to nine digits, and not "${seed}".`);
  const fonts = new Map(
    PRINT_FONTS.map((path) => [path, `data:font/woff2;base64,${builtFile(host, path).toString("base64")}`]),
  );
  return (book, edition) => printPage(book, edition, { paper, seed: Number(seed ?? 1), fonts });
}

/** It tells of a language that the system lacks once, however often a watched book is built. */
function pageMaker(options: BuildOptions, host: Host): PageMaker {
  const [layOut, supplies, told] = [layoutFor(options, host), builtSupplies(host), new Set<string>()];
  return (book) => {
    if (lacksLanguage(book, supplies) && !told.has(book.lang)) {
      told.add(book.lang);
      const known = Object.keys(supplies.languages).join(", ");
      host.complain(
        printable(
          `The book's lang is "${book.lang}", so the page's own words are in English. They can be in: ${known}.`,
        ),
      );
    }
    return layOut(book, editionOf(book, supplies));
  };
}

const isSameFile = (a: string, b: string): boolean =>
  existsSync(a) && existsSync(b) && realpathSync(a) === realpathSync(b);

/** Gives the exit code, and the pictures' files. */
function build(name: string, options: BuildOptions, pageOf: PageMaker, host: Host): { code: number; files: string[] } {
  const out = outName(name, options.out, options.print ? "-print" : "", host);
  const [source, target] = [resolve(host.cwd, name), resolve(host.cwd, out)];
  const { book: written, findings } = checkedBook(name, host.cwd);
  // A game is saved under its book's title, so books with none would share one save.
  const titled = { ...written, title: written.title || parse(name).name };
  const { book, files, faults } = withPictures(titled, dirname(source));
  if ([source, ...files].some((file) => isSameFile(file, target)))
    throw new Failure(`${out} is part of the book itself. Name another file with --out.`);
  requireReplaceable(out, out === options.out, host);
  const notes = [...findings.map(located), ...faults];
  if (notes.length > 0) host.complain(printable(notes.join("\n")));
  const broken = findings.filter(({ code }) => code === "brokenLink").length;
  if (broken > 0 && !options.force) {
    host.complain(`${name} has ${counted(broken, "broken link")}, so it was not built. Mend the book, or add --force.`);
    return { code: EXIT.findings, files };
  }
  const page = pageOf(book);
  writeWhole(target, page);
  const use = options.print ? "Open it in a browser, and print it." : "Open it in a browser to play.";
  host.print(
    `Built ${out}: ${counted(book.sections.length, "section")}, ${Math.ceil(Buffer.byteLength(page) / 1024)} KB. ${use}`,
  );
  return { code: EXIT.fine, files };
}

const WATCH_INTERVAL_MS = 250;

/** Builds now and at every change, and gives the way to stop. It polls, since many editors save by replacing the file. */
export function watchBook(name: string, options: BuildOptions, host: Host): () => void {
  const [pageOf, watched] = [pageMaker(options, host), new Set<string>()];
  function watch(file: string): void {
    if (watched.size < watched.add(file).size) watchFile(file, { interval: WATCH_INTERVAL_MS }, changed);
  }
  // A missing file is reported once as changed, with no time before or after.
  const changed = (now: { mtimeMs: number }, before: { mtimeMs: number }) =>
    (now.mtimeMs > 0 || before.mtimeMs > 0) && rebuild();
  function rebuild(): void {
    try {
      build(name, options, pageOf, host).files.forEach(watch);
    } catch (error) {
      host.complain(printable(messageOf(error)));
    }
  }
  if (!existsSync(resolve(host.cwd, name))) throw missing(name, host.cwd);
  watch(resolve(host.cwd, name));
  rebuild();
  host.print(`Watching ${name}. Press Ctrl+C to stop.`);
  return () => watched.forEach((file) => unwatchFile(file, changed));
}

export function runBookBuild(name: string, options: BuildOptions, host: Host): number {
  if (!options.watch) return build(name, options, pageMaker(options, host), host).code;
  watchBook(name, options, host);
  return EXIT.fine;
}
