// Times one job once, in a process of its own, and prints the sample as JSON.
import { existsSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Sample } from "./suite.ts";
import { SUITES } from "./suites.ts";

const SCHEDULER = "/proc/thread-self/schedstat";
const hasScheduler = existsSync(SCHEDULER);

/** How long this thread has stood waiting for a core. Only Linux tells. */
const queuedMs = (): number => (hasScheduler ? Number(readFileSync(SCHEDULER, "utf8").split(" ")[1]) / 1e6 : 0);

const [suite = "", index, who] = process.argv.slice(2);
const found = (await SUITES[suite]?.())?.cases[Number(index)];
const work = await (who === "peer" ? found?.peer?.job : found?.ours)?.();
if (!work) throw new Error(`There is no job "${process.argv.slice(2).join(" ")}".`);

// Loading is left out, so its garbage is cleared and its threads fall quiet. The clocks load on first use.
performance.now();
queuedMs();
globalThis.gc?.();
await sleep(20);

const queuedBefore = queuedMs();
const start = performance.now();
const result = work();
const answer = typeof result === "number" ? result : await result;
const clockMs = performance.now() - start;
const sample: Sample = { clockMs, runningMs: Math.max(0, clockMs - (queuedMs() - queuedBefore)), answer };
console.log(JSON.stringify(sample));
