// What the check's window does with a book's journal.
import { shuffled, toMarkdown } from "../../../book/export.ts";
import { pagesBySection } from "../../../book/pages.ts";
import { t } from "../../../platform/i18n.ts";
import { bookIn, type Journal, pagesOf } from "../../../play/world/book-journal.ts";
import { skillKey } from "../../../rules/skill-key.ts";

/** The check gives away every path, so it is for those who may leaf through the journal anyway. */
export const mayInspect = (journal: Journal): boolean => journal.testUserPermission(game.user, "OBSERVER");

/** Opens the journal at a section's page. `copy` is 0 for the first page of that name, 1 for the second, and so on. */
export async function openPage(journal: Journal, section: string, copy: number): Promise<void> {
  const { sheet } = journal;
  const options = { force: true, pageId: pagesBySection(pagesOf(journal)).get(section)?.[copy]?.id };
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render(options);
  else sheet?.render(true, options);
}

export function exportBook(journal: Journal, forPrint: boolean): void {
  const book = bookIn(journal);
  const name = skillKey(forPrint ? t("SW.Check.printName", { name: book.title }) : book.title) || "book";
  foundry.utils.saveDataToFile(
    toMarkdown(forPrint ? shuffled(book, Math.random) : book),
    "text/markdown",
    `${name}.md`,
  );
}
