import { isConnected } from "../../platform/socket.ts";
import { Refusal } from "../../rules/refusal.ts";

/** Makes a write. Foundry may decline one without throwing, and would send an offline one late, over newer data. */
export async function write<T>(action: () => Promise<T | undefined>): Promise<T> {
  const written = isConnected() ? await action() : undefined;
  if (written === undefined) throw new Refusal("writeFailed");
  return written;
}
