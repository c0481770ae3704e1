// The writer's side of the conversation: takes commands, one at a time, and answers them.
import { attempt } from "../../platform/notify.ts";
import { Refusal } from "../../rules/refusal.ts";
import { actorsChangedBy, isDone } from "../sync/command-kinds.ts";
import type { Received } from "../sync/commands.ts";
import { mayCarryOut } from "../sync/election.ts";
import { LeaseLost } from "../sync/lease.ts";
import { requireNothingOwed } from "../sync/ledger.ts";
import { listenForPackets, type PacketOf, sendPacket, type WriterReply } from "../sync/packets.ts";
import { asWriter, isOutOfTouch, isWriter, knownWriter, openSession, SESSION, takesCommands } from "../sync/session.ts";
import { handle } from "./handlers.ts";
import { finishAllWork, finishWork, followStories } from "./unfinished-work.ts";

const TICKETS_REMEMBERED = 500;

/** What has become of each try that this tab has heard of. A repeat of one that it answered gets the same answer. */
const tickets = new Map<string, "working" | "over" | WriterReply>();

function remember(ticket: string, state: "working" | "over" | WriterReply): void {
  tickets.set(ticket, state);
  const [oldest] = tickets.keys();
  if (oldest !== undefined && tickets.size > TICKETS_REMEMBERED) tickets.delete(oldest);
}

async function carryOut(received: Received): Promise<WriterReply["refusal"]> {
  try {
    const actors = actorsChangedBy(received.command);
    await finishWork(actors);
    requireNothingOwed(actors);
    await handle(received);
    await followStories(actors);
    return null;
  } catch (error) {
    // The failure may be no more than this tab having lost its place, and then the next writer answers.
    if (error instanceof LeaseLost || !isWriter()) throw new LeaseLost();
    if (!(error instanceof Refusal)) console.error(error);
    const { code, details } = error instanceof Refusal ? error : new Refusal("writeFailed");
    return { code, details };
  }
}

async function accept(ticket: string, received: Received, takesOver: boolean): Promise<void> {
  const { id, command, sender } = received;
  remember(ticket, "working");
  const reply = await asWriter({
    takesOver,
    // A command that is withdrawn once its card is written is finished all the same.
    isWanted: () =>
      isDone(id, command) || (tickets.get(ticket) === "working" && mayCarryOut(game.user, command, sender)),
    run: async (): Promise<WriterReply> => ({ kind: "answer", ticket, refusal: await carryOut(received) }),
  });
  if (reply) {
    sendPacket(reply);
    remember(ticket, reply);
  } else if (tickets.get(ticket) === "working") tickets.delete(ticket);
}

function hearCommand({ id, order: command, ticket = id, repeat, to }: PacketOf<"order">, sender: User.Stored): void {
  const state = tickets.get(ticket);
  const report = (status: PacketOf<"status">["status"]) =>
    sendPacket({ kind: "status", ticket, session: SESSION, status });
  if (state === "over" || isOutOfTouch()) return;
  if (state === "working") return report("working");
  if (state) return sendPacket(state);
  if (!mayCarryOut(game.user, command, sender)) return;
  if (takesCommands() || to === SESSION) return void accept(ticket, { id, command, sender }, to === SESSION);
  if (to !== undefined) return;
  const writer = knownWriter();
  if (!writer || !mayCarryOut(writer, command, sender)) report("vacant");
  else if (repeat) report("standby");
}

/** Starts listening. `onCaughtUp` is called after a reconnection. Call it once the game is ready. */
export function startWriter(onCaughtUp: () => void): void {
  openSession(onCaughtUp);
  listenForPackets((packet, sender) => {
    if (packet.kind === "order") hearCommand(packet, sender);
    else if (packet.kind === "withdraw" || packet.kind === "answer") {
      if (typeof tickets.get(packet.ticket) !== "object") remember(packet.ticket, "over");
    }
  });
  // A GM's newest tab is the one that they are looking at, and so the least likely to be put to sleep.
  if (game.user.isActiveGM) void attempt(() => asWriter({ takesOver: true, isWanted: () => true, run: finishAllWork }));
}
