// The asker's side of the conversation: finds the writer, and repeats an order until it is answered.
import { isConnected, sendTo } from "../../platform/socket.ts";
import { Refusal, REFUSAL_CODES } from "../../rules/refusal.ts";
import { isDone, retryKeyOf } from "../sync/command-kinds.ts";
import type { WriterCommand, WriterReply } from "../sync/commands.ts";
import { writerOf } from "../sync/election.ts";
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

/** An unanswered order may yet be carried out, so trying again must repeat that order, not add another. */
function firstTry(order: WriterCommand): { id: string; order: WriterCommand } {
  const earlier = unanswered.get(retryKeyOf(order));
  unanswered.delete(retryKeyOf(order));
  return earlier && !isDone(earlier.id, earlier.order) ? earlier : { id: foundry.utils.randomID(), order };
}

/** Has the writer carry out an order, exactly once or not at all. Gives the order's id, which a new card takes. */
export async function sendToWriter(wanted: WriterCommand): Promise<string> {
  const { id, order } = firstTry(wanted);
  try {
    const { refusal } = await answerTo(id, order);
    if (refusal)
      throw new Refusal(REFUSAL_CODES.find((code) => code === refusal.code) ?? "writeFailed", refusal.details);
    // The answer can overtake the document that it is about.
    for (let ticks = 0; ticks < 10 && !isDone(id, order); ticks++) await tick();
  } catch (error) {
    // The card is the commit: once it is written the order has happened, whatever became of the writer.
    if (isDone(id, order)) return id;
    if (error instanceof Refusal && error.code === "noAnswer") unanswered.set(retryKeyOf(order), { id, order });
    throw error;
  } finally {
    waiting.delete(id);
  }
  return id;
}
