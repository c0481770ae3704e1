// How a test of the best dice ends when will is spent on it as the card advises, worked out over every throw.
import { bestPlay } from "../../odds/best-play.ts";
import { cache } from "../../odds/cache.ts";
import { aheadOf, beating, breaksTies, type Goal } from "../../odds/goal.ts";
import { poolsOf } from "../../odds/pools.ts";
import type { Ability } from "../../rules/abilities.ts";
import { effectTarget, isTurn, turnedFace } from "../../rules/ability-effects.ts";
import { clamp } from "../../rules/numbers.ts";
import { grade, type Standing } from "../../rules/outcome.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { score } from "../../rules/score.ts";
import type { Game } from "../story/place.ts";
import type { TestThrow } from "../story/test.ts";
import type { ThrowResult } from "../story/throws.ts";

/** The hero's standing, and their lead as far as an exchange can tell: a shield counts at a lead of one. */
const ENDS: readonly (readonly [Standing, number])[] = [
  [-1, -2],
  [-1, -1],
  [0, 0],
  [1, 1],
  [1, 2],
  [-1, 0],
  [1, 0],
];
const SOME_TOTAL = 10;

export const WILL_RESULTS: readonly ThrowResult[] = ENDS.map(([standing, lead]) => ({
  sides: [
    { outcome: grade(standing, "plain"), total: SOME_TOTAL + lead },
    { outcome: grade(standing > 0 ? -1 : standing < 0 ? 1 : 0, "plain"), total: SOME_TOTAL },
  ],
}));

/** The chance of each of `WILL_RESULTS` with no will spent, then of each with 1 spent, and so on. */
export type Spread = Float64Array;

/** Adds some share of a spread to another, as it is after `cost` more will. */
function mix(into: Spread, from: Spread, share: number, cost: number): void {
  const shift = cost * ENDS.length;
  for (let at = 0; at < from.length; at++) into[at + shift] = (into[at + shift] ?? 0) + share * (from[at] ?? 0);
}

const CERTAIN = ENDS.map((_, end) => Float64Array.from(ENDS, (__, at) => Number(at === end)));
const spreadFor = (will: number): Spread => new Float64Array((will + 1) * ENDS.length);

/** For one set of abilities, gives a throw's spread when at most `budget` will may be spent on it. */
export function spreadsWith(game: Game, abilities: readonly Ability[]): (dice: TestThrow, budget: number) => Spread {
  const { options } = game;
  const rules = RULESETS[game.book.rules];
  const known = cache<Spread>(Infinity);
  const faceList = Array.from({ length: rules.faces }, (_, at) => at + 1);

  function spreadOf(dice: TestThrow, budget: number): Spread {
    const { keep } = dice.hero;
    const theirKeep = "foe" in dice ? dice.foe.keep : null;

    function ended(faces: readonly number[], goal: Goal): Spread {
      const total = score(faces, keep);
      const lead =
        "foe" in dice
          ? clamp(total - score(goal.theirs, theirKeep), { min: -2, max: 2 })
          : goal.isMet(total, faces)
            ? 2
            : -2;
      const standing = Math.sign(lead || rules.breakTie(faces, goal.theirs, options));
      return CERTAIN[ENDS.findIndex((end) => end[0] === standing && end[1] === lead)] ?? spreadFor(0);
    }

    function keyOf(goal: Goal, left: readonly Ability[], will: number): string {
      const theirs = left.some(({ effect }) => effectTarget(effect) === "theirHighest") ? goal.theirs.join("") : "";
      return `${keep} ${goal.key} ${theirs} ${left.map((one) => abilities.indexOf(one)).join()} ${will}`;
    }

    function thrown(count: number, goal: Goal, left: readonly Ability[], will: number): Spread {
      return known(`${count} dice ${keyOf(goal, left, will)}`, () => {
        const [{ list, ways }, spread] = [poolsOf(rules.faces, count), spreadFor(will)];
        list.forEach((faces, at) =>
          mix(spread, played(faces, goal, left, will), (ways[at] ?? 0) / rules.faces ** count, 0),
        );
        return spread;
      });
    }

    function afterMove(
      ability: Ability,
      die: number,
      faces: readonly number[],
      goal: Goal,
      left: readonly Ability[],
      will: number,
    ): Spread[] {
      const next = (pool: readonly number[], aim = goal) =>
        played(
          pool.toSorted((a, b) => a - b),
          aim,
          left,
          will,
        );
      const target = effectTarget(ability.effect);
      if (isTurn(ability.effect)) return [next(faces.with(die, turnedFace(ability, faces, die, rules.faces)))];
      if (target === "theirHighest") return goal.hindered().map((aim) => next(faces, aim));
      if (target === "latestThrow") return [thrown(faces.length, goal, left, will)];
      return faceList.map((face) => next(target === "newDie" ? [...faces, face] : faces.with(die, face)));
    }

    function played(faces: readonly number[], goal: Goal, unused: readonly Ability[], will: number): Spread {
      const left = unused.filter(({ cost }) => cost <= will);
      if (left.length === 0 || goal.isMet(score(faces, keep), faces)) return ended(faces, goal);
      return known(`${faces.join("")} ${keyOf(goal, left, will)}`, () => {
        const { ability, die = 0 } = bestPlay({ rules, goal, faces, keep, will, abilities: left });
        if (!ability) return ended(faces, goal);
        const spreads = afterMove(
          ability,
          die,
          faces,
          goal,
          left.filter((one) => one !== ability),
          will - ability.cost,
        );
        const spread = spreadFor(will);
        for (const next of spreads) mix(spread, next, 1 / spreads.length, ability.cost);
        return spread;
      });
    }

    if (!("foe" in dice)) return thrown(dice.hero.dice, beating(rules, options, dice.difficulty), abilities, budget);
    const [{ list, ways }, spread] = [poolsOf(rules.faces, dice.foe.dice), spreadFor(budget)];
    // Unless ties are broken, only the foe's kept dice and the next, which a hindrance can bring in, make a difference.
    const mattering = breaksTies(rules, options) ? dice.foe.dice : (theirKeep ?? dice.foe.dice) + 1;
    list.forEach((theirs, at) => {
      const goal = aheadOf(rules, options, theirs.slice(-mattering), theirKeep);
      mix(spread, thrown(dice.hero.dice, goal, abilities, budget), (ways[at] ?? 0) / rules.faces ** dice.foe.dice, 0);
    });
    return spread;
  }
  return spreadOf;
}
