import { DEFAULT_OPTIONS, type RuleOptions } from "../../rules/options.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { canEndWell, type Contents, contentsOf } from "../contents.ts";
import { excerpt, type Finding, type Report, reportTo } from "../findings.ts";
import { isFightSpell, targetsOf } from "../marks/kinds.ts";
import type { Mark } from "../marks/mark.ts";
import { type Book, marksIn } from "../model.ts";
import type { ReadBook } from "../read/draft.ts";
import { withoutRepeats } from "../repeats.ts";
import { checkDifficulties } from "./difficulty.ts";
import { components, reachable } from "./graph.ts";
import { nameChecker } from "./names.ts";
import { checkArms, checkMistyped } from "./slips.ts";
import { startOf, type Ways, waysOf } from "./ways.ts";

function checkSection(book: Book, { section, choices, foes, ending, endings }: Contents, report: Report): void {
  const fights = choices.some(({ verb }) => verb === "fight");
  if (endings.length === 0 && choices.every(isFightSpell)) report("deadEnd", section.line);
  if (ending && choices.length > 0) report("choiceAfterEnding", section.line);
  if (fights !== foes.length > 0) report(fights ? "fightWithoutFoe" : "foeWithoutFight", section.line);
  if (!fights && choices.some(isFightSpell)) report("spellWithoutFight", section.line);
  if (RULESETS[book.rules].magic !== "spell" && choices.some(({ verb }) => verb === "cast"))
    report("spellNotKaboom", section.line);
  checkArms(section, report);
  checkMistyped(section, report);
}

/** A broken link is taken to be the way out that its author meant, and is reported as broken instead. */
function checkLoops(book: Book, ways: Ways, findings: Finding[]): void {
  const isBroken = (mark: Mark) => targetsOf(mark).some((id) => !contentsOf(book).has(id));
  const order = new Map([...contentsOf(book).values()].map((here, index) => [here, index]));
  for (const group of components(startOf(book), ways)) {
    const members = new Set(group);
    const closed = (here: Contents) =>
      here.endings.length === 0 &&
      !here.choices.some(isBroken) &&
      ways(here).length > 0 &&
      ways(here).every((to) => members.has(to));
    const canKill = group.some(({ foes }) => foes.some(({ deadly }) => deadly));
    if (canKill || !group.every(closed)) continue;
    const sections = group.toSorted((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0)).map(({ section }) => section);
    const [first] = sections;
    const details = { count: sections.length, sections: excerpt(sections.map(({ id }) => id).join(", ")) };
    if (first) reportTo(findings, first.id)("endlessLoop", first.line, details);
  }
}

/** All that is wrong with a book that can be seen without a hero, in order of line. */
export function checkBook(book: Book, options: RuleOptions = DEFAULT_OPTIONS): Finding[] {
  const findings: Finding[] = [];
  const contents = contentsOf(book);
  const all = [...contents.values()];
  const ways = waysOf(book);
  const reached = reachable(startOf(book), ways);
  const checkNames = nameChecker(book);

  for (const section of book.sections) {
    const report = reportTo(findings, section.id);
    const here = contents.get(section.id);
    if (here?.section !== section) report("duplicate", section.line);
    else {
      if (!reached.has(here)) report("unreachable", section.line);
      checkSection(book, here, report);
    }
    const broken = new Set<string>();
    for (const { mark, line } of marksIn(section.blocks)) {
      for (const to of targetsOf(mark)) {
        if (contents.has(to) || broken.has(to)) continue;
        broken.add(to);
        report("brokenLink", line, { to });
      }
      checkNames(mark, line, report);
    }
  }

  checkLoops(book, ways, findings);
  checkDifficulties(book, options, findings);
  if (all.some(({ endings }) => endings.length > 0) && ![...reached].some(canEndWell)) {
    reportTo(findings, "")("noGoodEnding", 0);
  }
  return findings.sort((a, b) => a.line - b.line);
}

/** A book that was just read, with the check's findings among its reader's: one for each cause, in order of line. */
export const withCheck = ({ book, findings }: ReadBook, options?: RuleOptions): ReadBook => ({
  book,
  findings: withoutRepeats(findings.concat(checkBook(book, options)).sort((a, b) => a.line - b.line)),
});
