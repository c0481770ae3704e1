// Source: types client/helpers/hooks. Callbacks are never awaited, and one that throws does not stop the rest.
import { deprecated } from "../../common/generation.ts";

type Callback = (...args: never[]) => unknown;

interface Hooked {
  id: number;
  fn: Callback;
  once: boolean;
}

const events: Record<string, Hooked[]> = {};
let lastId = 0;

function run(hook: string, { id, fn, once }: Hooked, args: unknown[]): unknown {
  if (once) Hooks.off(hook, id);
  try {
    return Reflect.apply(fn, undefined, args);
  } catch (error) {
    console.error(`Error thrown in a callback of the hook "${hook}":`, error);
    return undefined;
  }
}

async function reportLateRefusal(hook: string, result: Promise<unknown>): Promise<void> {
  if ((await result) === false)
    console.error(`An async callback of "${hook}" returned false, too late to stop anything.`);
}

export const Hooks = {
  events,

  on(hook: string, fn: Callback, { once = false } = {}): number {
    if (hook === "renderChatMessage") deprecated("The renderChatMessage hook", "renderChatMessageHTML");
    events[hook] = [...(events[hook] ?? []), { id: ++lastId, fn, once }];
    return lastId;
  },

  once(hook: string, fn: Callback): number {
    return Hooks.on(hook, fn, { once: true });
  },

  off(hook: string, which: number | Callback): void {
    events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== which && fn !== which);
  },

  callAll(hook: string, ...args: unknown[]): true {
    for (const entry of events[hook] ?? []) run(hook, entry, args);
    return true;
  },

  /** Stops at the first callback that returns a literal false. */
  call(hook: string, ...args: unknown[]): boolean {
    for (const entry of events[hook] ?? []) {
      const result = run(hook, entry, args);
      if (result === false) return false;
      if (result instanceof Promise) void reportLateRefusal(hook, result);
    }
    return true;
  },

  onError(location: string, error: Error, { msg = "" } = {}): void {
    console.error(`${location}: ${msg}`, error);
  },
};
