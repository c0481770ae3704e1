import { attempt } from "../../platform/notify.ts";

const underWay = new Set<string>();

/** Runs an action for a click, unless the same one is still under way: a double click is one wish, not two. */
export async function once(key: string, action: () => unknown): Promise<void> {
  if (underWay.has(key)) return;
  underWay.add(key);
  await attempt(action);
  underWay.delete(key);
}

/** For an action that can be over before the second click of a double click comes. */
export async function onClick(event: MouseEvent, key: string, action: () => unknown): Promise<void> {
  if (event.detail <= 1) await once(key, action);
}
