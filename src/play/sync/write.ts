// Every write that a command makes goes through one of these, so that a tab that has lost the lease stops.
import { save, whileConnected } from "../../platform/socket.ts";
import { confirmWriting } from "./session.ts";

/** Makes a write that may turn out to change nothing. */
export async function writeIfNeeded<T>(action: () => Promise<T>): Promise<T> {
  await confirmWriting();
  return whileConnected(action);
}

/** Makes a write that must land. */
export async function write<T>(action: () => Promise<T | undefined>): Promise<T> {
  await confirmWriting();
  return save(action);
}
