// Puts a book into the offline player, which the build leaves in the system's folder.
import { contentsOf } from "../../book/contents.ts";
import type { Book } from "../../book/model.ts";
import { pack } from "../../book/packed.ts";
import { isEmbeddedPicture, mapPictures, picturesOf } from "../../book/pictures.ts";
import { escaped } from "../print/html.ts";
import { type Edition, localeIn, pageLang } from "./edition.ts";

/** Within the system's folder. */
export const PLAYER_PATH = "offline/player.html";

export const GENERATOR = '<meta name="generator" content="Shattered Worlds, to play">';

export const isPlayable = (page: string): boolean => page.slice(0, 500).includes(GENERATOR);

/** Where the player takes the book's parts. Each is in it once. */
export const SLOTS = {
  lang: "@@LANG@@",
  title: "@@TITLE@@",
  noScript: "@@NO_SCRIPT@@",
  edition: "@@EDITION@@",
  book: "@@BOOK@@",
  pictures: "@@PICTURES@@",
};

/** Groups of strings that have done their work before the page is opened. */
const NOT_PLAYED = ["Print", "Cast"];

/**
 * One page that plays the book. Embed its pictures first: any other is shown as its description. They are kept apart
 * from the text, in which each is named by its index, since a save holds a copy of the text.
 */
export function playablePage(player: string, book: Book, edition: Edition): string {
  const { t } = localeIn(edition);
  const groups = Object.entries(edition.strings.SW).filter(([group]) => !NOT_PLAYED.includes(group));
  const pictures = picturesOf(book).filter(isEmbeddedPicture);
  const indexes = new Map(pictures.map((src, index) => [src, String(index)]));
  const sections = [...contentsOf(book).values()].map(({ section }) => section);
  const text = mapPictures({ ...book, sections }, (src) => indexes.get(src) ?? "");
  const parts = new Map([
    [SLOTS.lang, escaped(pageLang(book, edition))],
    [SLOTS.title, escaped(book.title)],
    [SLOTS.noScript, escaped(t("SW.Offline.noScript"))],
    [SLOTS.edition, pack({ ...edition, strings: { SW: Object.fromEntries(groups) } })],
    [SLOTS.book, pack(text)],
    [SLOTS.pictures, pictures.join(" ")],
  ]);
  // One pass, so that a title cannot name another slot.
  return player.replace(new RegExp([...parts.keys()].join("|"), "g"), (slot) => parts.get(slot) ?? slot);
}
