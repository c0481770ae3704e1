import { type Forecast, forecast, type Steps, withoutWill } from "./forecast.ts";
import type { Battle, Soldier } from "./soldier.ts";

const MOST_FOES = 50;
/** One foe more or fewer moves the chance by much more than this, so the search can be rough. */
const ROUGH_MARGIN = 0.05;

/** How many of `foe`, beside the battle's other foes, bring the first side's chance nearest to even with no will spent. */
export function* fairFight(battle: Battle, foe: Soldier): Steps<Forecast & { readonly count: number }> {
  const against = (count: number): Battle => ({ ...battle, b: [...battle.b, ...Array<Soldier>(count).fill(foe)] });
  // The answer is one of these two. The first is known to be won more often than not, and the second not.
  let easy = { count: 0, chance: Infinity };
  let hard: typeof easy | undefined;
  while (hard ? hard.count - easy.count > 1 : easy.count < MOST_FOES) {
    const count = hard ? (easy.count + hard.count) >> 1 : Math.min(MOST_FOES, 2 * easy.count || battle.a.length);
    const { chance } = yield* withoutWill(against(count), ROUGH_MARGIN);
    if (chance > 0.5) easy = { count, chance };
    else hard = { count, chance };
  }
  const { count } = hard && 0.5 - hard.chance < easy.chance - 0.5 ? hard : easy;
  return { ...(yield* forecast(against(count))), count };
}
