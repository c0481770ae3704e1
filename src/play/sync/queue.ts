import { sendTo } from "../../platform/socket.ts";

/** A client that is frozen, or still loading, is not waited for beyond this. */
const HANDOVER_MS = 4000;

let open = (): void => undefined;
let tail: Promise<unknown> = new Promise<void>((resolve) => (open = resolve));
let running: Promise<unknown> = Promise.resolve();
const busy = new Set<string>();

/** Runs jobs one at a time, in order. */
export function enqueue<T>(job: () => Promise<T>): Promise<T> {
  const result = tail.then(() => {
    const started = job();
    running = started.catch(() => undefined);
    return started;
  });
  tail = result.catch(() => undefined);
  return result;
}

/** This client may be taking over from one that is half-way through a job, so its queue opens once all are idle. */
export function openQueue(): void {
  for (const user of game.users) if (user.active && !user.isSelf) busy.add(user.id);
  if (busy.size === 0) return open();
  sendTo([...busy], { kind: "arrived" });
  setTimeout(open, HANDOVER_MS);
}

export function noteIdle(userId: string): void {
  if (busy.delete(userId) && busy.size === 0) open();
}

/** Later jobs need no waiting for: each checks first that this client is still the writer. */
export async function greetArrival(userId: string): Promise<void> {
  noteIdle(userId);
  await running;
  sendTo([userId], { kind: "idle" });
}
