// What tabs say to each other. A packet goes to every tab, since a user may have several.
import * as v from "valibot";
import { broadcast, onPacket } from "../../platform/socket.ts";
import { CommandSchema } from "./commands.ts";

const refusal = v.object({ code: v.string(), details: v.record(v.string(), v.union([v.string(), v.number()])) });

const PacketSchema = v.variant("kind", [
  // A command, repeated until it is answered. A ticket is one try at it, and `to` names a tab that is to take over.
  v.object({
    kind: v.literal("order"),
    id: v.pipe(v.string(), v.regex(/^[a-z\d]{16}$/i)),
    order: CommandSchema,
    ticket: v.optional(v.string()),
    repeat: v.optional(v.boolean()),
    to: v.optional(v.string()),
  }),
  // "vacant" and "standby" both offer to take over; the first knows of no other tab that would do the work.
  v.object({
    kind: v.literal("status"),
    ticket: v.string(),
    session: v.string(),
    status: v.picklist(["working", "standby", "vacant"]),
  }),
  v.object({ kind: v.literal("answer"), ticket: v.string(), refusal: v.nullable(refusal) }),
  v.object({ kind: v.literal("withdraw"), ticket: v.string() }),
  v.object({ kind: v.literal("release"), claim: v.string(), session: v.string() }),
  v.object({ kind: v.literal("hello") }),
  v.object({ kind: v.literal("here"), writes: v.boolean() }),
]);

export type Packet = v.InferOutput<typeof PacketSchema>;
export type PacketOf<Kind extends Packet["kind"]> = Extract<Packet, { kind: Kind }>;
export type WriterReply = PacketOf<"answer">;

type Listener = (packet: Packet, sender: User.Stored) => void;

const listeners = new Set<Listener>();

/** To every tab, this one included. */
export function sendPacket(packet: Packet): void {
  broadcast(packet);
  for (const listener of listeners) listener(packet, game.user);
}

/** Gives the function that stops the listening. */
export function listenForPackets(listener: Listener): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function openPackets(): void {
  onPacket((data, sender) => {
    const { success, output: packet } = v.safeParse(PacketSchema, data);
    if (success) for (const listener of listeners) listener(packet, sender);
  });
}
