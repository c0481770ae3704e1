import { DEFAULT_OPTIONS, type RuleOptions } from "../../rules/options.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { type Contents, contentsOf } from "../contents.ts";
import { excerpt, type Finding, type Report, reportTo } from "../findings.ts";
import { isChallenge, targetsOf } from "../marks/kinds.ts";
import type { Mark, Name, Possession } from "../marks/mark.ts";
import { type Book, marksIn } from "../model.ts";
import { checkDifficulties } from "./difficulty.ts";
import { components, reachable } from "./graph.ts";
import { startOf, type Ways, waysOf } from "./ways.ts";

/** The livings that come with the system. A world may add its own, so any other is only queried. */
export const USUAL_LIVINGS = ["sailor", "merchant", "healer", "herder", "smith", "minstrel"];

const needed = (mark: Mark, what: Possession): readonly Name[] =>
  "needs" in mark ? mark.needs.flatMap((need) => (need.what === what && "anyOf" in need ? need.anyOf : [])) : [];

function checkNames(book: Book, mark: Mark, line: number, given: ReadonlySet<string>, report: Report): void {
  const { fixedSkills } = RULESETS[book.rules];
  if (mark.verb === "test" && fixedSkills.length > 0 && !fixedSkills.includes(mark.skill.key)) {
    report("unknownSkill", line, { name: mark.skill.name, known: fixedSkills.join(", ") });
  }
  for (const { key, name } of needed(mark, "living").concat(isChallenge(mark) ? mark.livings : [])) {
    if (!USUAL_LIVINGS.includes(key)) report("unknownLiving", line, { name, known: USUAL_LIVINGS.join(", ") });
  }
  for (const { key, name } of needed(mark, "codeword").concat(mark.verb === "codeword" ? [mark] : [])) {
    if (!given.has(key)) report("codewordNeverGiven", line, { name });
  }
}

function checkSection({ section, choices, foes, ending }: Contents, report: Report): void {
  const fights = choices.some(({ verb }) => verb === "fight");
  if (!ending && choices.length === 0) report("deadEnd", section.line);
  if (ending && choices.length > 0) report("choiceAfterEnding", section.line);
  if (fights !== foes.length > 0) report(fights ? "fightWithoutFoe" : "foeWithoutFight", section.line);
}

/** A broken link is taken to be the way out that its author meant, and is reported as broken instead. */
function checkLoops(book: Book, ways: Ways, findings: Finding[]): void {
  const isBroken = (mark: Mark) => targetsOf(mark).some((id) => !contentsOf(book).has(id));
  const order = new Map([...contentsOf(book).values()].map((here, index) => [here, index]));
  for (const group of components(startOf(book), ways)) {
    const members = new Set(group);
    const closed = (here: Contents) =>
      !here.ending &&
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
  const given = new Set(
    all.flatMap(({ effects }) =>
      effects.flatMap((effect) => (effect.verb === "codeword" && effect.gain ? [effect.key] : [])),
    ),
  );

  for (const section of book.sections) {
    const report = reportTo(findings, section.id);
    const here = contents.get(section.id);
    if (here?.section !== section) report("duplicate", section.line);
    else {
      if (!reached.has(here)) report("unreachable", section.line);
      checkSection(here, report);
    }
    const broken = new Set<string>();
    for (const { mark, line } of marksIn(section.blocks)) {
      for (const to of targetsOf(mark)) {
        if (contents.has(to) || broken.has(to)) continue;
        broken.add(to);
        report("brokenLink", line, { to });
      }
      checkNames(book, mark, line, given, report);
    }
  }

  checkLoops(book, ways, findings);
  checkDifficulties(book, options, findings);
  if (all.some(({ ending }) => ending) && ![...reached].some(({ ending }) => ending === "good")) {
    reportTo(findings, "")("noGoodEnding", 0);
  }
  return findings.sort((a, b) => a.line - b.line);
}
