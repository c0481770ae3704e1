import { isNarrow } from "../rules/exchange.ts";
import type { RuleOptions } from "../rules/options.ts";
import { grade, type Outcome } from "../rules/outcome.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { breaksTies } from "./goal.ts";
import { checkOptions, checkPool, type Pool } from "./input.ts";
import { omenChances } from "./kaboom-results.ts";
import { poolsOf, scoresOf } from "./pools.ts";
import { sumOf, totalsOf } from "./totals.ts";

export interface Result {
  readonly outcome: Outcome;
  readonly total: number;
}

/** A way for an opposed test to end. Its totals stand for all those that a fight treats alike. */
export interface OpposedEnding {
  readonly chance: number;
  readonly a: Result;
  readonly b: Result;
}

/** Wins by the same kind of margin: their weight with the winner's first throw alone, and with a second. */
interface Margin {
  readonly winnerTotal: number;
  readonly loserTotal: number;
  readonly weights: Float64Array;
}

const ending = (chance: number, a: Outcome, aTotal: number, b: Outcome, bTotal: number): OpposedEnding => ({
  chance,
  a: { outcome: a, total: aTotal },
  b: { outcome: b, total: bTotal },
});

/**
 * The endings in which `a` has the higher total, and the chance of equal totals. Whoever does not end ahead has used
 * any second chance. Whoever does has used theirs just when their first throw was no higher than the other's last
 * total, whichever of the two went first.
 */
function wins(rules: Ruleset, a: Pool, b: Pool, options: RuleOptions): { endings: OpposedEnding[]; level: number } {
  const { top, plain, bottom } = omenChances(rules, options);
  const ours = totalsOf(rules.faces, a.dice, a.keep).exactly;
  const theirs = totalsOf(rules.faces, b.dice, b.keep).exactly;
  const theirsTwice = top > 0 ? sumOf(rules.faces, 2 * b.dice) : [];
  const oursTwice = new Float64Array(top > 0 ? 2 * ours.length - 1 : ours.length);
  const margins: (Margin | undefined)[] = [];
  let level = 0;

  for (let loserTotal = 1; loserTotal < Math.max(theirs.length, theirsTwice.length); loserTotal++) {
    const overtaken = top * (ours[loserTotal] ?? 0);
    for (let more = 1; overtaken > 0 && more < ours.length; more++) {
      oursTwice[loserTotal + more] = (oursTwice[loserTotal + more] ?? 0) + overtaken * (ours[more] ?? 0);
    }
    const unlucky = bottom * (theirs[loserTotal] ?? 0);
    const ordinary = plain * (theirs[loserTotal] ?? 0) + top * (theirsTwice[loserTotal] ?? 0);
    if (unlucky + ordinary === 0) continue;
    level += (unlucky + ordinary) * ((plain + bottom) * (ours[loserTotal] ?? 0) + (oursTwice[loserTotal] ?? 0));
    for (let winnerTotal = loserTotal + 1; winnerTotal < oursTwice.length; winnerTotal++) {
      const once = winnerTotal < ours.length ? (ours[winnerTotal] ?? 0) : 0;
      const twice = oursTwice[winnerTotal] ?? 0;
      const kind = (isNarrow(winnerTotal, loserTotal) ? 1 : 0) + (rules.isRout(winnerTotal, loserTotal) ? 2 : 0);
      const { weights } = (margins[kind] ??= { winnerTotal, loserTotal, weights: new Float64Array(4) });
      weights[0] = (weights[0] ?? 0) + once * ordinary;
      weights[1] = (weights[1] ?? 0) + twice * ordinary;
      weights[2] = (weights[2] ?? 0) + once * unlucky;
      weights[3] = (weights[3] ?? 0) + twice * unlucky;
    }
  }

  const endings = margins.flatMap((margin) =>
    (["plain", "bottom"] as const).flatMap((omen, index) => {
      if (!margin) return [];
      const [once = 0, twice = 0] = margin.weights.subarray(2 * index);
      const won = (chance: number, outcome: Outcome) =>
        ending(chance, outcome, margin.winnerTotal, grade(-1, omen), margin.loserTotal);
      return [
        won(top * once, grade(1, "top")),
        won(plain * once + twice, grade(1, "plain")),
        won(bottom * once, grade(1, "bottom")),
      ];
    }),
  );
  return { endings, level };
}

/** Equal totals, decided by the dice themselves. With each total's pools in order, one pass counts every pair. */
function brokenTies(rules: Ruleset, a: Pool, b: Pool, options: RuleOptions): OpposedEnding[] {
  const throwsOf = ({ dice, keep }: Pool, side: number) => {
    const { list, ways } = poolsOf(rules.faces, dice);
    const scores = scoresOf(rules.faces, dice, keep);
    return list.map((faces, at) => ({ side, faces, total: scores[at] ?? 0, ways: ways[at] ?? 0 }));
  };
  const ranked = [...throwsOf(a, 0), ...throwsOf(b, 1)].sort(
    (x, y) => x.total - y.total || rules.breakTie(x.faces, y.faces, options),
  );
  const won = [0, 0];
  let passed = [0, 0];
  let drawn = 0;
  ranked.forEach(({ side, faces, total, ways }, at) => {
    const previous = ranked[at - 1];
    if (previous?.total !== total) passed = [0, 0];
    const equal = previous?.total === total && rules.breakTie(faces, previous.faces, options) === 0 ? previous.ways : 0;
    drawn += ways * equal;
    won[side] = (won[side] ?? 0) + ways * ((passed[1 - side] ?? 0) - equal);
    passed[side] = (passed[side] ?? 0) + ways;
  });
  const throws = rules.faces ** (a.dice + b.dice);
  return [
    ending((won[0] ?? 0) / throws, "success", 1, "failure", 1),
    ending((won[1] ?? 0) / throws, "failure", 1, "success", 1),
    ending(drawn / throws, "draw", 1, "draw", 1),
  ];
}

/** Every way that an opposed test can end with no will spent, second chances being taken when behind or level. */
export function endingsOf(rules: Ruleset, a: Pool, b: Pool, options: RuleOptions): OpposedEnding[] {
  checkPool(rules, a);
  checkPool(rules, b);
  checkOptions(options);
  const { endings, level } = wins(rules, a, b, options);
  const losses = wins(rules, b, a, options).endings.map((lost) => ({ chance: lost.chance, a: lost.b, b: lost.a }));
  const ties = breaksTies(rules, options) ? brokenTies(rules, a, b, options) : [ending(level, "draw", 1, "draw", 1)];
  return [...endings, ...losses, ...ties].filter(({ chance }) => chance > 0);
}
