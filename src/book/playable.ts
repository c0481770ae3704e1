// Puts a book into the offline player, which the build leaves in the system's folder.
import { contentsOf } from "./contents.ts";
import type { Book } from "./model.ts";
import { pack } from "./packed.ts";
import { isEmbeddedPicture, mapPictures, picturesOf } from "./pictures.ts";

/** Within the system's folder. */
export const PLAYER_PATH = "offline/player.html";

/** Where the player takes the book's parts. Each is in it once. */
export const SLOTS = { title: "@@TITLE@@", book: "@@BOOK@@", pictures: "@@PICTURES@@" };

const escaped = (text: string): string => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/**
 * One page that plays the book. Embed its pictures first: any other is shown as its description. They are kept apart
 * from the text, in which each is named by its index, since a save holds a copy of the text.
 */
export function playablePage(player: string, book: Book): string {
  const pictures = picturesOf(book).filter(isEmbeddedPicture);
  const indexes = new Map(pictures.map((src, index) => [src, String(index)]));
  const sections = [...contentsOf(book).values()].map(({ section }) => section);
  const text = mapPictures({ ...book, sections }, (src) => indexes.get(src) ?? "");
  const parts = new Map([
    [SLOTS.title, escaped(book.title)],
    [SLOTS.book, pack(text)],
    [SLOTS.pictures, pictures.join(" ")],
  ]);
  // One pass, so that a title cannot name another slot.
  return player.replace(new RegExp([...parts.keys()].join("|"), "g"), (slot) => parts.get(slot) ?? slot);
}
