import { Refusal } from "../rules/refusal.ts";
import { SYSTEM_ID } from "./system.ts";

const CHANNEL = `system.${SYSTEM_ID}`;

const NO_SUCH_ID = "0".repeat(16);

export const isConnected = (): boolean => game.socket.connected;

/** Foundry never settles a request whose connection drops, so this rejects instead. */
export async function whileConnected<T>(action: () => Promise<T>): Promise<T> {
  if (!isConnected()) throw new Refusal("writeFailed");
  let onDrop = (): void => undefined;
  const dropped = new Promise<never>((_resolve, reject) => (onDrop = () => reject(new Refusal("writeFailed"))));
  game.socket.on("disconnect", onDrop);
  try {
    return await Promise.race([action(), dropped]);
  } finally {
    game.socket.off("disconnect", onDrop);
  }
}

/** Makes a write that must land. Foundry may decline one without throwing, and would send an offline one late. */
export async function save<T>(action: () => Promise<T | undefined>): Promise<T> {
  const written = await whileConnected(action);
  if (written === undefined) throw new Refusal("writeFailed");
  return written;
}

/** The socket keeps order, so once this resolves, all that the server sent before has arrived and been applied. */
export async function roundTrip(): Promise<void> {
  // A read that finds nothing. The clock's `sync` is the second choice, since each call may start a timer that repeats it.
  const readNothing = async () =>
    CONFIG.DatabaseBackend.get(CONFIG.Actor.documentClass, { query: { _id: NO_SUCH_ID } });
  await whileConnected<unknown>(() => readNothing().catch(() => game.time.sync()));
}

/** To every other tab, this user's included. */
export function broadcast(packet: object): void {
  if (isConnected()) game.socket.emit(CHANNEL, packet);
}

/** The server, not the packet, says who the sender is. */
export function onPacket(listener: (packet: unknown, sender: User.Stored) => void): void {
  game.socket.on(CHANNEL, (packet: unknown, senderId: string) => {
    const sender = game.users.get(senderId);
    if (sender) listener(packet, sender);
  });
}
