import { advise } from "../../odds/advice.ts";
import { type Means, NO_MEANS } from "../../rules/abilities.ts";
import { BLOW_DICE } from "../../rules/final-blow.ts";
import { fold } from "../../rules/fold.ts";
import { judge } from "../../rules/judge.ts";
import { hasSecondChance, land, makeMove, type Move } from "../../rules/moves.ts";
import { isSuccess } from "../../rules/outcome.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { isPending, ofSide, type TestState, willSpent } from "../../rules/test-state.ts";
import type { Game } from "../story/place.ts";
import { resultOfTest, rollerFrom, thrownTest } from "../story/test.ts";
import type { AwaitedThrow, ThrowResult } from "../story/throws.ts";

/** The card's best play or, where it names none, the move that most raises the chance. */
function advisedMove(state: TestState, side: number, means: Means): Move | null {
  if (isSuccess(ofSide(judge(state), side).outcome)) return null;
  if (hasSecondChance(state, fold(state), side)) return { move: "secondChance" };
  if (!means.abilities.some(({ cost }) => cost <= means.will)) return null;
  const advice = advise(state, side, means);
  if (advice?.best) return advice.best.move;
  return advice?.moves.filter(({ chance }) => chance > 0).sort((a, b) => b.chance - a.chance)[0]?.move ?? null;
}

/** Throws the dice on a real card, face by face, and follows its advice until it has none. */
export function throwAsAdvised(
  game: Game,
  dice: AwaitedThrow,
  means: Means,
  random: () => number,
): { result: ThrowResult; will: number } {
  const rules = RULESETS[game.book.rules];
  const roll = rollerFrom(random);
  if (dice.kind === "dice") return { result: { faces: roll(dice.count, dice.faces) }, will: 0 };
  if (dice.kind === "blow") return { result: { faces: roll(BLOW_DICE.count, BLOW_DICE.faces) }, will: 0 };

  let state = thrownTest(game, dice, roll);
  for (let side = 0; side < state.sides.length; side++) {
    const left = side === 0 ? { ...means, will: means.will - willSpent(state, 0) } : NO_MEANS;
    const move = advisedMove(state, side, left);
    if (!move) continue;
    state = makeMove(state, side, move, left);
    const pending = state.log.find(isPending);
    if (pending) state = land(state, roll(pending.throws, rules.faces));
    // After any move, both sides think again.
    side = -1;
  }
  return { result: resultOfTest(state), will: willSpent(state, 0) };
}
