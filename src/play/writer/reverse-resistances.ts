import type { TestMessage } from "../../documents/message.ts";
import { cardOf } from "../world/cards.ts";
import { awaitedOn, resistanceOf } from "../world/resisting.ts";
import { reversed } from "../world/stakes/reversal.ts";
import { cancelled } from "../world/stakes/settle.ts";
import { commit } from "./commit.ts";

/** Reversing a spell also undoes the tests that its targets made against it. If one cannot be undone, none is. */
export async function reverseResistances(spell: TestMessage): Promise<void> {
  const tests = awaitedOn(spell).flatMap(({ actor }) => resistanceOf(spell, actor) ?? []);
  const undone = tests.map((test) => {
    const card = cardOf(test);
    return { test, card: card.settled ? reversed(test.id ?? "", card) : cancelled(card) };
  });
  for (const { test, card } of undone) await commit(test, { ...card, revision: card.revision + 1 });
}
