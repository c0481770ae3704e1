// Foundry has no transaction across documents. So a card says what each actor owes, and an actor takes a payment and
// its receipt in one update. Paying again changes nothing, and whoever is the writer can finish what another began.
import type { Character } from "../../documents/actor.ts";
import { isFromNewerFormat } from "../../documents/format-guard.ts";
import type { Account } from "../../rules/card.ts";
import type { EntrySource, Maximums } from "../../rules/history.ts";
import { Refusal } from "../../rules/refusal.ts";
import { cardsUnder, isOwingMessage, type OwingMessage } from "../world/card-index.ts";
import { isClosed } from "../world/cards.ts";
import { characterAt, figuresOf, historyOf } from "../world/characters.ts";
import { afterPaying, afterRefunding, type Balance, isUpToDate, type Receipt, receiptIn } from "./accounts.ts";
import { writerFor, writerOfActor } from "./election.ts";
import { applyEmbeddedChanges } from "./embedded-changes.ts";
import { write } from "./write.ts";

const owingMessages = (): OwingMessage[] =>
  cardsUnder("owing")
    .filter(isOwingMessage)
    .filter(({ system }) => !isFromNewerFormat(system));

const isOpen = (message: OwingMessage): boolean =>
  message.is("test") ? !isClosed(message) : "settled" in message.system && !message.system.settled;

/** An actor that no longer exists owes nothing. */
export function isPaid(message: OwingMessage, account: Account, open = isOpen(message)): boolean {
  const actor = characterAt(account.actor);
  return !actor || isUpToDate(receiptIn(actor.system.receipts, message.id, account.id), account, open);
}

function sourceOf(message: OwingMessage): EntrySource {
  const card = message.id ?? "";
  if (message.is("deed")) return { card, title: `SW.Deed.${message.system.kind}`, subject: message.system.subject };
  if (message.is("round")) return { card, title: "SW.Round.named", subject: String(message.system.number) };
  const { stake, sides } = message.system;
  if (stake.kind === "none") return { card, title: "SW.Card.testOf", subject: sides[0]?.skillName ?? "" };
  return { card, title: `SW.Stake.${stake.kind}`, subject: stake.name };
}

const balanceOf = (actor: Character): Balance => ({
  figures: figuresOf(actor),
  receipts: actor.system._source.receipts,
  history: historyOf(actor),
});

const maximumsOf = ({ system }: Character): Maximums => ({ endurance: system.endurance.max, will: system.will.max });

/** A receipt is kept while its account could be paid again, or its will returned. */
function isNeeded({ card, account, refundable }: Receipt): boolean {
  const message = game.messages.get(card);
  return refundable || (isOwingMessage(message) && message.system.owed.some(({ id }) => id === account));
}

async function store(actor: Character, { figures, receipts, history }: Balance): Promise<void> {
  const { endurance, will, ...others } = figures;
  const system = { ...others, endurance: { value: endurance }, will: { value: will }, receipts, history };
  await write<unknown>(() => actor.update({ system }));
}

async function pay(actor: Character, message: OwingMessage, owed: readonly Account[]): Promise<void> {
  const accounts = owed.filter((account) => account.actor === actor.uuid && !isPaid(message, account));
  if (accounts.length === 0) return;
  // These go before the receipt, since they can be done again if the receipt is never written.
  for (const account of accounts) {
    if (!receiptIn(actor.system.receipts, message.id, account.id)) await applyEmbeddedChanges(actor, account);
  }
  const balance = balanceOf(actor);
  const kept = balance.receipts.filter((receipt) => receipt.card === message.id || isNeeded(receipt));
  const debt = { source: sourceOf(message), accounts, isOpen: isOpen(message) };
  await store(actor, afterPaying({ ...balance, receipts: kept }, debt, maximumsOf(actor)));
}

const ourActors = (uuids: readonly string[]): Character[] =>
  [...new Set(uuids)].flatMap((uuid) => characterAt(uuid) ?? []).filter((actor) => writerOfActor(actor)?.isSelf);

/** Pays what this client may of a card's accounts, and clears them once the card is closed and all are paid. */
export async function applyOwed(message: OwingMessage): Promise<void> {
  const { owed } = message.system.toObject();
  const payments = ourActors(owed.map(({ actor }) => actor)).map((actor) => pay(actor, message, owed));
  // Every payment must end before a failure is passed on, or the next job could start beside one.
  await Promise.allSettled(payments);
  await Promise.all(payments);
  const done = owed.length > 0 && !isOpen(message) && owed.every((account) => isPaid(message, account));
  if (done && game.messages.has(message.id ?? "") && writerFor(message.author, [])?.isSelf) {
    await write<unknown>(() =>
      message.update({ system: message.is("test") ? { owed: [], settled: true } : { owed: [] } }),
    );
  }
}

const refundsDue = (receipts: readonly Receipt[]): Receipt[] =>
  receipts.filter(({ card, refundable }) => refundable && !game.messages.has(card));

/** Returns the will that these actors spent on open cards that have been deleted. */
export async function refundDeleted(uuids: readonly string[]): Promise<void> {
  for (const actor of ourActors(uuids)) {
    const balance = balanceOf(actor);
    const due = refundsDue(balance.receipts);
    if (due.length > 0) await store(actor, afterRefunding(balance, due, maximumsOf(actor)));
  }
}

/** Finishes every commit that was cut off. One that cannot be finished does not hold up the rest. */
export async function reconcile(): Promise<void> {
  for (const message of owingMessages()) await applyOwed(message).catch((error: unknown) => console.warn(error));
}

/** Whether this client has a payment to finish, or will to return to one of these actors. */
export function hasUnfinishedPayments(uuids: readonly string[]): boolean {
  const isUnfinished = (message: OwingMessage) => {
    const unpaid = message.system.owed.filter((account) => !isPaid(message, account)).map(({ actor }) => actor);
    const canClear = unpaid.length === 0 && !isOpen(message) && writerFor(message.author, [])?.isSelf;
    return canClear || ourActors(unpaid).length > 0;
  };
  return (
    owingMessages().some(isUnfinished) || ourActors(uuids).some(({ system }) => refundsDue(system.receipts).length > 0)
  );
}

/** Spending more while a payment is outstanding could spend the same point twice. */
export function requireNothingOwed(actors: readonly string[]): void {
  const owing = (message: OwingMessage) =>
    message.system.owed.some((account) => actors.includes(account.actor) && !isPaid(message, account));
  if (owingMessages().some(owing)) throw new Refusal("writeFailed");
}
