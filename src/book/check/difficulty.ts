import type { RuleOptions } from "../../rules/options.ts";
import { canBeat, poolSize } from "../../rules/pool.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { canEndWell, contentsOf } from "../contents.ts";
import { type Finding, reportTo } from "../findings.ts";
import { targetsOf } from "../marks/kinds.ts";
import type { CastMark, Mark, RitualMark, TestMark } from "../marks/mark.ts";
import { type Book, marksIn } from "../model.ts";
import { reachable, reversedGraph } from "./graph.ts";
import { startOf, type Ways, waysOf } from "./ways.ts";

type Trial = TestMark | RitualMark | CastMark;

const isTrial = (mark: Mark): mark is Trial => "difficulty" in mark;

function canPass(rules: Ruleset, options: RuleOptions, trial: Trial, level: number, living: boolean): boolean {
  const dice = poolSize(rules, { level, living, bonus: trial.bonus, forced: true });
  return canBeat(rules, { dice, keep: rules.keep(null) }, trial.difficulty, options);
}

const needsLiving = (mark: Mark): boolean =>
  "needs" in mark && mark.needs.some(({ what, unless }) => what === "living" && !unless);

/**
 * Tests that no mortal can beat, and those that bar every way to a good ending for a beginner: a hero with the least
 * level in the skills tested, no living that helps, and no will to spend.
 */
export function checkDifficulties(book: Book, options: RuleOptions, findings: Finding[]): void {
  const rules = RULESETS[book.rules];
  const { min, max } = rules.levels.mortal;
  const all = [...contentsOf(book).values()];
  const good = all.filter(canEndWell);
  const stopsBeginner = (mark: Mark) => isTrial(mark) && !canPass(rules, options, mark, min, false);
  const leadingToGood = (ways: Ways) => reachable(good, reversedGraph(all, ways));

  const anyone = waysOf(book, (mark) => (needsLiving(mark) ? [] : targetsOf(mark)));
  const beginner = waysOf(book, (mark) =>
    needsLiving(mark) ? [] : isTrial(mark) && stopsBeginner(mark) ? targetsOf(mark).slice(1) : targetsOf(mark),
  );
  const within = reachable(startOf(book), beginner);
  const hopeful = good.some((ending) => within.has(ending)) ? null : leadingToGood(anyone);

  for (const here of all) {
    const report = reportTo(findings, here.section.id);
    for (const { mark, line } of marksIn(here.section.blocks)) {
      if (!isTrial(mark)) continue;
      const details = { name: mark.verb === "test" ? mark.skill.name : mark.name, difficulty: mark.difficulty };
      const beyond = contentsOf(book).get(mark.pass);
      const bars = beyond && hopeful?.has(beyond) && within.has(here) && !within.has(beyond) && !needsLiving(mark);
      if (!canPass(rules, options, mark, max, mark.livings.length > 0)) report("unbeatable", line, details);
      else if (bars && stopsBeginner(mark)) report("shutsOutBeginner", line, details);
    }
  }
}
