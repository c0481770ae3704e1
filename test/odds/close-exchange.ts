// The house rule that was weighed and left out: the loser of a close exchange pays only the drain.
import { endingsOf } from "../../src/odds/endings.ts";
import { resolveExchange } from "../../src/rules/exchange.ts";
import { kaboom } from "../../src/rules/kaboom.ts";
import { DEFAULT_OPTIONS } from "../../src/rules/options.ts";

/** The exact chance and length of a Kaboom fight at 12 endurance. A win by under `ratio` times the total is close. */
export function fightWithCloseRule(dice, against, { ratio = 1, ...house }) {
  const options = { ...DEFAULT_OPTIONS, ...house };
  const pools = [dice, against].map((count) => ({ dice: count, keep: null }));
  const step = ({ a, b }, chance) => {
    const [first, second] = [a, b].map((side) => ({ ...side, endurance: 99, shield: false, hero: false }));
    const lost = resolveExchange(kaboom, options, first, second).map((cost) => cost.lost);
    return { chance, lost, winsLast: a.total > b.total };
  };
  // Endings are grouped by whether they are routs. With "not close" in its place, they are grouped by closeness.
  const isClear = (winner, loser) => winner >= ratio * loser;
  const close = endingsOf({ ...kaboom, isRout: isClear }, ...pools, options).filter(
    ({ a, b }) => a.total !== b.total && !isClear(Math.max(a.total, b.total), Math.min(a.total, b.total)),
  );
  const steps = [
    ...endingsOf(kaboom, ...pools, options).map((ending) => step(ending, ending.chance)),
    ...close.map((ending) => step(ending, -ending.chance)),
    ...close.map((ending) => ({ ...step(ending, ending.chance), lost: [options.drain, options.drain] })),
  ];
  const known = new Map();
  function from(ours, theirs) {
    if (known.has(`${ours} ${theirs}`)) return known.get(`${ours} ${theirs}`);
    const result = { chance: 0, exchanges: 1 };
    for (const { chance, lost, winsLast } of steps) {
      const [a, b] = [ours - lost[0], theirs - lost[1]];
      const then = a > 0 && b > 0 ? from(a, b) : { chance: Number(a > 0 || (b <= 0 && winsLast)), exchanges: 0 };
      result.chance += chance * then.chance;
      result.exchanges += chance * then.exchanges;
    }
    known.set(`${ours} ${theirs}`, result);
    return result;
  }
  return from(12, 12);
}
