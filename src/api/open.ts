// Windows. Those that most evenings never need are fetched when they are first opened.
import { requireGM } from "../play/characters.ts";
import { PartyTable } from "../ui/party/party-table.ts";

/** The GM's table of every hero. */
export async function party(): Promise<void> {
  requireGM();
  await PartyTable.open("secret");
}

/** The same table, set to ask for rolls. */
export async function request(): Promise<void> {
  requireGM();
  await PartyTable.open("ask");
}
