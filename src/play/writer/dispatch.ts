// The writer's side of the conversation: takes orders, one at a time, and answers them.
import * as v from "valibot";
import type { Character } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { mayHaveMissedChanges, onPacket, sendTo, watchConnection } from "../../platform/socket.ts";
import { Refusal } from "../../rules/refusal.ts";
import { actorsChangedBy } from "../sync/command-kinds.ts";
import { PacketSchema, type Received, type WriterReply } from "../sync/commands.ts";
import { writerOf, writerOfActor } from "../sync/election.ts";
import { reconcile, requireNothingOwed } from "../sync/ledger.ts";
import { enqueue, greetArrival, noteIdle, openQueue } from "../sync/queue.ts";
import { characterAt } from "../world/characters.ts";
import { cardForStep, readingsOf } from "../world/readings.ts";
import { payDue } from "./book-dues.ts";
import { handle } from "./handlers.ts";

const ANSWERS_REMEMBERED = 200;

const answers = new Map<string, Promise<WriterReply | null>>();

/** A story that cannot go on, its book being deleted, holds up nothing else. */
async function followStories(actors: readonly string[]): Promise<void> {
  for (const actor of actors.map(characterAt)) {
    if (actor) await finishBookSteps(actor).catch((error: unknown) => console.warn(error));
  }
}

async function finishCutOffWork(
  actors: readonly string[] = game.actors.map(({ uuid }): string => uuid),
): Promise<void> {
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
    await handle({ id, order, sender });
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
