import { attempt } from "../../platform/notify.ts";
import { isBook } from "../../play/world/book-flag.ts";
import { reader } from "../windows.ts";

/** A player may read a book but not leaf through its journal, which shows them no page. Opening it opens the reader. */
export function registerBookJournals(): void {
  Hooks.on("renderJournalEntrySheet", (sheet) => {
    const journal = sheet.document;
    if (!isBook(journal) || journal.pages.some((page) => page.testUserPermission(game.user, "OBSERVER"))) return;
    if (journal.testUserPermission(game.user, "OBSERVER")) return;
    void attempt(async () => {
      await reader(journal);
      await sheet.close({ animate: false });
    });
  });
}
