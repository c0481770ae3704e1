import { BestTwoRoll } from "../dice/best-two-roll.ts";
import { KaboomRoll } from "../dice/kaboom-roll.ts";
import { bestPlayOdds, bestTwoOdds, fightOdds, kaboomOdds } from "../odds/public.ts";
import { localised } from "../platform/i18n.ts";
import * as open from "../ui/windows.ts";
import * as macros from "./macros.ts";
import { play, read } from "./play.ts";
import { cast, fight, flee, oppose, request, test, treat } from "./tests.ts";
import { award, buy, learn, raise, recover, rest, yieldFight } from "./upkeep.ts";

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
  ...localising({ test, read, play, oppose, fight, flee, cast, treat, request }),
  ...localising({ rest, recover, buy, award, raise, learn, yield: yieldFight }),
  macros: localising({ ...macros }),
  odds: localising({ kaboom: kaboomOdds, bestTwo: bestTwoOdds, bestPlay: bestPlayOdds, fight: fightOdds }),
  open: localising({ ...open }),
  dice: { KaboomRoll, BestTwoRoll },
};
