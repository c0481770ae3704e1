// The writer's side of the conversation: takes orders, one at a time, and answers them.
import * as v from "valibot";
import type { Character } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { mayHaveMissedChanges, onPacket, sendTo, watchConnection } from "../../platform/socket.ts";
import { Refusal } from "../../rules/refusal.ts";
import { ofSide } from "../../rules/test-state.ts";
import { type CommandOf, PacketSchema, type Received, type WriterReply } from "../sync/commands.ts";
import { actorsChangedBy, writerOf, writerOfActor } from "../sync/election.ts";
import { applyOwed, reconcile, requireNothingOwed } from "../sync/ledger.ts";
import { enqueue, greetArrival, noteIdle, openQueue } from "../sync/queue.ts";
import { write } from "../sync/write.ts";
import { freshCard, testMessageData } from "../world/card-data.ts";
import { characterAt, requireOwned } from "../world/characters.ts";
import { cardForStep, readingsOf } from "../world/readings.ts";
import { checkPreconditions } from "../world/stakes/preconditions.ts";
import { settleIfDue } from "../world/stakes/settle.ts";
import { payDue } from "./book-dues.ts";
import { applyCardAction } from "./card-moves.ts";
import { settleOldestIfTooMany } from "./commit.ts";
import { doDeed } from "./deeds.ts";

const ANSWERS_REMEMBERED = 200;

const answers = new Map<string, Promise<WriterReply | null>>();

async function post({ id, order, sender }: Received<CommandOf<"post">>): Promise<void> {
  if (game.messages.has(id)) return;
  const proposed = freshCard(order.card);
  const actor = requireOwned(ofSide(proposed.sides, 0).actor, sender);
  const card = await settleIfDue(id, checkPreconditions(proposed));
  const data = { ...testMessageData(card, order.rolls, order.audience), _id: id, author: sender.id };
  const message: ChatMessage.Implementation = await write(() => ChatMessage.create(data, { keepId: true }));
  if (message.is("test")) await applyOwed(message);
  await settleOldestIfTooMany(actor.uuid);
}

/** A story that cannot go on, its book being deleted, holds up nothing else. */
async function followStories(actors: readonly string[]): Promise<void> {
  for (const actor of actors.map(characterAt)) {
    if (actor) await finishBookSteps(actor).catch((error: unknown) => console.warn(error));
  }
}

async function finishCutOffWork(actors = game.actors.map(({ uuid }): string => uuid)): Promise<void> {
  if (mayHaveMissedChanges()) return;
  await reconcile();
  await followStories(actors);
}

/** Null when another client has become the writer; the sender will ask that one. */
async function carryOut({ id, order, sender }: Received): Promise<WriterReply | null> {
  try {
    if (!writerOf(order, sender).isSelf) return null;
    if (mayHaveMissedChanges()) throw new Refusal("outOfTouch", { name: game.user.name });
    const actors = actorsChangedBy(order);
    await finishCutOffWork(actors);
    requireNothingOwed(actors);
    if (order.type === "act") await applyCardAction({ id, order, sender });
    else if (order.type === "post") await post({ id, order, sender });
    else if (order.type === "deed") await doDeed({ id, order, sender });
    else if (order.type === "redraft") await (await import("./book-redraft.ts")).moveReaders({ id, order, sender });
    else await (await import("./book-moves.ts")).applyStoryMove({ id, order, sender });
    await followStories(actors);
    return { kind: "answer", id, refusal: null };
  } catch (error) {
    if (!(error instanceof Refusal)) console.error(error);
    const { code, details } = error instanceof Refusal ? error : new Refusal("writeFailed");
    return { kind: "answer", id, refusal: { code, details } };
  }
}

/** Queues an order. A repeat gets the first answer. */
export async function receive(received: Received): Promise<WriterReply | null> {
  const key = `${received.sender.id}.${received.id}`;
  const pending = answers.get(key) ?? enqueue(() => carryOut(received));
  answers.set(key, pending);
  for (const old of [...answers.keys()].slice(0, -ANSWERS_REMEMBERED)) answers.delete(old);
  const answer = await pending;
  if (!answer) answers.delete(key);
  return answer;
}

/** Starts listening, and finishes cut-off commits now and whenever someone leaves. Call it once the game is ready. */
export function startWriter(onAnswer: (answer: WriterReply, senderId: string) => void): void {
  onPacket((data, sender) => {
    const { success, output: packet } = v.safeParse(PacketSchema, data);
    if (!success) return;
    if (packet.kind === "answer") onAnswer(packet, sender.id);
    else if (packet.kind === "order") {
      void receive({ ...packet, sender }).then((answer) => answer && sendTo([sender.id], answer));
    } else if (packet.kind === "arrived") void greetArrival(sender.id);
    else noteIdle(sender.id);
  });
  Hooks.on("userConnected", (user, connected) => {
    if (connected) return;
    noteIdle(user.id ?? "");
    void enqueue(finishCutOffWork);
  });
  watchConnection(() => ui.notifications.warn(t("SW.Notice.reload"), { permanent: true }));
  openQueue();
  void enqueue(finishCutOffWork);
}

/** Finishes a step that was cut off, and takes the branch that a settled card has decided. */
async function finishBookSteps(hero: Character): Promise<void> {
  if (!writerOfActor(hero)?.isSelf) return;
  for (const reading of readingsOf(hero)) {
    await payDue(hero, reading);
    const { book, progress } = reading;
    const card = progress.awaiting === "none" ? undefined : cardForStep(hero, book, progress.step);
    if (card?.system.settled) await (await import("./book-moves.ts")).followCard(hero, card);
  }
}
