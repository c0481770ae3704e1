// The asker's side of the conversation: finds the writer, and repeats an order until it is answered.
import { isConnected, sendTo } from "../../platform/socket.ts";
import { Refusal, REFUSAL_CODES } from "../../rules/refusal.ts";
import type { WriterCommand, WriterReply } from "../sync/commands.ts";
import { actorsChangedBy, writerOf } from "../sync/election.ts";
import { characterAt } from "../world/characters.ts";
import { readingOf } from "../world/readings.ts";
import { receive } from "../writer/dispatch.ts";

const TICK_MS = 100;
const REPEAT_MS = 2000;
const PATIENCE_MS = 10_000;

const waiting = new Map<string, { asked: Set<string>; resolve: (answer: WriterReply) => void }>();

const unanswered = new Map<string, { id: string; order: WriterCommand }>();

const tick = (): Promise<null> => new Promise((resolve) => setTimeout(resolve, TICK_MS, null));

export function hearReply(answer: WriterReply, senderId: string): void {
  const wait = waiting.get(answer.id);
  if (wait?.asked.has(senderId)) wait.resolve(answer);
}

/** Whether this client's own copy of the world shows the order as carried out. */
function isOnRecord(id: string, order: WriterCommand): boolean {
  if (order.type === "story" || order.type === "redraft") {
    const hero = characterAt(actorsChangedBy(order)[0] ?? "");
    return hero !== null && readingOf(hero, order.book)?.order === id;
  }
  const message: ChatMessage.Implementation | undefined = game.messages.get(order.type === "act" ? order.card : id);
  return message !== undefined && (order.type !== "act" || (message.is("test") && message.system.orders.includes(id)));
}

function deliver(id: string, order: WriterCommand, writer: User.Implementation): void {
  waiting.get(id)?.asked.add(writer.id ?? "");
  if (!writer.isSelf) return sendTo([writer.id ?? ""], { kind: "order", id, order });
  void receive({ id, order, sender: game.user }).then((answer) => answer && hearReply(answer, game.user.id));
}

async function answerTo(id: string, order: WriterCommand): Promise<WriterReply> {
  const answered = new Promise<WriterReply>((resolve) => waiting.set(id, { asked: new Set(), resolve }));
  const deadline = performance.now() + PATIENCE_MS;
  let last = { writer: "", at: 0 };
  while (performance.now() < deadline && isConnected()) {
    const writer = writerOf(order, game.user);
    if (writer.id !== last.writer || performance.now() - last.at > REPEAT_MS) {
      deliver(id, order, writer);
      last = { writer: writer.id ?? "", at: performance.now() };
    }
    const answer = await Promise.race([answered, tick()]);
    if (answer) return answer;
  }
  throw new Refusal("noAnswer");
}

/** What an order is for, whatever dice it carries. */
const purposeOf = (order: WriterCommand): string =>
  JSON.stringify(order.type === "post" ? [order.card.stake, order.card.sides.map(({ actor }) => actor)] : order);

/** An unanswered order may yet be carried out, so trying again must repeat that order, not add another. */
function firstTry(order: WriterCommand): { id: string; order: WriterCommand } {
  const earlier = unanswered.get(purposeOf(order));
  unanswered.delete(purposeOf(order));
  return earlier && !isOnRecord(earlier.id, earlier.order) ? earlier : { id: foundry.utils.randomID(), order };
}

/** Has the writer carry out an order, exactly once or not at all. Gives the order's id, which a new card takes. */
export async function sendToWriter(wanted: WriterCommand): Promise<string> {
  const { id, order } = firstTry(wanted);
  try {
    const { refusal } = await answerTo(id, order);
    if (refusal)
      throw new Refusal(REFUSAL_CODES.find((code) => code === refusal.code) ?? "writeFailed", refusal.details);
    // The answer can overtake the document that it is about.
    for (let ticks = 0; ticks < 10 && !isOnRecord(id, order); ticks++) await tick();
  } catch (error) {
    // The card is the commit: once it is written the order has happened, whatever became of the writer.
    if (isOnRecord(id, order)) return id;
    if (error instanceof Refusal && error.code === "noAnswer") unanswered.set(purposeOf(order), { id, order });
    throw error;
  } finally {
    waiting.delete(id);
  }
  return id;
}
