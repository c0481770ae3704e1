import { NO_MEANS } from "../../src/rules/abilities.ts";
import { resolveExchange } from "../../src/rules/exchange.ts";
import { judge } from "../../src/rules/judge.ts";
import { land, legalMoves, makeMove } from "../../src/rules/moves.ts";
import { card, roll, side } from "./cards.ts";

/** Throws an opposed test through the real rules. Each side takes its second chance as soon as it is offered. */
export function throwOpposed(rules, options, pools, random) {
  const kaboomFaces = rules.kaboomFaces(options);
  const sides = pools.map(({ dice, keep }) =>
    side(roll(random, dice, rules.faces), { keep, kaboom: kaboomFaces && roll(random, 1, kaboomFaces)[0] }),
  );
  let state = card(rules.id, null, sides, { options });
  for (const at of kaboomFaces ? [0, 1, 0] : []) {
    const [move] = legalMoves(state, at, NO_MEANS);
    if (move) state = land(makeMove(state, at, move, NO_MEANS), roll(random, pools[at].dice, rules.faces));
  }
  return judge(state);
}

/** One exchange, which lowers the fighters' endurance. */
export function exchange(rules, options, fighters, random, { extra = [0, 0], drained = [false, false] } = {}) {
  const pools = fighters.map(({ dice, keep }, at) => ({ dice: dice + extra[at], keep }));
  const [a, b] = throwOpposed(rules, options, pools, random).map((verdict, at) => ({
    ...fighters[at],
    ...verdict,
    drained: drained[at],
  }));
  const tolls = resolveExchange(rules, options, a, b);
  for (const at of [0, 1]) fighters[at].endurance -= tolls[at].lost;
  return tolls;
}

export function fight(rules, options, a, b, random) {
  const fighters = [{ ...a }, { ...b }];
  let exchanges = 0;
  for (; exchanges < 1000 && fighters.every(({ endurance }) => endurance > 0); exchanges++) {
    exchange(rules, options, fighters, random);
  }
  return { exchanges, endurance: fighters.map(({ endurance }) => endurance) };
}
