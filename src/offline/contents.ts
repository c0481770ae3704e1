// What the build and `playablePage` have put in the page.
import * as v from "valibot";
import type { Book } from "../book/model.ts";
import { unpack } from "../book/packed.ts";
import { mapPictures } from "../book/pictures.ts";
import type { Edition } from "../view/edition/edition.ts";
import { type Draft, draftOf, ours } from "./save.ts";

/** All that is the same for every book. */
export interface Stock {
  /** Packed with the rest, the styles take a third of the room. */
  readonly css: string;
  /** The licences of the code, fonts and icons in the page. */
  readonly credits: string;
}

const textOf = (id: string): string => document.getElementById(id)?.textContent ?? "";

export const readStock = (): Stock => v.parse(ours<Stock>(), unpack(textOf("stock")));

export const readEdition = (): Edition => v.parse(ours<Edition>(), unpack(textOf("edition")));

export function readDraft(): Draft {
  const [packed, pictures] = [textOf("book"), textOf("pictures").split(" ")];
  const book = mapPictures(v.parse(ours<Book>(), unpack(packed)), (index) => (index && pictures[Number(index)]) ?? "");
  return draftOf(book, packed);
}
