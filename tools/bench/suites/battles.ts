import { finish, forecast } from "../../../src/odds/battle/forecast.ts";
import { battleOf, type SoldierQuery } from "../../../src/odds/battle/query.ts";
import type { RulesetId } from "../../../src/rules/ruleset.ts";
import type { Case, Suite } from "../suite.ts";

const ABILITIES = [{ effect: "raise" }, { effect: "rerollOne" }] as const;

const fourAgainstSix = (ruleset: RulesetId, dice: number, foe: SoldierQuery) =>
  battleOf({
    ruleset,
    a: Array<SoldierQuery>(4).fill({ dice, endurance: 12, hero: true, will: 6, abilities: ABILITIES }),
    b: Array<SoldierQuery>(6).fill(foe),
  });

const whole = (name: string, ...battle: Parameters<typeof fourAgainstSix>): Case => ({
  name,
  budgetMs: 200,
  ours: async () => () => finish(forecast(fourAgainstSix(...battle))).withWill.chance,
});

export const cases: Suite = [
  whole("Four heroes against six bandits, Best Two", "bestTwo", 3, { dice: 2, endurance: 6 }),
  whole("Four heroes against six bandits, Kaboom", "kaboom", 4, { dice: 3, endurance: 6 }),
  // The nearer to even, the more battles it takes to reach the margin.
  whole("An even four against six, Best Two", "bestTwo", 3, { dice: 3, endurance: 9 }),
  whole("An even four against six, Kaboom", "kaboom", 4, { dice: 4, endurance: 8 }),
  {
    // The board stops between steps once a slice has run for 6 ms. The first step is the longest, as nothing is known.
    // The target is two frames.
    name: "The first step of a forecast",
    budgetMs: 33,
    ours: async () => () => Number(forecast(fourAgainstSix("kaboom", 4, { dice: 4, endurance: 8 })).next().done),
  },
];
