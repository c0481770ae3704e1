// Every way that a throw can end, for each amount of will that the reader may allow for it.
import { MAX_ADVISED_ABILITIES } from "../../odds/advice.ts";
import { cache } from "../../odds/cache.ts";
import { type Ability, actsOnTest, type Means } from "../../rules/abilities.ts";
import { sum } from "../../rules/numbers.ts";
import { remembered } from "../remembered.ts";
import type { Game } from "../story/place.ts";
import type { AwaitedThrow, ThrowResult } from "../story/throws.ts";
import { nameOfThrow, resultTable } from "./results.ts";
import { spreadsWith, WILL_RESULTS } from "./will.ts";

export interface Plan {
  /** The most will that is spent. */
  readonly budget: number;
  /** For each of the throw's ends. */
  readonly chances: readonly number[];
}

export interface ThrowOdds {
  readonly ends: readonly { readonly result: ThrowResult; readonly will: number }[];
  /** Smallest budget first. */
  readonly plans: readonly Plan[];
}

function usable(dice: AwaitedThrow, { abilities, will }: Means): Ability[] {
  if (!("hero" in dice)) return [];
  return abilities.filter((ability) => ability.cost <= will && actsOnTest(ability, dice.hero.skill, "foe" in dice));
}

/** Null where will can be spent and the card knows no best play, as when the dice are added up. */
export type OddsTable = (dice: AwaitedThrow, means: Means) => ThrowOdds | null;

export function oddsTable(game: Game): OddsTable {
  const resultsOf = resultTable(game);
  const [known, spreaders] = [cache<ThrowOdds>(Infinity), cache<ReturnType<typeof spreadsWith>>(Infinity)];
  function oddsOf(dice: AwaitedThrow, means: Means): ThrowOdds | null {
    const abilities = usable(dice, means);
    if (!("hero" in dice) || abilities.length === 0) {
      return known(nameOfThrow(dice), () => ({
        ends: resultsOf(dice).map(({ result }) => ({ result, will: 0 })),
        plans: [{ budget: 0, chances: resultsOf(dice).map(({ chance }) => chance) }],
      }));
    }
    if (dice.hero.keep === null || abilities.length > MAX_ADVISED_ABILITIES) return null;
    const most = Math.min(means.will, sum(abilities.map(({ cost }) => cost)));
    const named = abilities.map(({ effect, cost }) => effect + cost).join();
    return known(`${nameOfThrow(dice)} ${named} ${most}`, () => {
      const spreadOf = spreaders(named, () => spreadsWith(game, abilities));
      const all = Array.from({ length: most + 1 }, (_, budget) => ({ budget, spread: spreadOf(dice, budget) }));
      const spreads = all.filter(({ spread }, at) =>
        spread.some((chance, end) => chance !== (all[at - 1]?.spread[end] ?? 0)),
      );
      const ends = all
        .flatMap(({ budget: will }) => WILL_RESULTS.map((result) => ({ result, will })))
        .map((end, at) => ({ ...end, at }))
        .filter(({ at }) => spreads.some(({ spread }) => spread[at]));
      return {
        ends,
        plans: spreads.map(({ budget, spread }) => ({ budget, chances: ends.map(({ at }) => spread[at] ?? 0) })),
      };
    });
  }

  // A hero's list of abilities seldom changes, and looking a throw up under it saves sorting through them.
  const foundWith = remembered<Means["abilities"], Map<string, ThrowOdds | null>>(() => new Map());
  return (dice, means) => {
    const found = foundWith(means.abilities);
    const name = "hero" in dice ? `${nameOfThrow(dice)} ${dice.hero.skill} ${means.will}` : nameOfThrow(dice);
    let odds = found.get(name);
    if (odds === undefined) found.set(name, (odds = oddsOf(dice, means)));
    return odds;
  };
}
