// Who is online. Foundry's own answer can be stale after this client has been cut off, so it is then asked afresh.
import { sleep } from "../../platform/sleep.ts";
import { sendPacket } from "./packets.ts";

const ROLL_CALL_MS = 600;

const corrected = new Map<string, boolean>();
let gmLeftAt = -Infinity;

export const isOnline = (user: User.Implementation): boolean =>
  user.isSelf || (corrected.get(user.id ?? "") ?? user.active);

/** After a reconnection, a user who gave no answer may be asleep rather than gone. */
export const mayBeOnline = (user: User.Implementation): boolean => isOnline(user) || corrected.has(user.id ?? "");

export const sinceGMLeft = (): number => performance.now() - gmLeftAt;

export function noteHeardFrom(user: User.Stored): void {
  if (!isOnline(user)) corrected.set(user.id, true);
}

export function noteConnection(user: User.Implementation, connected: boolean): void {
  corrected.delete(user.id ?? "");
  if (user.isGM && !connected) gmLeftAt = performance.now();
}

/** Counts everyone as gone until they answer. */
export async function callRoll(): Promise<void> {
  for (const user of game.users) corrected.set(user.id, false);
  sendPacket({ kind: "hello" });
  await sleep(ROLL_CALL_MS);
}
