// Has the writer carry out a command, exactly once or not at all.
import { anyOf, t } from "../../platform/i18n.ts";
import { inform } from "../../platform/notify.ts";
import { sleep } from "../../platform/sleep.ts";
import { isConnected } from "../../platform/socket.ts";
import { Refusal, REFUSAL_CODES } from "../../rules/refusal.ts";
import { isDone, retried, retryKeyOf } from "../sync/command-kinds.ts";
import type { WriterCommand } from "../sync/commands.ts";
import { Delivery, PATIENCE_MS } from "../sync/delivery.ts";
import { mayCarryOut, writerOf } from "../sync/election.ts";
import { LEASE_MS } from "../sync/lease.ts";
import { listenForPackets, sendPacket, type WriterReply } from "../sync/packets.ts";
import { isOnline, sinceGMLeft } from "../sync/presence.ts";
import { isOutOfTouch } from "../sync/session.ts";

/** A GM who left this recently may only have dropped for a moment. */
const RETURN_MS = 3000;

/** Commands that got no answer, by what makes a second try the same command. */
const unanswered = new Map<string, { id: string; command: WriterCommand }>();

/** Waits while this tab is cut off or catching up, and a moment for a GM who has just dropped. */
export async function requireWriter(find: () => User.Implementation | null): Promise<User.Implementation> {
  const started = performance.now();
  while (isOutOfTouch() && performance.now() - started < PATIENCE_MS) await sleep(50);
  if (isOutOfTouch()) throw new Refusal("outOfTouch", { name: game.user.name });
  while (!find() && sinceGMLeft() < RETURN_MS) await sleep(50);
  const writer = find();
  if (!writer) throw new Refusal("noWriter");
  return writer;
}

/** Whom a command waits for: every GM who is online, or else the user who could carry it out when it was sent. */
function waitedFor(writer: User.Implementation): string {
  const gms = game.users.filter((user) => user.isGM && isOnline(user));
  return anyOf((gms.length > 0 ? gms : [writer]).map(({ name }) => name));
}

async function replyTo(id: string, command: WriterCommand): Promise<WriterReply> {
  const writer = await requireWriter(() => writerOf(command, game.user));
  const ticket = foundry.utils.randomID();
  const delivery = new Delivery<WriterReply>({
    now: () => performance.now(),
    sleep,
    send(parts) {
      if (!isOutOfTouch()) sendPacket({ kind: "order", id, order: command, ticket, ...parts });
    },
    async withdraw() {
      sendPacket({ kind: "withdraw", ticket });
      await sleep(LEASE_MS);
    },
    onLongWait: () =>
      inform(
        isConnected() ? t("SW.Notice.waitingFor", { name: waitedFor(writer) }) : t("SW.Notice.waitingForConnection"),
      ),
  });
  const stopListening = listenForPackets((packet, sender) => {
    if (packet.kind !== "answer" && packet.kind !== "status") return;
    if (sender.id !== writer.id && !mayCarryOut(sender, command, game.user)) return;
    if (packet.ticket !== ticket) {
      if (packet.kind === "answer" || packet.status === "working") delivery.hearWriterAwake();
    } else if (packet.kind === "answer") delivery.hearReply(packet);
    else delivery.hearStatus(packet.session, packet.status);
  });
  const reply = await delivery.run().finally(stopListening);
  if (reply) return reply;
  throw new Refusal(
    "noAnswer",
    isConnected() ? { name: waitedFor(writer) } : { wording: "SW.RefusalWording.noConnection" },
  );
}

/** An unanswered command may have been written unseen, so a second try keeps its id and its dice. */
function nextTry(wanted: WriterCommand): { id: string; command: WriterCommand } {
  const earlier = unanswered.get(retryKeyOf(wanted));
  unanswered.delete(retryKeyOf(wanted));
  if (!earlier || isDone(earlier.id, earlier.command)) return { id: foundry.utils.randomID(), command: wanted };
  return { id: earlier.id, command: retried(earlier.command, wanted) };
}

/** Gives the command's id, which a new card takes. */
export async function sendToWriter(wanted: WriterCommand): Promise<string> {
  const { id, command } = nextTry(wanted);
  try {
    const { refusal } = await replyTo(id, command);
    if (refusal)
      throw new Refusal(REFUSAL_CODES.find((code) => code === refusal.code) ?? "writeFailed", refusal.details);
    // The answer can overtake the document that it is about.
    for (let ticks = 0; ticks < 10 && !isDone(id, command); ticks++) await sleep(100);
  } catch (error) {
    // The card is the commit: once it is written the command has happened, whatever became of the writer.
    if (isDone(id, command)) return id;
    if (error instanceof Refusal && error.code === "noAnswer") unanswered.set(retryKeyOf(command), { id, command });
    throw error;
  }
  return id;
}

/** Has the writer finish whatever was cut off. Nobody asked for it, so a failure is not shown. */
export function askToFinish(actors: readonly string[]): void {
  replyTo(foundry.utils.randomID(), { type: "finish", actors: [...actors] }).catch(() => undefined);
}
