import { cache } from "../../odds/cache.ts";
import { endingsOf } from "../../odds/endings.ts";
import { testOdds } from "../../odds/test-odds.ts";
import { BLOW_DICE, finalBlow } from "../../rules/final-blow.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { throwsOf } from "../marks/dice.ts";
import type { Game } from "../story/place.ts";
import type { AwaitedThrow, ThrowResult } from "../story/throws.ts";

export interface Likely {
  readonly chance: number;
  readonly result: ThrowResult;
}

const FACES = Array.from({ length: BLOW_DICE.faces }, (_, index) => index + 1);

function resultsOf({ book, options }: Game, dice: AwaitedThrow): Likely[] {
  const rules = RULESETS[book.rules];
  if (dice.kind === "dice") return throwsOf(dice).map(({ chance, faces }) => ({ chance, result: { faces } }));
  if (dice.kind === "blow") {
    const throws = FACES.flatMap((first) => FACES.map((second) => [first, second]));
    const fates = new Map<string, Likely>();
    for (const faces of throws) {
      const { fate } = finalBlow(faces, dice.weapon, dice.protection);
      fates.set(fate, { chance: (fates.get(fate)?.chance ?? 0) + 1 / throws.length, result: { faces } });
    }
    return [...fates.values()];
  }
  if ("foe" in dice)
    return endingsOf(rules, dice.hero, dice.foe, options).map(({ chance, a, b }) => ({
      chance,
      result: { sides: [a, b] },
    }));
  const { outcomes } = testOdds(rules, dice.hero, dice.difficulty, options);
  return rules.outcomes
    .map((outcome) => ({ chance: outcomes[outcome], result: { sides: [{ outcome, total: 0 }] } }))
    .filter(({ chance }) => chance > 0);
}

export function nameOfThrow(dice: AwaitedThrow): string {
  if (dice.kind === "dice") return `${dice.count}d${dice.faces}`;
  if (dice.kind === "blow") return `${dice.weapon} ${dice.protection}`;
  return `${dice.hero.dice} ${dice.hero.keep} ${"foe" in dice ? `${dice.foe.dice} ${dice.foe.keep}` : dice.difficulty}`;
}

/** Every way that a throw can fall with no will spent, worked out once for each kind of throw. */
export function resultTable(game: Game): (dice: AwaitedThrow) => readonly Likely[] {
  const known = cache<Likely[]>(Infinity);
  return (dice) => known(nameOfThrow(dice), () => resultsOf(game, dice));
}
