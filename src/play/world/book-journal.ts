// A gamebook is an ordinary journal, read afresh whenever its author changes it.
import { indexing } from "../../book/contents.ts";
import type { Book } from "../../book/model.ts";
import type { ParsedBook } from "../../book/read/draft.ts";
import { type Page, readingPages } from "../../book/read/journal.ts";
import { allAtOnce, mapInSteps, type Steps } from "../../book/steps.ts";
import { inSlices } from "../../platform/slices.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { Refusal } from "../../rules/refusal.ts";
import { isBook } from "./book-flag.ts";

export type Journal = JournalEntry.Implementation;

const readings = new WeakMap<Journal, { name: string; pages: readonly Page[]; reading: ParsedBook }>();

const textPagesOf = (journal: Journal) =>
  journal.pages.filter(({ type }) => type === "text").sort((a, b) => a.sort - b.sort);

function plainPage(page: JournalEntryPage.Implementation): Page {
  const section: unknown = foundry.utils.getProperty(page, `flags.${SYSTEM_ID}.section`);
  return {
    id: page.id ?? undefined,
    name: page.name,
    html: page.text.content ?? "",
    section: typeof section === "string" ? section : undefined,
  };
}

export const pagesOf = (journal: Journal): Page[] => textPagesOf(journal).map(plainPage);

const isSamePage = (a: Page, b: Page | undefined): boolean =>
  a.id === b?.id && a.name === b?.name && a.html === b.html && a.section === b.section;

function* reading(journal: Journal): Steps<ParsedBook> {
  const pages = yield* mapInSteps(textPagesOf(journal), plainPage);
  const [name, known] = [journal.name, readings.get(journal)];
  const isCurrent = known?.name === name && known.pages.length === pages.length;
  if (isCurrent && pages.every((page, index) => isSamePage(page, known.pages[index]))) return known.reading;
  const parsed = yield* readingPages(pages, name);
  if (parsed.book) yield* indexing(parsed.book);
  readings.set(journal, { name, pages, reading: parsed });
  return parsed;
}

/** The same object for as long as the journal is unchanged. A long book blocks the page unless it is preloaded. */
export const readJournal = (journal: Journal): ParsedBook => allAtOnce(reading(journal));

const preloads = new WeakMap<Journal, Promise<ParsedBook>>();

/** Reads a journal a little at a time, so that `readJournal` then has its answer ready. */
export function preloadJournal(journal: Journal): Promise<ParsedBook> {
  const read = () => inSlices(reading(journal));
  const preload = preloads.get(journal)?.then(read, read) ?? read();
  preloads.set(journal, preload);
  return preload;
}

export function bookIn(journal: Journal): Book {
  const { book } = readJournal(journal);
  if (!book) throw new Refusal("noSuchBook");
  return book;
}

/** False for a world's journal that has been deleted. */
export const stillExists = (journal: Journal): boolean => Boolean(journal.pack) || game.journal.has(journal.id ?? "");

/** Takes a journal or its UUID, in the world or a compendium. */
export async function requireJournal(given: unknown): Promise<Journal> {
  const journal: unknown = typeof given === "string" ? await fromUuid(given).catch(() => null) : given;
  if (!(journal instanceof JournalEntry)) throw new Refusal("noSuchBook");
  await preloadJournal(journal);
  return journal;
}

/** The books that this user may read: the world's, then those that come with the system. */
export async function shelf(): Promise<Journal[]> {
  const pack = game.packs.get(`${SYSTEM_ID}.books`);
  const packed: unknown[] = pack?.testUserPermission(game.user, "LIMITED") ? await pack.getDocuments() : [];
  const own = game.journal.filter((journal) => journal.testUserPermission(game.user, "LIMITED"));
  const bundled = packed.filter((journal) => journal instanceof JournalEntry);
  return [...own, ...bundled.sort((a, b) => a.name.localeCompare(b.name))].filter(isBook);
}
