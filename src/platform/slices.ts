import type { Steps } from "../book/steps.ts";

const LONGEST_SLICE_MS = 20;

/** Lets the page draw. A timer would do, but a hidden tab gets only one a second. */
const nextTask = () =>
  new Promise<void>((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/** Does long work a little at a time, so that the page stays alive. */
export async function inSlices<T>(steps: Steps<T>): Promise<T> {
  for (let since = performance.now(); ;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - since < LONGEST_SLICE_MS) continue;
    await nextTask();
    since = performance.now();
  }
}
