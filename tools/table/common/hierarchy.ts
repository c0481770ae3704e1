// Source: types common/documents/*, each class's `metadata`.
import { dataIn, type Data } from "./objects.ts";

/** The field, of `game` or of the parent document, that holds each kind of document. */
export const COLLECTIONS = {
  ActiveEffect: "effects",
  Actor: "actors",
  Adventure: "adventures",
  ChatMessage: "messages",
  Combat: "combats",
  Combatant: "combatants",
  Folder: "folders",
  Item: "items",
  JournalEntry: "journal",
  JournalEntryPage: "pages",
  Macro: "macros",
  RollTable: "tables",
  Scene: "scenes",
  Setting: "settings",
  TableResult: "results",
  Token: "tokens",
  User: "users",
} as const;

export type DocumentName = keyof typeof COLLECTIONS;

export const isDocumentName = (name: unknown): name is DocumentName =>
  typeof name === "string" && Object.hasOwn(COLLECTIONS, name);

const EMBEDDED: Partial<Record<DocumentName, DocumentName[]>> = {
  Actor: ["Item", "ActiveEffect"],
  Combat: ["Combatant"],
  Item: ["ActiveEffect"],
  JournalEntry: ["JournalEntryPage"],
  RollTable: ["TableResult"],
  Scene: ["Token"],
};

export const embeddedIn = (name: DocumentName): DocumentName[] => EMBEDDED[name] ?? [];

/** The documents of a world, in the order that they are prepared. */
export const WORLD_DOCUMENTS = [
  "Setting",
  "User",
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "JournalEntry",
  "Macro",
  "RollTable",
  "ChatMessage",
] as const satisfies DocumentName[];

/** Visits a document's source and that of everything embedded in it. */
export function walkSource(name: DocumentName, source: Data, visit: (name: DocumentName, source: Data) => void): void {
  visit(name, source);
  for (const child of embeddedIn(name)) {
    for (const entry of dataIn(source[COLLECTIONS[child]])) walkSource(child, entry, visit);
  }
}
