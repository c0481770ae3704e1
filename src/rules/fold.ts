import { effectTarget, isTurn, turnedFace } from "./ability-effects.ts";
import type { Outcome } from "./outcome.ts";
import { RULESETS } from "./rulesets.ts";
import { affectedSide, type Entry, isPending, ofSide, stands, type TestState } from "./test-state.ts";

export interface Die {
  readonly face: number;
  /** The faces that it showed before, oldest first. */
  readonly was: readonly number[];
  readonly origin: "pool" | "added" | "help" | "secondChance";
  /** Index in the log of the last entry that threw or turned it; −1 for an untouched first throw. */
  readonly touched: number;
}

/** One side's dice as they now lie. */
export interface Hand {
  readonly dice: readonly Die[];
  /** Index of the first die of the second chance; null until that is taken. */
  readonly secondFrom: number | null;
}

export interface Position {
  readonly hands: readonly Hand[];
  readonly difficulty: number | null;
  readonly ruling: Outcome | null;
}

export const facesOf = (hand: Hand): number[] => hand.dice.map(({ face }) => face);

/** The size of the latest throw: what `rerollAll` throws again, and what the pool's limit applies to. */
export const throwSize = (hand: Hand): number => hand.dice.length - (hand.secondFrom ?? 0);

const thrown = (faces: readonly number[], origin: Die["origin"], touched: number): Die[] =>
  faces.map((face) => ({ face, was: [], origin, touched }));

function showing(hand: Hand, from: number, faces: readonly number[], touched: number): Hand {
  const dice = hand.dice.map((die, index) => {
    const face = faces[index - from];
    return face === undefined ? die : { ...die, face, was: [...die.was, die.face], touched };
  });
  return { ...hand, dice };
}

function afterMove(hand: Hand, line: Entry, index: number, dieFaces: number): Hand {
  if (line.kind === "attempt") return { ...hand, dice: thrown(line.faces, "pool", index) };
  if (line.kind === "secondChance") {
    return { dice: [...hand.dice, ...thrown(line.faces, "secondChance", index)], secondFrom: hand.dice.length };
  }
  if (line.kind === "help") return { ...hand, dice: [...hand.dice, ...thrown(line.faces, "help", index)] };
  if (!line.ability) return hand;
  const { effect } = line.ability;
  switch (effectTarget(effect)) {
    case "newDie":
      return { ...hand, dice: [...hand.dice, ...thrown(line.faces, "added", index)] };
    case "latestThrow":
      return showing(hand, hand.secondFrom ?? 0, line.faces, index);
    case "chosenDie":
    case "theirHighest": {
      if (line.die === null) return hand;
      const faces = isTurn(effect) ? [turnedFace(line.ability, facesOf(hand), line.die, dieFaces)] : line.faces;
      return showing(hand, line.die, faces, index);
    }
    case "noDice":
      return hand;
  }
}

/** Replays a test's history. Moves that were taken back, or still wait for their dice, change nothing. */
export function fold(state: TestState): Position {
  const hands = state.sides.map((side): Hand => ({ dice: thrown(side.faces, "pool", -1), secondFrom: null }));
  let { difficulty } = state;
  let ruling: Outcome | null = null;
  for (const [index, line] of state.log.entries()) {
    if (!stands(line) || isPending(line)) continue;
    if (line.kind === "difficulty") difficulty = line.difficulty;
    else if (line.kind === "ruling") ruling = line.outcome;
    else {
      const side = affectedSide(line);
      hands[side] = afterMove(ofSide(hands, side), line, index, RULESETS[state.ruleset].faces);
    }
  }
  return { hands, difficulty, ruling };
}
