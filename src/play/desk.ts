// The writer's side of the conversation: takes orders, one at a time, and answers them.
import * as v from "valibot";
import { t } from "../platform/i18n.ts";
import { mayHaveMissedChanges, onPacket, sendTo, watchConnection } from "../platform/socket.ts";
import { Refusal } from "../rules/refusal.ts";
import { ofSide } from "../rules/test-state.ts";
import { act } from "./act.ts";
import { admitted } from "./admit.ts";
import { catchUp } from "./books/readings.ts";
import { characterAt, requireOwned } from "./characters.ts";
import { closeOverflow } from "./commit.ts";
import { doDeed } from "./deeds.ts";
import { payBill, reconcile, requireSquare, write } from "./ledger.ts";
import { type Answer, type OrderOf, PacketSchema, type Received } from "./orders.ts";
import { freshCard, testMessageData } from "./post-card.ts";
import { enqueue, greetArrival, noteIdle, openQueue } from "./queue.ts";
import { advanced } from "./settle.ts";
import { actorsChangedBy, writerOf } from "./writer.ts";

const ANSWERS_REMEMBERED = 200;

const answers = new Map<string, Promise<Answer | null>>();

async function post({ id, order, sender }: Received<OrderOf<"post">>): Promise<void> {
  if (game.messages.has(id)) return;
  const proposed = freshCard(order.card);
  const actor = requireOwned(ofSide(proposed.sides, 0).actor, sender);
  const card = await advanced(id, admitted(proposed));
  const data = { ...testMessageData(card, order.rolls, order.audience), _id: id, author: sender.id };
  const message: ChatMessage.Implementation = await write(() => ChatMessage.create(data, { keepId: true }));
  if (message.is("test")) await payBill(message);
  await closeOverflow(actor.uuid);
}

/** A story that cannot go on, its book being deleted, holds up nothing else. */
async function followStories(actors: readonly string[]): Promise<void> {
  for (const actor of actors.map(characterAt)) {
    if (actor) await catchUp(actor).catch((error: unknown) => console.warn(error));
  }
}

async function finishCutOffWork(actors = game.actors.map(({ uuid }): string => uuid)): Promise<void> {
  if (mayHaveMissedChanges()) return;
  await reconcile();
  await followStories(actors);
}

/** Null when another client has become the writer; the sender will ask that one. */
async function carryOut({ id, order, sender }: Received): Promise<Answer | null> {
  try {
    if (!writerOf(order, sender).isSelf) return null;
    if (mayHaveMissedChanges()) throw new Refusal("outOfTouch", { name: game.user.name });
    const actors = actorsChangedBy(order);
    await finishCutOffWork(actors);
    requireSquare(actors);
    if (order.type === "act") await act({ id, order, sender });
    else if (order.type === "post") await post({ id, order, sender });
    else if (order.type === "deed") await doDeed({ id, order, sender });
    else if (order.type === "redraft") await (await import("./books/drafts.ts")).moveReaders({ id, order, sender });
    else await (await import("./books/story.ts")).turnPage({ id, order, sender });
    await followStories(actors);
    return { kind: "answer", id, refusal: null };
  } catch (error) {
    if (!(error instanceof Refusal)) console.error(error);
    const { code, details } = error instanceof Refusal ? error : new Refusal("writeFailed");
    return { kind: "answer", id, refusal: { code, details } };
  }
}

/** Queues an order. A repeat gets the first answer. */
export async function receive(received: Received): Promise<Answer | null> {
  const key = `${received.sender.id}.${received.id}`;
  const pending = answers.get(key) ?? enqueue(() => carryOut(received));
  answers.set(key, pending);
  for (const old of [...answers.keys()].slice(0, -ANSWERS_REMEMBERED)) answers.delete(old);
  const answer = await pending;
  if (!answer) answers.delete(key);
  return answer;
}

/** Starts listening, and finishes cut-off commits now and whenever someone leaves. Call it once the game is ready. */
export function openDesk(onAnswer: (answer: Answer, senderId: string) => void): void {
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
