// Writing a book into a journal. Foundry has no transactions, so a new draft is written only once the old one is safe.
import type { Book } from "../../book/model.ts";
import { type Page, toPages } from "../../book/pages.ts";
import { carryOver } from "../../book/play.ts";
import { redraft } from "../../book/redraft.ts";
import type { CarriedOver } from "../../book/story/carry-over.ts";
import { t } from "../../platform/i18n.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { Refusal } from "../../rules/refusal.ts";
import { isBook } from "../world/book-flag.ts";
import { bookHero } from "../world/book-hero.ts";
import { bookIn, type Journal, pagesOf, readJournal } from "../world/book-journal.ts";
import { worldCharacters } from "../world/characters.ts";
import { readingOf } from "../world/readings.ts";
import { sendToWriter } from "./send.ts";

export interface Redrafted {
  /** The names of the readers who kept their place, and of those who did not. */
  readonly kept: readonly string[];
  readonly putBack: readonly string[];
  /** Those whose section could be matched only as the likeliest. */
  readonly guessed: readonly string[];
  /** The journal that holds the draft that was replaced. */
  readonly copy: Journal | null;
}

export function requireAuthor(): void {
  if (!JournalEntry.canUserCreate(game.user)) throw new Refusal("cannotCreateJournal");
}

export const worldBooks = (): Journal[] => game.journal.filter(isBook);

/** The copies that new drafts have left. They are not on the shelf, but can be checked and exported. */
export const earlierDrafts = (): Journal[] =>
  game.journal.filter(({ flags }) => flags[SYSTEM_ID]?.replacing !== undefined);

const sortAt = (index: number): number => (index + 1) * CONST.SORT_INTEGER_DENSITY;

const pageData = ({ name, html, section }: Page, index: number) => ({
  name,
  text: { content: html, format: CONST.JOURNAL_ENTRY_PAGE_FORMATS.HTML },
  sort: sortAt(index),
  flags: section === undefined ? {} : { [SYSTEM_ID]: { section } },
});

const newPageData = (page: Page, index: number) => ({ ...pageData(page, index), type: "text" as const });

async function createJournal(data: JournalEntry.CreateData): Promise<Journal> {
  const journal = await JournalEntry.create(data, { keepEmbeddedIds: true });
  if (!journal) throw new Refusal("writeFailed");
  return journal;
}

/** Limited lets a player use the reader, but not open the journal's pages. Only a GM may grant it. */
export function publish(book: Book, forPlayers: boolean): Promise<Journal> {
  requireAuthor();
  return createJournal({
    name: book.title,
    flags: { [SYSTEM_ID]: { book: true } },
    pages: toPages(book).map(newPageData),
    ...(forPlayers && game.user.isGM && { ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED } }),
  });
}

/** The copy left by an import into this journal that was cut off. It is the draft that its readers are still in. */
export const interruptedDraftOf = (journal: Journal): Journal | undefined =>
  game.journal.find(({ isOwner, flags }) => isOwner && flags[SYSTEM_ID]?.replacing === journal.id);

function copyOf(journal: Journal, replacing: string): Promise<Journal> {
  const date = new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "medium", timeStyle: "short" }).format();
  return createJournal({
    name: t("SW.Import.copyName", { name: journal.name, date }),
    folder: journal.folder?.id ?? null,
    flags: { [SYSTEM_ID]: { replacing } },
    pages: journal.toObject().pages,
  });
}

/** Adds, then changes, then removes, so that at no time is a section missing. */
async function writePages(journal: Journal, pages: readonly Page[]): Promise<void> {
  const present = new Map(pagesOf(journal).map((page) => [page.id, page]));
  const added = pages.flatMap((page, index) => (present.has(page.id) ? [] : [newPageData(page, index)]));
  const changed = pages.flatMap((page, index) =>
    page.id && present.has(page.id) ? [{ ...pageData(page, index), _id: page.id }] : [],
  );
  for (const { id } of pages) present.delete(id);
  const removed = [...present.keys()].filter((id) => id !== undefined);

  // A module can veto a write, which then goes missing without an error.
  const created = await journal.createEmbeddedDocuments("JournalEntryPage", added);
  if ((created?.length ?? 0) < added.length) throw new Refusal("writeFailed");
  await journal.updateEmbeddedDocuments("JournalEntryPage", changed);
  await journal.deleteEmbeddedDocuments("JournalEntryPage", removed);
  const written = pagesOf(journal);
  if (written.length !== pages.length || written.some(({ name }, index) => name !== pages[index]?.name))
    throw new Refusal("writeFailed");
}

/** Puts a new draft in a book's journal. If that is cut off, the old draft is in a copy, and doing it again finishes. */
export async function republish(journal: Journal, book: Book, keepCopy: boolean): Promise<Redrafted> {
  requireAuthor();
  if (!journal.isOwner) throw new Refusal("notOwner", { name: journal.name });
  const interrupted = interruptedDraftOf(journal);
  const former = interrupted ?? (await copyOf(journal, journal.id ?? ""));
  // The author may have worked on the journal since it was left half written.
  if (interrupted && keepCopy) await copyOf(journal, "");

  await writePages(journal, redraft(book, pagesOf(former)));
  await journal.update({ name: book.title });
  const { book: formerBook } = readJournal(former);
  const readers = await keepReadersPlaces(journal, formerBook ?? book);

  await (keepCopy ? former.update({ flags: { [SYSTEM_ID]: { replacing: "" } } }) : former.delete());
  return { ...readers, copy: keepCopy ? former : null };
}

/**
 * Call it once a journal holds a new draft. Gives the names of the readers who kept their place, and who did not. A
 * hero that this user does not own is left to find their section by its number.
 */
async function keepReadersPlaces(journal: Journal, former: Book): Promise<Omit<Redrafted, "copy">> {
  const carried = carryOver(bookIn(journal), former);
  const moved = worldCharacters().flatMap((hero) => {
    const reading = hero.isOwner && readingOf(hero, journal.uuid);
    return reading ? [{ hero, step: reading.progress.step, ...carried(reading.progress, bookHero(hero)) }] : [];
  });
  const readers = moved.map(({ hero, step, progress }) => ({ actor: hero.uuid, step, progress }));
  if (readers.length > 0) await sendToWriter({ type: "redraft", book: journal.uuid, readers });
  const names = (fits: (one: CarriedOver) => boolean) => moved.filter(fits).map(({ hero }) => hero.name);
  return {
    kept: names(({ keptPlace, guessed }) => keptPlace && !guessed),
    guessed: names(({ guessed }) => guessed),
    putBack: names(({ keptPlace }) => !keptPlace),
  };
}
