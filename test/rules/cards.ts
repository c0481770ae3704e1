import fc from "fast-check";
import { expect } from "vitest";
import { EFFECTS, picksDie, usualCost } from "../../src/rules/ability-effects.ts";
import { facesOf, fold } from "../../src/rules/fold.ts";
import { judge } from "../../src/rules/judge.ts";
import { land, legalMoves, makeMove } from "../../src/rules/moves.ts";
import { DEFAULT_OPTIONS } from "../../src/rules/options.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { willSpent } from "../../src/rules/test-state.ts";

export const side = (faces, { keep = 2, kaboom = null } = {}) => ({
  skill: "combat",
  pool: faces.length,
  keep,
  faces,
  kaboom,
  accepted: false,
});

export const d10s = (faces, kaboom = 10) => side(faces, { keep: null, kaboom });

export const card = (ruleset, difficulty, sides, { options = {}, ...rest } = {}) => ({
  ruleset,
  options: { ...DEFAULT_OPTIONS, ...options },
  difficulty,
  hideDifficulty: false,
  hiddenHand: false,
  released: false,
  settled: false,
  sides,
  log: [],
  ...rest,
});

export const bestTwoTest = (faces, difficulty, { keep = 2, ...rest } = {}) =>
  card("bestTwo", difficulty, [side(faces, { keep })], rest);
export const kaboomTest = (faces, kaboom, level, rest = {}) => card("kaboom", level, [d10s(faces, kaboom)], rest);
export const bestTwoDuel = (ours, theirs, rest = {}) => card("bestTwo", null, [side(ours), side(theirs)], rest);
export const kaboomDuel = (ours, theirs) => card("kaboom", null, [ours, theirs]);

export const ability = (effect, rest = {}) => ({
  id: effect,
  name: effect,
  effect,
  cost: usualCost(effect),
  skills: [],
  ...rest,
});
export const means = (will, ...effects) => ({ will, abilities: effects.map((effect) => ability(effect)) });
export const EVERYTHING = means(99, ...EFFECTS);

/** Makes a move, and lands its dice if it throws any. */
export function play(state, name, { die, faces = [], by = 0, using = EVERYTHING } = {}) {
  const move = name === "secondChance" ? { move: name } : { move: "ability", ability: name, die };
  const made = makeMove(state, by, move, using);
  return faces.length > 0 ? land(made, faces) : made;
}

export const lying = (state, at = 0) => facesOf(fold(state).hands[at]);
export const outcomes = (state) => judge(state).map(({ outcome }) => outcome);
export const outcome = (state) => outcomes(state)[0];
export const refusal = (code) => expect.objectContaining({ name: "Refusal", code });
export const left = (state, at, start) => ({ ...start, will: start.will - willSpent(state, at) });

/** Every throw of some dice, each as likely as the next. */
export const throwsOf = (count, faces) =>
  count === 0
    ? [[]]
    : throwsOf(count - 1, faces).flatMap((rest) => Array.from({ length: faces }, (_, face) => [...rest, face + 1]));

export const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;

/** Every state that a move can lead to, each as likely as the next. */
export function resultsOf(state, at, move, using) {
  const made = makeMove(state, at, move, using);
  const { throws } = made.log.at(-1);
  return throws ? throwsOf(throws, RULESETS[state.ruleset].faces).map((faces) => land(made, faces)) : [made];
}

/** The legal moves, on every die. */
export const everyMove = (state, at, using) =>
  legalMoves(state, at, using).flatMap((move) =>
    move.ability && picksDie(using.abilities.find(({ id }) => id === move.ability).effect)
      ? lying(state, at).map((_, die) => ({ ...move, die }))
      : [move],
  );

/** The same for states in which the same moves have been made and the same faces lie. */
export const positionKey = (state) =>
  [
    state.log.map((line) => line.ability?.id ?? line.kind).sort(),
    ...fold(state).hands.flatMap((hand) =>
      [facesOf(hand).slice(0, hand.secondFrom ?? 0), facesOf(hand).slice(hand.secondFrom ?? 0)].map((faces) =>
        faces.sort((a, b) => a - b),
      ),
    ),
  ].join("|");

/** Numbers from 0 up to 1, the same for the same seed. */
export function seeded(seed) {
  let state = seed;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

export const roll = (random, count, faces) => Array.from({ length: count }, () => 1 + Math.floor(random() * faces));

export const anyFaces = (faces, most) =>
  fc.array(fc.noBias(fc.integer({ min: 1, max: faces })), { minLength: 1, maxLength: most });

export const anyMeans = (most, effects = EFFECTS.filter((effect) => effect !== "recover")) =>
  fc
    .tuple(
      fc.nat(9),
      fc.array(fc.tuple(fc.constantFrom(...effects), fc.nat(3)), { minLength: 1, maxLength: most, size: "max" }),
    )
    .map(([will, list]) => ({
      will,
      abilities: list.map(([effect, cost], at) => ability(effect, { id: `a${at}`, cost })),
    }));

/** With raises of 1 to 3. */
export const anyKaboomMeans = (most, effects) =>
  fc
    .tuple(anyMeans(most, effects), fc.array(fc.constantFrom(1, 2, 3, 3), { minLength: most, maxLength: most }))
    .map(([{ will, abilities }, steps]) => ({
      will,
      abilities: abilities.map((one, at) => ({ ...one, step: one.effect === "raise" ? steps[at] : 1 })),
    }));

/** Single and opposed tests in Best Two, with every option, and difficulties within sight of the dice. */
export const anyBestTwoCard = (most) => {
  const anySide = fc
    .tuple(anyFaces(6, most), fc.constantFrom(2, 2, 3, 4))
    .map(([faces, keep]) => side(faces, { keep }));
  return fc
    .tuple(
      anySide,
      fc.option(anySide, { freq: 2 }),
      fc.noBias(fc.integer({ min: -1, max: 7 })),
      fc.boolean(),
      fc.boolean(),
    )
    .map(([ours, theirs, gap, outright, tieBreak]) => {
      const state = card("bestTwo", null, theirs ? [ours, theirs] : [ours], { options: { outright, tieBreak } });
      return theirs ? state : { ...state, difficulty: Math.min(23, Math.max(1, judge(state)[0].total + gap)) };
    });
};

export const anyKaboomCard = (most) => {
  const anySide = (dice) =>
    fc.tuple(anyFaces(10, dice), fc.constantFrom(1, 10, 20)).map(([faces, omen]) => d10s(faces, omen));
  return fc
    .tuple(anySide(most), fc.option(anySide(most + 1), { freq: 2 }), fc.integer({ min: 1, max: 2 * most + 1 }))
    .map(([ours, theirs, level]) => (theirs ? kaboomDuel(ours, theirs) : card("kaboom", level, [ours])));
};
