import { resolveExchange } from "../rules/exchange.ts";
import type { RuleOptions } from "../rules/options.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { chancesOf } from "./chance.ts";
import { endingsOf } from "./endings.ts";
import { AMOUNT_RANGE, checkPool, flagInput, type Pool, wholeInput } from "./input.ts";

export interface Fighter extends Pool {
  readonly endurance: number;
  readonly shield: boolean;
  readonly hero: boolean;
}

export interface FightChances {
  /** The first fighter is left standing. */
  readonly chance: number;
  /** The second is. */
  readonly against: number;
  readonly neither: number;
  /** The mean number of exchanges. */
  readonly exchanges: number;
}

type End = "chance" | "against" | "neither";

/** What an exchange can do to the fighters' endurance. */
interface Step {
  chance: number;
  /** The part of that chance in which the first fighter loses the exchange. */
  beaten: number;
  readonly costA: number;
  readonly costB: number;
  /** How the fight ends if this takes both to 0. */
  readonly ifBothFall: End;
}

/** A long run of bad luck is too unlikely for a double, but must not pass for impossible. */
const BARELY_POSSIBLE = 1e-300;

function stepsOf(rules: Ruleset, a: Fighter, b: Fighter, options: RuleOptions): Step[] {
  const steps = new Map<string, Step>();
  for (const ending of endingsOf(rules, a, b, options)) {
    const costs = (endurance: number) =>
      resolveExchange(
        rules,
        options,
        { ...ending.a, endurance, shield: a.shield, hero: a.hero, drained: false },
        { ...ending.b, endurance, shield: b.shield, hero: b.hero, drained: false },
      );
    const [{ lost: costA }, { lost: costB }] = costs(Infinity);
    const [lastA, lastB] = costs(1);
    const ifBothFall = lastA.out ? (lastB.out ? "neither" : "against") : "chance";
    const key = `${costA} ${costB} ${ifBothFall}`;
    const step = steps.get(key) ?? { chance: 0, beaten: 0, costA, costB, ifBothFall };
    step.chance += ending.chance;
    if (lastA.beaten) step.beaten += ending.chance;
    steps.set(key, step);
  }
  return [...steps.values()];
}

export function checkFighter(rules: Ruleset, fighter: Fighter): void {
  wholeInput("endurance", fighter.endurance, { ...AMOUNT_RANGE, min: 1 });
  flagInput("shield", fighter.shield);
  flagInput("hero", fighter.hero);
  checkPool(rules, fighter);
}

/** One against one, to the end, with second chances taken and no will spent. */
export const fightChances = (rules: Ruleset, a: Fighter, b: Fighter, options: RuleOptions): FightChances =>
  duel(rules, a, b, options).chances;

/** `beaten` is the chance that the first fighter ends open to a final blow. */
export function duel(rules: Ruleset, a: Fighter, b: Fighter, options: RuleOptions) {
  checkFighter(rules, a);
  checkFighter(rules, b);
  const steps = stepsOf(rules, a, b, options);
  const ends = { chance: 0, against: 0, neither: 0 };
  let exchanges = 0;
  let beaten = 0;

  // The chance that an exchange starts at each pair of endurances. Every exchange costs something, so one pass does.
  const width = b.endurance + 1;
  const reached = new Float64Array((a.endurance + 1) * width).fill(1, -1);
  for (let at = reached.length - 1; at > width; at--) {
    const here = reached[at];
    if (!here) continue;
    exchanges += here;
    for (const step of steps) {
      const chance = Math.max(here * step.chance, BARELY_POSSIBLE);
      const leftA = Math.floor(at / width) - step.costA;
      const leftB = (at % width) - step.costB;
      if (leftA > 0 && leftB > 0) reached[leftA * width + leftB] = (reached[leftA * width + leftB] ?? 0) + chance;
      else ends[leftA > 0 ? "chance" : leftB > 0 ? "against" : step.ifBothFall] += chance;
      if (leftA <= 0) beaten += here * step.beaten;
    }
  }
  return { chances: { ...chancesOf(ends), exchanges }, beaten };
}
