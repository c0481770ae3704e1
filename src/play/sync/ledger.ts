// Foundry has no transaction across documents. So a card says what each actor owes, and an actor takes a payment and
// its receipt in one update. Paying again changes nothing, and whoever is the writer can finish what another began.
import type { Character } from "../../documents/actor.ts";
import { isFromNewerFormat } from "../../documents/format-guard.ts";
import type { Account } from "../../rules/card.ts";
import { shifted } from "../../rules/change.ts";
import type { Condition } from "../../rules/conditions.ts";
import { Refusal } from "../../rules/refusal.ts";
import { cardsUnder, isOwingMessage, type OwingMessage } from "../world/card-index.ts";
import { isClosed } from "../world/cards.ts";
import { characterAt, combatantsOf } from "../world/characters.ts";
import { receiptFor } from "../world/means.ts";
import { writerFor, writerOfActor } from "./election.ts";
import { write } from "./write.ts";

const owingMessages = (): OwingMessage[] =>
  cardsUnder("owing")
    .filter(isOwingMessage)
    .filter(({ system }) => !isFromNewerFormat(system));

/** An actor that no longer exists owes nothing. */
export function isPaid(card: string | null, account: Account): boolean {
  const actor = characterAt(account.actor);
  return !actor || receiptFor(actor, card, account.id)?.will === account.will;
}

export async function setConditions(
  actor: Character,
  gains: readonly Condition[],
  sheds: readonly Condition[],
): Promise<void> {
  for (const status of [...gains, ...sheds]) {
    const active = gains.includes(status);
    if (actor.has(status) !== active) await actor.toggleStatusEffect(status, { active, overlay: status === "dead" });
  }
}

/** Takes an item's JSON, whose id tells whether it has been added already. */
export async function addItem(actor: Character, json: string): Promise<void> {
  const data = CONFIG.Item.documentClass.fromJSON(json).toObject();
  if (!actor.items.has(data._id ?? "")) await actor.createEmbeddedDocuments("Item", [data], { keepId: true });
}

/** The parts of a change that are other documents. Each can be done twice, so they go before the receipt. */
async function applyEmbeddedChanges(actor: Character, account: Account): Promise<void> {
  const { gains, sheds, defeated, level, progress, newItem } = account;
  await setConditions(actor, gains, sheds);
  for (const combatant of defeated === null ? [] : combatantsOf(actor)) {
    if (combatant.defeated !== defeated && combatant.isOwner) await combatant.update({ defeated });
  }
  if (newItem) await addItem(actor, newItem);
  const item = actor.items.get(account.item);
  if (level !== null) await item?.update({ system: { level } });
  if (progress !== null) await item?.update({ system: { progress } });
}

function isStillOwed({ card, account }: { card: string; account: string }): boolean {
  const message = game.messages.get(card);
  return isOwingMessage(message) && message.system.owed.some(({ id }) => id === account);
}

async function pay(actor: Character, card: string, account: Account): Promise<void> {
  const receipt = receiptFor(actor, card, account.id);
  if (!receipt) await applyEmbeddedChanges(actor, account);
  const { will, endurance, wealth, advances, receipts } = actor.system;
  const others = receipts.filter((other) => other !== receipt && isStillOwed(other));
  // Only the will of an account can change after it is first paid: moves add to it and undoing takes from it.
  const once = !receipt && {
    ...(account.endurance !== 0 && { endurance: { value: shifted(endurance, account.endurance) } }),
    ...(account.wealth !== 0 && { wealth: wealth + account.wealth }),
    ...(account.advances !== 0 && { advances: advances + account.advances }),
    ...(account.recovered !== null && { recovered: account.recovered }),
    ...(account.treated !== null && { treated: account.treated }),
  };
  const system = {
    ...once,
    will: { value: shifted(will, account.will - (receipt?.will ?? 0)) },
    receipts: [...others, { card, account: account.id, will: account.will }],
  };
  await write<unknown>(() => actor.update({ system }));
}

/** Pays what this client may of a card's accounts, and strikes them off once the card is closed and all are paid. */
export async function applyOwed(message: OwingMessage): Promise<void> {
  const { owed } = message.system.toObject();
  for (const account of owed) {
    const actor = characterAt(account.actor);
    if (actor && writerOfActor(actor)?.isSelf && !isPaid(message.id, account))
      await pay(actor, message.id ?? "", account);
  }
  const closed = !message.is("test") || isClosed(message);
  const done = owed.length > 0 && closed && owed.every((account) => isPaid(message.id, account));
  if (done && writerFor(message.author, [])?.isSelf) {
    await write<unknown>(() =>
      message.update({ system: message.is("test") ? { owed: [], settled: true } : { owed: [] } }),
    );
  }
}

/** Finishes every commit that was cut off. One that cannot be finished does not hold up the rest. */
export async function reconcile(): Promise<void> {
  for (const message of owingMessages()) await applyOwed(message).catch((error: unknown) => console.warn(error));
}

/** Spending more while a payment is outstanding could spend the same point twice. */
export function requireNothingOwed(actors: readonly string[]): void {
  const owing = (message: OwingMessage) =>
    message.system.owed.some((account) => actors.includes(account.actor) && !isPaid(message.id, account));
  if (owingMessages().some(owing)) throw new Refusal("writeFailed");
}
