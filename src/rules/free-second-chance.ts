import { NO_MEANS } from "./abilities.ts";
import type { Card } from "./card.ts";
import { fold } from "./fold.ts";
import { judge } from "./judge.ts";
import { hasSecondChance, makeMove } from "./moves.ts";
import { isPending, ofSide } from "./test-state.ts";

/**
 * The card with a second chance waiting for its dice, for the first side that accepts by itself and has one; null if
 * none has. One that the GM took back is not taken again, and under the Hidden Hand it does not wait for a release.
 */
export function beginFreeSecondChance(card: Card): Card | null {
  if (card.settled || card.log.some(isPending) || !card.sides.some(({ acceptsAlone }) => acceptsAlone)) return null;
  const position = fold(card);
  const verdicts = judge(card, position);
  const side = card.sides.findIndex(
    ({ acceptsAlone }, at) =>
      acceptsAlone &&
      ofSide(verdicts, at).outcome !== null &&
      hasSecondChance(card, position, at) &&
      !card.log.some((line) => line.kind === "secondChance" && line.side === at),
  );
  return side < 0 ? null : makeMove({ ...card, released: true }, side, { move: "secondChance" }, NO_MEANS);
}
