import type { Character } from "../../documents/actor.ts";
import type { TestMessage } from "../../documents/message.ts";
import type { Card } from "../../rules/card.ts";
import { pause } from "../../rules/moves.ts";
import { Refusal } from "../../rules/refusal.ts";
import { cardOf } from "../world/cards.ts";
import { nameOf } from "../world/characters.ts";
import { earlierCards } from "../world/stakes/kinds.ts";
import { settled, waitsForOpponent } from "../world/stakes/settle.ts";
import { commit } from "./commit.ts";

/** Refuses unless an actor's owner could have each of these cards settled by accepting it. */
export function requireSettleable(tests: readonly TestMessage[], actor: Character): void {
  for (const test of tests) {
    if (pause(test.system)) throw new Refusal("testOpen", { name: nameOf(actor) });
    if (!waitsForOpponent(test, actor.uuid)) continue;
    const opponent = test.system.sides.find((side) => side.actor !== actor.uuid)?.name ?? "";
    throw new Refusal("opponentToAnswer", { name: nameOf(actor), opponent });
  }
}

/** Settles, as they lie, the open cards whose consequences must come before a new one. */
export async function settleEarlier(card: Card, actor: Character): Promise<void> {
  const earlier = earlierCards(card, actor);
  requireSettleable(earlier, actor);
  for (const test of earlier) await commit(test, await settled(cardOf(test)));
}
