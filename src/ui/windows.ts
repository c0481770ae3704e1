// Windows that most evenings never need. Each is fetched when it is first opened.
import { requireGM } from "../play/world/characters.ts";
import type { Openers } from "./shared/openers.ts";

async function openParty(purpose: "secret" | "ask"): Promise<void> {
  requireGM();
  await (await import("./party/party-table.ts")).PartyTable.open(purpose);
}

/** The GM's table of every hero. */
export const party = (): Promise<void> => openParty("secret");

/** The same table, set to ask for rolls. */
export const request = (): Promise<void> => openParty("ask");

/** Where the GM types foes, and adds them to a combat: the one given, or else the present one. */
export async function foes(combat?: unknown): Promise<void> {
  requireGM();
  await (await import("./foes/foes-window.ts")).FoesWindow.open(combat instanceof Combat ? combat : undefined);
}

/** The fight board of a combat: the one given, or else the one in the tracker. */
export async function board(combat?: unknown): Promise<void> {
  await (await import("./board/board.ts")).openBoard(combat);
}

/** Where the GM says who plays which hero. */
export async function players(): Promise<void> {
  requireGM();
  await (await import("./adventure/players.ts")).openPlayers();
}

export async function lab(): Promise<void> {
  await (await import("./lab/lab.ts")).openLab();
}

export async function builder(hero?: unknown): Promise<void> {
  await (await import("./builder/builder.ts")).openBuilder(hero);
}

export async function welcome(): Promise<void> {
  await (await import("./welcome/welcome.ts")).openWelcome(openers);
}

/** `book` is a journal or its UUID. With none, or no hero, the reader asks. */
export async function reader(book?: unknown, hero?: unknown): Promise<void> {
  await (await import("./books/reader/reader.ts")).openReader(book, hero);
}

export async function bookImport(): Promise<void> {
  await (await import("./books/author/import.ts")).openImport(openers);
}

export async function bookCheck(book?: unknown): Promise<void> {
  await (await import("./books/author/check.ts")).openCheck(openers, book);
}

const openers: Openers = { builder, reader, bookCheck };
