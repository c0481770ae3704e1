import type { Character } from "../../../documents/actor.ts";
import { t } from "../../../platform/i18n.ts";
import { shelf } from "../../../play/world/book-journal.ts";
import { nameOf, usualCharacter, worldCharacters } from "../../../play/world/characters.ts";
import { readingOf } from "../../../play/world/readings.ts";

const ownHeroes = (): Character[] => worldCharacters().filter((actor) => actor.is("hero") && actor.isOwner);

export const usualReader = (): Character | null => usualCharacter() ?? ownHeroes()[0] ?? null;

/** The books that can be read, and the heroes that could read them. */
export async function shelfOf(hero: Character | null) {
  const heroes = [...new Set([...(hero ? [hero] : []), ...ownHeroes()])];
  return {
    heroes: heroes.map((one) => ({ value: one.uuid, label: nameOf(one), selected: one === hero })),
    books: (await shelf()).map(({ uuid, name }) => {
      const section = hero && readingOf(hero, uuid)?.progress.section;
      return { uuid, name, detail: section ? t("SW.Reader.continueAt", { section }) : t("SW.Reader.unread") };
    }),
  };
}
