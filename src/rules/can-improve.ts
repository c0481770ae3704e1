import { type Ability, type Effect, isTurn, type Means, turnedFace } from "./abilities.ts";
import { facesOf, type Position, throwSize } from "./fold.ts";
import { standingWith } from "./judge.ts";
import { hasSecondChance, obstacle } from "./moves.ts";
import type { Ruleset } from "./ruleset.ts";
import { RULESETS } from "./rulesets.ts";
import { ofSide, type TestState } from "./test-state.ts";

/** A position in which every die thrown has fallen as well as it could. */
interface Dream {
  readonly ours: readonly number[];
  readonly theirs: readonly number[];
  /** How many of our dice, counted from the end, are of the latest throw. */
  readonly latest: number;
}

const tops = (count: number, rules: Ruleset): number[] => Array.from({ length: count }, () => rules.faces);

function luckiest(effect: Effect, dream: Dream, rules: Ruleset): Dream[] {
  const { ours, theirs, latest } = dream;
  if (effect === "hinder") return [{ ...dream, theirs: theirs.with(theirs.indexOf(Math.max(...theirs)), 1) }];
  if (effect === "rerollAll") return [{ ...dream, ours: [...ours.slice(0, -latest), ...tops(latest, rules)] }];
  if (effect === "addDie") {
    return latest < rules.pool.max ? [{ ...dream, ours: [...ours, rules.faces], latest: latest + 1 }] : [];
  }
  // The lowest die has most to gain, but a raise may do more on the best die that can still rise.
  const lowest = ours.indexOf(Math.min(...ours));
  const rising = ours.indexOf(Math.max(...ours.filter((face) => face < rules.faces)));
  return (effect === "raise" && rising >= 0 ? [lowest, rising] : [lowest]).map((die) => ({
    ...dream,
    ours: ours.with(die, isTurn(effect) ? turnedFace(effect, ours, die, rules.faces) : rules.faces),
  }));
}

/** Whether some run of moves, with luck, would turn a side's loss into a draw or better, or its draw into a win. */
export function canImprove(state: TestState, position: Position, side: number, means: Means): boolean {
  const rules = RULESETS[state.ruleset];
  const pools = position.hands.map(facesOf);
  const now = standingWith(state, side, pools, position.difficulty);
  if (now === null || now === 1) return false;

  const seen = new Set<string>();
  const improves = (dream: Dream, abilities: readonly Ability[], will: number): boolean => {
    const dreamt = pools.map((_, index) => (index === side ? dream.ours : dream.theirs));
    if ((standingWith(state, side, dreamt, position.difficulty) ?? now) > now) return true;
    const key = `${dream.ours.join()}|${dream.theirs.join()}|${abilities.map(({ id }) => id).join()}`;
    if (seen.has(key)) return false;
    seen.add(key);
    return abilities.some((ability, index) => {
      const cheaperTwin = abilities.findIndex(({ effect }) => effect === ability.effect) < index;
      if (cheaperTwin || ability.cost > will) return false;
      const rest = abilities.toSpliced(index, 1);
      return luckiest(ability.effect, dream, rules).some((next) => improves(next, rest, will - ability.cost));
    });
  };

  // A match with no other die becomes possible once one is added.
  const abilities = means.abilities
    .filter((ability) => (obstacle(state, position, side, ability, means.will) ?? "noOtherDie") === "noOtherDie")
    .toSorted((a, b) => a.cost - b.cost);
  const ours = ofSide(pools, side);
  const start = { ours, theirs: pools[1 - side] ?? [], latest: throwSize(ofSide(position.hands, side)) };
  if (!hasSecondChance(state, position, side)) return improves(start, abilities, means.will);
  // The second chance throws as many dice as lie there, so abilities used before it can count twice: leave it open.
  return abilities.length > 0 || improves({ ...start, ours: [...ours, ...tops(ours.length, rules)] }, [], 0);
}
