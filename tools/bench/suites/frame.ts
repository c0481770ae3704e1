import { advise } from "../../../src/odds/advice.ts";
import { fightChances } from "../../../src/odds/fight.ts";
import { groupChance } from "../../../src/odds/group.ts";
import { helpOdds } from "../../../src/odds/help.ts";
import { testOdds } from "../../../src/odds/test-odds.ts";
import type { Means } from "../../../src/rules/abilities.ts";
import { type AbilityEffect, usualCost } from "../../../src/rules/ability-effects.ts";
import { canImprove } from "../../../src/rules/can-improve.ts";
import { fold } from "../../../src/rules/fold.ts";
import { helpMatters } from "../../../src/rules/help.ts";
import { kaboom } from "../../../src/rules/kaboom.ts";
import { sum } from "../../../src/rules/numbers.ts";
import { DEFAULT_OPTIONS } from "../../../src/rules/options.ts";
import type { RulesetId } from "../../../src/rules/ruleset.ts";
import type { Side, TestState } from "../../../src/rules/test-state.ts";
import type { Case, Suite } from "../suite.ts";

const SINGLE: AbilityEffect[] = ["raise", "rerollOne", "addDie", "rerollAll", "match", "flip", "maximise"];

const meansOf = (will: number, effects: readonly AbilityEffect[]): Means => ({
  will,
  abilities: effects.map((effect, at) => ({ id: `${at}`, name: effect, effect, cost: usualCost(effect), skills: [] })),
});

const side = (faces: number[], keep: number | null, kaboomFace: number | null = null): Side => ({
  skill: "combat",
  pool: faces.length,
  keep,
  faces,
  kaboom: kaboomFace,
  accepted: false,
});

const card = (ruleset: RulesetId, difficulty: number | null, ...sides: Side[]): TestState => ({
  ruleset,
  options: DEFAULT_OPTIONS,
  difficulty,
  hideDifficulty: false,
  hiddenHand: false,
  released: false,
  settled: false,
  sides,
  log: [],
});

/** All that a card can show: every button, every die of every picker, and the best play. */
function allAdvice(state: TestState, means: Means): number {
  const advice = advise(state, 0, means);
  if (!advice || advice.tooMany) throw new Error("The card has no advice to measure.");
  const perDie = means.abilities.flatMap(({ id }) => advice.dieChances(id));
  return sum(advice.moves.map(({ chance }) => chance)) + sum(perDie) + (advice.best?.chance ?? 0);
}

const inAFrame = (name: string, work: () => number): Case => ({ name, budgetMs: 16, ours: async () => work });

const hard = meansOf(12, [...SINGLE, "addDie"]);
const withHinder = meansOf(12, [...SINGLE, "hinder"]);
const dozen = meansOf(30, [...SINGLE, "raise", "raise", "match", "flip", "addDie"]);
const fifty = Array.from({ length: 50 }, (_, die) => (die % 7) + 1);
const fiftyDice = { dice: 50, keep: null };
const giant = { ...fiftyDice, endurance: 24, shield: true, hero: false };
const hopeless = card("kaboom", null, side(fifty.slice(2), null, 7), side(fifty.map(() => 10).with(0, 9), null, 7));
const withoutRerollAll = meansOf(14, [
  ...SINGLE.toSpliced(3, 1),
  "hinder",
  "raise",
  "raise",
  "match",
  "flip",
  "addDie",
]);

const longRaises = {
  ...withoutRerollAll,
  abilities: withoutRerollAll.abilities.map((ability) => ({ ...ability, step: ability.effect === "raise" ? 3 : 1 })),
};

export const cases: Suite = [
  inAFrame("Hard card, best two against 11", () => allAdvice(card("bestTwo", 11, side([1, 2, 3, 4], 2)), hard)),
  inAFrame("Hard card, best four against 23", () => allAdvice(card("bestTwo", 23, side([1, 2, 3, 4], 4)), hard)),
  inAFrame("Opposed card, with hinder", () =>
    allAdvice(card("bestTwo", null, side([1, 2, 3, 4], 2), side([6, 5, 3, 2], 2)), withHinder),
  ),
  inAFrame("Kaboom dialog, 50 dice", () => testOdds(kaboom, fiftyDice, 46, DEFAULT_OPTIONS).chance),
  inAFrame("Kaboom card, 50 dice, 12 abilities", () => allAdvice(card("kaboom", 50, side(fifty, null, 20)), dozen)),
  inAFrame("Settling a hopeless card, 48 dice, 12 abilities", () =>
    Number(canImprove(hopeless, fold(hopeless), 0, withoutRerollAll)),
  ),
  inAFrame("Settling a hopeless card, with three raises of 3", () =>
    Number(canImprove(hopeless, fold(hopeless), 0, longRaises)),
  ),
  inAFrame("Help, on a Kaboom card of 49 dice", () => {
    const state = card("kaboom", 50, side(fifty.slice(1), null, 20));
    return Number(helpMatters(state, 0, dozen)) + (helpOdds(state, 0)?.chance ?? 0);
  }),
  inAFrame("Group of eight, 5 to 12 dice each", () => {
    const chances = [5, 6, 7, 8, 9, 10, 11, 12].map(
      (dice) => testOdds(kaboom, { dice, keep: null }, 8, DEFAULT_OPTIONS).chance,
    );
    return groupChance("half", chances);
  }),
  {
    name: "Kaboom fight, 50 dice a side",
    ours: async () => () => fightChances(kaboom, giant, giant, DEFAULT_OPTIONS).chance,
  },
  {
    name: "10,000 cards of a new hero",
    ours: async () => () => {
      const means = meansOf(6, ["rerollOne", "raise"]);
      let answer = 0;
      for (let turn = 0; turn < 10_000; turn++) {
        const faces = [1, 6, 36].map((place) => (Math.floor(turn / place) % 6) + 1);
        answer += advise(card("bestTwo", 5 + (turn % 7), side(faces, 2)), 0, means)?.best?.chance ?? 0;
      }
      return answer;
    },
  },
];
