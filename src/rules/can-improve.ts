import type { Ability, Means } from "./abilities.ts";
import { effectTarget, type EffectUse, hasStep, isTurn, turnedFace } from "./ability-effects.ts";
import { facesOf, type Position, throwSize } from "./fold.ts";
import { standingWith } from "./judge.ts";
import { abilitiesInReach, allowsOneAbility, hasSecondChance } from "./moves.ts";
import { sum } from "./numbers.ts";
import type { Ruleset } from "./ruleset.ts";
import { RULESETS } from "./rulesets.ts";
import { inStrongestOrder, strongestDie } from "./strongest-order.ts";
import { ofSide, type TestState } from "./test-state.ts";

/** A position in which every die thrown has fallen as well as it could. */
interface BestCase {
  readonly ours: readonly number[];
  readonly theirs: readonly number[];
  /** How many of our dice, counted from the end, are of the latest throw. */
  readonly latest: number;
}

const tops = (count: number, rules: Ruleset): number[] => Array<number>(count).fill(rules.faces);

/** The best that an effect can do, which is nothing where it would do harm. */
function luckiest(use: EffectUse, best: BestCase, rules: Ruleset): BestCase {
  const { effect } = use;
  const { ours, theirs, latest } = best;
  switch (effectTarget(effect)) {
    case "theirHighest":
      return { ...best, theirs: theirs.with(theirs.indexOf(Math.max(...theirs)), 1) };
    case "latestThrow":
      return { ...best, ours: [...ours.slice(0, -latest), ...tops(latest, rules)] };
    case "newDie":
      return latest < rules.pool.max ? { ...best, ours: [...ours, rules.faces], latest: latest + 1 } : best;
    case "chosenDie": {
      const die = strongestDie(effect, ours, rules.faces);
      const face = isTurn(effect) ? turnedFace(use, ours, die, rules.faces) : rules.faces;
      return face > (ours[die] ?? face) ? { ...best, ours: ours.with(die, face) } : best;
    }
    case "noDice":
      return best;
  }
}

/**
 * The faces on which a raise could be best, with `later` abilities to come. The top face can cut a long raise short,
 * so any may be. With low dice to spare, only one that takes it whole, or the highest, for a match to copy.
 */
function facesToRaise(pool: readonly number[], step: number, top: number, later: number): number[] {
  const roomy = pool.filter((face) => face + step <= top);
  if (roomy.length <= later + 1) return [...new Set(pool)];
  return [...new Set([Math.max(...roomy), Math.max(...pool)])].filter((face) => face < top);
}

const everyRaise = (use: EffectUse, best: BestCase, rules: Ruleset, later: number): BestCase[] =>
  facesToRaise(best.ours, use.step ?? 1, rules.faces, later).map((face) => {
    const die = best.ours.indexOf(face);
    return { ...best, ours: best.ours.with(die, turnedFace(use, best.ours, die, rules.faces)) };
  });

/** Whether some run of moves, with luck, would turn a side's loss into a draw or better, or its draw into a win. */
export function canImprove(state: TestState, position: Position, side: number, means: Means): boolean {
  const rules = RULESETS[state.ruleset];
  const pools = position.hands.map(facesOf);
  const now = standingWith(state, side, pools, position.difficulty);
  if (now === null || now === 1) return false;

  const abilities = inStrongestOrder(abilitiesInReach(state, position, side, means));
  const isBetter = (best: BestCase): boolean => {
    const bestPools = pools.map((_, index) => (index === side ? best.ours : best.theirs));
    return (standingWith(state, side, bestPools, position.difficulty) ?? now) > now;
  };
  const hasLongRaise = abilities.some(({ step = 1 }) => step > 1);
  const tried = new Set<string>();
  const after = (ability: Ability, best: BestCase, will: number): BestCase[] => {
    if (!hasLongRaise || !hasStep(ability.effect)) return [luckiest(ability, best, rules)];
    const raised = everyRaise(ability, best, rules, abilities.length - 1 - abilities.indexOf(ability));
    if (raised.length === 1) return raised;
    return raised.filter(({ ours, theirs }) => {
      const key = [ability.id, will, ours.toSorted((a, b) => a - b), theirs].join("|");
      return !tried.has(key) && tried.add(key);
    });
  };
  const improves = (best: BestCase, from: number, will: number): boolean => {
    const ability = abilities[from];
    if (!ability) return isBetter(best);
    const { effect, step, cost } = ability;
    if (cost <= will && after(ability, best, will).some((next) => improves(next, from + 1, will - cost))) return true;
    // The only reason to pass an ability over is to save will, and then its dearer twins go too.
    if (sum(abilities.slice(from).map((later) => later.cost)) <= will) return false;
    return improves(best, abilities.findLastIndex((twin) => twin.effect === effect && twin.step === step) + 1, will);
  };

  const ours = ofSide(pools, side);
  const start = { ours, theirs: pools[1 - side] ?? [], latest: throwSize(ofSide(position.hands, side)) };
  if (!hasSecondChance(state, position, side)) {
    if (!allowsOneAbility(state)) return improves(start, 0, means.will);
    return abilities.some((ability) => after(ability, start, 0).some(isBetter));
  }
  // The second chance throws as many dice as lie there, so abilities used before it can count twice: leave it open.
  return abilities.length > 0 || improves({ ...start, ours: [...ours, ...tops(ours.length, rules)] }, 0, 0);
}
