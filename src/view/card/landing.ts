// The order in which a round's dice land: line by line, a foe's all at once and a hero's one at a time.
import type { Line } from "../../rules/board/round.ts";
import { fold } from "../../rules/fold.ts";
import { isPending } from "../../rules/test-state.ts";

/** How far a line had got when this client last showed it. */
export interface Shown {
  readonly sides: readonly boolean[];
  /** The number of entries in its log whose dice had fallen. */
  readonly entries: number;
  readonly blow: boolean;
}

export const NOT_SHOWN: Shown = { sides: [], entries: 0, blow: false };

export const shownOf = ({ sides, log, settlement }: Line): Shown => ({
  sides: sides.map(({ faces }) => faces.length > 0),
  entries: log.some(isPending) ? log.findIndex(isPending) : log.length,
  blow: settlement.blow.faces.length > 0,
});

/** The step at which each of a line's dice lands; 0 for one that is already down. */
export interface Schedule {
  readonly sides: readonly { readonly dice: readonly number[]; readonly kaboom: number }[];
  readonly blow: readonly number[];
  /** The steps at which its turn comes, and at which its result is told. `end` is 0 if it has nothing new. */
  readonly start: number;
  readonly end: number;
}

/** `isHero` says which sides are slow. `start` is the step at which the line before ends. */
export function scheduleOf(line: Line, before: Shown, isHero: (side: number) => boolean, start: number): Schedule {
  const { hands } = fold(line);
  const sides = hands.map(({ dice }) => ({ dice: dice.map(() => 0), kaboom: 0 }));
  let step = start;
  const foesFirst = hands.map((_, side) => side).sort((a, b) => Number(isHero(a)) - Number(isHero(b)));
  for (const entry of [-1, ...line.log.keys()]) {
    for (const side of foesFirst) {
      const [hand, steps] = [hands[side], sides[side]];
      const isNew = entry < 0 ? !before.sides[side] : entry >= before.entries && (line.log[entry]?.throws ?? 0) > 0;
      const fresh = isNew ? (hand?.dice.flatMap(({ touched }, die) => (touched === entry ? [die] : [])) ?? []) : [];
      if (!steps || fresh.length === 0) continue;
      if (!isHero(side)) step++;
      for (const die of fresh) steps.dice[die] = isHero(side) ? ++step : step;
      if (entry < 0 && line.sides[side]?.kaboom !== null) steps.kaboom = isHero(side) ? ++step : step;
    }
  }
  const blow = line.settlement.blow.faces.map(() => (before.blow ? 0 : ++step));
  return { sides, blow, start, end: step > start ? step + 1 : 0 };
}
