import { BestTwoRoll } from "../dice/best-two-roll.ts";
import { KaboomRoll } from "../dice/kaboom-roll.ts";
import { battleOdds } from "../odds/battle/query.ts";
import { bestPlayOdds, bestTwoOdds, fightOdds, kaboomOdds } from "../odds/public.ts";
import { localised } from "../platform/i18n.ts";
import { selfCheck } from "../ui/self-check/open.ts";
import * as open from "../ui/windows.ts";
import * as macros from "./macros.ts";
import { read } from "./read.ts";

/** One of the functions of `actions.ts`, without loading that file at start. */
const lazy =
  <Args extends unknown[], Result>(
    pick: (actions: typeof import("./actions.ts")) => (...args: Args) => Promise<Result>,
  ) =>
  async (...args: Args): Promise<Result> =>
    pick(await import("./actions.ts"))(...args);

/** Makes every function of an object give its refusals in the user's language, whether it throws or rejects. */
function localising<T extends Record<string, (...args: never[]) => unknown>>(functions: T): T {
  const wrapped = Object.entries(functions).map(([name, action]): [string, unknown] => [
    name,
    (...args: never[]) => {
      try {
        const result = action(...args);
        return result instanceof Promise ? result.catch((error: unknown) => Promise.reject(localised(error))) : result;
      } catch (error) {
        throw localised(error);
      }
    },
  ]);
  return { ...functions, ...Object.fromEntries(wrapped) };
}

/** `game.system.api`. Macros in people's worlds call these names, so none may be renamed or removed. */
export const api = {
  ...localising({
    read,
    selfCheck,
    test: lazy((actions) => actions.test),
    play: lazy((actions) => actions.play),
    oppose: lazy((actions) => actions.oppose),
    fight: lazy((actions) => actions.fight),
    flee: lazy((actions) => actions.flee),
    cast: lazy((actions) => actions.cast),
    shoot: lazy((actions) => actions.shoot),
    harm: lazy((actions) => actions.harm),
    heal: lazy((actions) => actions.heal),
    creature: lazy((actions) => actions.creature),
    treat: lazy((actions) => actions.treat),
    request: lazy((actions) => actions.request),
    answer: lazy((actions) => actions.answer),
    rest: lazy((actions) => actions.rest),
    recover: lazy((actions) => actions.recover),
    buy: lazy((actions) => actions.buy),
    award: lazy((actions) => actions.award),
    raise: lazy((actions) => actions.raise),
    learn: lazy((actions) => actions.learn),
    show: lazy((actions) => actions.show),
    round: lazy((actions) => actions.round),
    order: lazy((actions) => actions.order),
    yield: lazy((actions) => actions.yieldFight),
  }),
  macros: localising({ ...macros }),
  odds: localising({
    kaboom: kaboomOdds,
    bestTwo: bestTwoOdds,
    bestPlay: bestPlayOdds,
    fight: fightOdds,
    battle: battleOdds,
  }),
  open: localising({ ...open }),
  dice: { KaboomRoll, BestTwoRoll },
};
