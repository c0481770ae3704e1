// Apart from `book-journal.ts`, so that the script at start loads no parser to ask this.
import { SYSTEM_ID } from "../../platform/system.ts";

export const isBook = ({ flags }: JournalEntry.Implementation): boolean => flags[SYSTEM_ID]?.book === true;
