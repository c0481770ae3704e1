import { Refusal } from "./refusal.ts";
import {
  affectedSide,
  isMove,
  isPending,
  requireOpen,
  stands,
  type Taker,
  type TestState,
  withLog,
} from "./test-state.ts";

/** Index of the move that a side's player may take back, or null. Undoing a throw would be a free reroll. */
export function undoable(state: TestState, side: number): number | null {
  if (state.settled || state.hideDifficulty || state.hiddenHand) return null;
  const index = state.log.findLastIndex((line) => isMove(line) && stands(line));
  const last = state.log[index];
  return last?.side === side && last.throws === 0 ? index : null;
}

/** Whether the GM can take an entry back. A paid first throw can be cancelled only before its dice fall. */
export function canTakeBack(state: TestState, index: number): boolean {
  const line = state.log[index];
  return line !== undefined && !state.settled && ((isMove(line) && stands(line)) || isPending(line));
}

/** Takes back a move, and with it the later moves on the same dice, since they built on it. */
export function takeBack<S extends TestState>(state: S, index: number, takenBack: Taker): S {
  requireOpen(state);
  const first = state.log[index];
  if (!first || !canTakeBack(state, index)) throw new Refusal("cannotUndo");
  const log = state.log.map((line, at) => {
    const builtOnIt = at > index && isMove(line) && stands(line) && affectedSide(line) === affectedSide(first);
    return at === index || builtOnIt ? { ...line, takenBack } : line;
  });
  // With its first throw cancelled, a test has no dice and nothing more can come of it.
  return { ...withLog(state, log), settled: first.kind === "attempt" };
}

export function undo<S extends TestState>(state: S, side: number): S {
  requireOpen(state);
  const index = undoable(state, side);
  if (index === null) throw new Refusal("cannotUndo");
  return takeBack(state, index, "player");
}
