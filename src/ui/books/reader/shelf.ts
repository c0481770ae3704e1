import type { Book } from "../../../book/model.ts";
import { isPictureSource } from "../../../book/pictures.ts";
import { suits } from "../../../book/story/transitions.ts";
import type { Character } from "../../../documents/actor.ts";
import { t } from "../../../platform/i18n.ts";
import { type Journal, preloadJournal, shelf } from "../../../play/world/book-journal.ts";
import { nameOf, usualCharacter, worldCharacters } from "../../../play/world/characters.ts";
import { readingOf } from "../../../play/world/readings.ts";

const ownHeroes = (): Character[] => worldCharacters().filter((actor) => actor.is("hero") && actor.isOwner);

export const usualReader = (): Character | null => usualCharacter() ?? ownHeroes()[0] ?? null;

/** Why a hero cannot read a book; empty if they can. */
export function whyUnsuited(book: Book, hero: Character): string {
  const { ruleset } = hero.system;
  if (suits(book, ruleset)) return "";
  return t("SW.Reader.otherGameLong", {
    ruleset: t(`SW.Ruleset.${book.rules}`),
    name: nameOf(hero),
    theirs: t(`SW.Ruleset.${ruleset}`),
  });
}

async function bookOnShelf(journal: Journal, hero: Character | null) {
  const { uuid, name } = journal;
  const { book } = await preloadJournal(journal);
  const about = { uuid, name, cover: book && isPictureSource(book.cover) ? book.cover : "" };
  if (book && hero && !suits(book, hero.system.ruleset)) {
    return { ...about, closed: true, detail: t("SW.Reader.otherGame", { ruleset: t(`SW.Ruleset.${book.rules}`) }) };
  }
  const section = hero && readingOf(hero, uuid)?.progress.section;
  return { ...about, detail: section ? t("SW.Reader.continueAt", { section }) : t("SW.Reader.unread") };
}

/** The books that can be read, and the heroes that could read them. */
export async function shelfOf(hero: Character | null) {
  const heroes = [...new Set([...(hero ? [hero] : []), ...ownHeroes()])];
  return {
    heroes: heroes.map((one) => ({ value: one.uuid, label: nameOf(one), selected: one === hero })),
    books: await Promise.all((await shelf()).map((journal) => bookOnShelf(journal, hero))),
  };
}
