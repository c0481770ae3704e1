import { checkBook } from "../../../book/check/check.ts";
import { shuffled, toMarkdown } from "../../../book/export.ts";
import type { Finding } from "../../../book/findings.ts";
import { type Page, pagesBySection } from "../../../book/pages.ts";
import type { ParsedBook } from "../../../book/read/draft.ts";
import { t } from "../../../platform/i18n.ts";
import { ruleOptions } from "../../../platform/settings.ts";
import { bookIn, type Journal, pagesOf, readJournal } from "../../../play/world/book-journal.ts";
import { skillKey } from "../../../rules/skill-key.ts";
import type { PlacedFinding } from "./findings.ts";

/** The check gives away every path, so it is for those who may leaf through the journal anyway. */
export const mayInspect = (journal: Journal): boolean => journal.testUserPermission(game.user, "OBSERVER");

export interface Inspection {
  readonly reading: ParsedBook;
  readonly findings: readonly PlacedFinding[];
  readonly pages: ReadonlyMap<string, readonly Page[]>;
}

function placed(findings: readonly Finding[], pages: Inspection["pages"]): PlacedFinding[] {
  const repeats = new Map<string, number>();
  return findings.map((finding) => {
    const { code, section } = finding;
    // A duplicate is found on the later pages of a name, in order.
    const nth = code === "duplicate" ? (repeats.get(section) ?? 0) + 1 : 0;
    if (nth > 0) repeats.set(section, nth);
    return { ...finding, page: pages.get(section)?.[nth]?.id };
  });
}

const inspections = new WeakMap<ParsedBook, Inspection & { rules: string }>();

/** The same object for as long as the journal and the rule options are unchanged. */
export function inspect(journal: Journal): Inspection {
  const [reading, options] = [readJournal(journal), ruleOptions()];
  const [known, rules] = [inspections.get(reading), JSON.stringify(options)];
  if (known?.rules === rules) return known;
  const pages = pagesBySection(pagesOf(journal));
  const found = reading.book ? reading.findings.concat(checkBook(reading.book, options)) : [];
  const inspection = { reading, findings: placed(found, pages), pages, rules };
  inspections.set(reading, inspection);
  return inspection;
}

export async function openPage({ sheet }: Journal, pageId: string | undefined): Promise<void> {
  const options = { force: true, pageId };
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
