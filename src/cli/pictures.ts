// Embeds a book's pictures. A book may come from a stranger, so it must not be able to put any other file in a page.
import { readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import type { Book } from "../book/model.ts";
import { isEmbeddedPicture, isPicturePath, mapPictures, picturesOf } from "../book/pictures.ts";
import { decodeAnchor } from "../book/read/names.ts";

const MOST_MEGABYTES = 10;

/** By how a file begins, not by its name. */
const TYPES: readonly (readonly [string, RegExp])[] = [
  ["png", /^\x89PNG/],
  ["jpeg", /^\xff\xd8\xff/],
  ["gif", /^GIF8/],
  ["webp", /^RIFF[^]{4}WEBP/],
  ["avif", /^[^]{4}ftypavi/],
  ["svg+xml", /^(?:\xef\xbb\xbf)?\s*(?:<[?!][^<>]*>\s*)*<svg\b/],
];

function isWithin(folder: string, file: string): boolean {
  const path = relative(folder, file);
  return !isAbsolute(path) && path.split(sep)[0] !== "..";
}

function realPath(path: string): string | null {
  try {
    return realpathSync(path);
  } catch {
    return null;
  }
}

const OUTSIDE = "it is outside the book's folder";

function load(paths: readonly string[], folder: string): { address: string } | { fault: string } {
  if (paths.length === 0) return { fault: OUTSIDE };
  const file = paths.map(realPath).find((path) => path !== null);
  if (!file) return { fault: "there is no such file" };
  if (!isWithin(realpathSync(folder), file)) return { fault: OUTSIDE };
  const stats = statSync(file);
  if (stats.size > MOST_MEGABYTES * 2 ** 20) return { fault: `it is larger than ${MOST_MEGABYTES} MB` };
  const bytes = stats.isFile() ? readFileSync(file) : Buffer.alloc(0);
  const [type] = TYPES.find(([, start]) => start.test(bytes.toString("latin1", 0, 4096))) ?? [];
  return type
    ? { address: `data:image/${type};base64,${bytes.toString("base64")}` }
    : { fault: "it is not a PNG, JPEG, GIF, WebP, AVIF or SVG picture" };
}

/** The book with its pictures in it, the files that they are looked for in, and why any was left out. */
export function withPictures(book: Book, folder: string): { book: Book; files: string[]; faults: string[] } {
  const [embedded, files, faults] = [new Map<string, string>(), new Set<string>(), new Array<string>()];
  for (const src of picturesOf(book).filter((one) => !isEmbeddedPicture(one))) {
    const spellings = [src, decodeAnchor(src).replaceAll("\\", "/")];
    const paths = isPicturePath(src)
      ? spellings.map((one) => resolve(folder, one)).filter((path) => isWithin(folder, path))
      : [];
    const loaded = isPicturePath(src)
      ? load(paths, folder)
      : { fault: "it is on the web. Put a copy in the book's folder" };
    for (const path of paths) files.add(path);
    if ("address" in loaded) embedded.set(src, loaded.address);
    else faults.push(`The picture ${src} is left out of a built page, because ${loaded.fault}.`);
  }
  return { book: mapPictures(book, (src) => embedded.get(src) ?? src), files: [...files], faults };
}
