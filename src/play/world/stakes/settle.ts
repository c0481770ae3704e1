import type { TestMessage } from "../../../documents/message.ts";
import { NO_MEANS } from "../../../rules/abilities.ts";
import type { Account, Card } from "../../../rules/card.ts";
import type { Change } from "../../../rules/change.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { isDue } from "../../../rules/settling.ts";
import { isMove, isOpposed, isPending, requireOpen, stands } from "../../../rules/test-state.ts";
import { cardOf } from "../cards.ts";
import { characterAt } from "../characters.ts";
import { awaitsHelp } from "../helpers.ts";
import { meansOn, willAccounts } from "../means.ts";
import { settlementOf, STAKES } from "./kinds.ts";
import { withFreeSecondChances } from "./second-chances.ts";

export const accountsFor = (purpose: string, changes: readonly Change[]): Account[] =>
  changes.map((change, index) => ({ ...change, id: `${purpose}${index}` })).filter(({ actor }) => actor !== "");

/** Whether one side of an opposed test has been deleted. */
export const hasLostOpponent = (card: Card): boolean =>
  isOpposed(card) && card.sides.some(({ actor }) => actor !== "" && !characterAt(actor));

/** The card closed with no consequence, and with the will that was spent on it returned. */
export function cancelled(card: Card): Card {
  const log = card.log.map((line) => (isMove(line) && stands(line) ? { ...line, takenBack: "gm" as const } : line));
  return { ...card, log, settled: true, owed: willAccounts({ ...card, log }) };
}

/** The card closed as it lies, with its consequences worked out and owed. */
export async function settled(card: Card): Promise<Card> {
  requireOpen(card);
  if (card.stake.kind !== "none" && hasLostOpponent(card)) return cancelled(card);
  if (card.log.some(isPending)) throw new Refusal("movePending");
  const settlement = await settlementOf(card);
  const owed = [...willAccounts(card), ...accountsFor("settle", settlement.changes)];
  return { ...card, settled: true, released: true, settlement, owed };
}

export function waitsForNobody(cardId: string | null, card: Card): boolean {
  // A creature that accepts by itself gives up its will, but is still offered a second chance that the GM took back.
  const means = card.sides.map(({ acceptsAlone, actor }, side) => {
    if (!acceptsAlone) return meansOn(cardId, card, side);
    return actor ? NO_MEANS : null;
  });
  return isDue(card, means) && !awaitsHelp(cardId, card);
}

/** Brings an open card up to date after a change: settles it if nobody is awaited, or else records its will as owed. */
export async function settleIfDue(cardId: string, changed: Card): Promise<Card> {
  const thrown = await withFreeSecondChances(changed);
  const card = STAKES[thrown.stake.kind].releasesItself ? { ...thrown, released: !thrown.log.some(isPending) } : thrown;
  // A card with no stake stays open to moves and undoing until a side accepts it.
  const wanted = card.stake.kind !== "none" || card.sides.some(({ accepted }) => accepted);
  return wanted && waitsForNobody(cardId, card) ? settled(card) : { ...card, owed: willAccounts(card) };
}

/** Whether the other side could still change the result, and has not accepted it. */
export function waitsForOpponent(test: TestMessage, uuid: string): boolean {
  const card = cardOf(test);
  const sides = card.sides.map((side) => (side.actor === uuid ? { ...side, accepted: true } : side));
  return isOpposed(card) && !waitsForNobody(test.id, { ...card, sides });
}
