// A file names its pictures by their paths beside it. Foundry needs their paths within its Data folder.
import type { Book } from "../../../book/model.ts";
import { isPicturePath, mapPictures, picturesOf } from "../../../book/pictures.ts";

const bare = (path: string): string => path.replace(/^\.\//, "");

export const picturePaths = (book: Book): string[] => picturesOf(book).filter(isPicturePath).map(bare);

/** The folder that an earlier draft has the same pictures in; empty if it has none. */
export function folderIn(earlier: Book | null, book: Book): string {
  const placed = earlier ? picturePaths(earlier) : [];
  for (const path of picturePaths(book)) {
    const found = placed.find((one) => one.endsWith(`/${path}`));
    if (found) return found.slice(0, -path.length - 1);
  }
  return "";
}

export function withPictureFolder(book: Book, folder: string): Book {
  const prefix = folder.trim().replaceAll("\\", "/").replace(/\/+$/, "");
  return prefix ? mapPictures(book, (src) => (isPicturePath(src) ? `${prefix}/${bare(src)}` : src)) : book;
}
