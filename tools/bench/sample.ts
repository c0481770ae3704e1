// Times one job once, in a process of its own, and prints the sample as JSON.
import { setTimeout as sleep } from "node:timers/promises";
import type { Sample } from "./suite.ts";
import { SUITES } from "./suites.ts";

const [suite = "", index, who] = process.argv.slice(2);
const found = (await SUITES[suite]?.())?.cases[Number(index)];
const work = await (who === "peer" ? found?.peer?.job : found?.ours)?.();
if (!work) throw new Error(`There is no job "${process.argv.slice(2).join(" ")}".`);

// Loading is left out, so its garbage is cleared and its threads fall quiet. The clocks load on first use.
performance.now();
process.cpuUsage();
globalThis.gc?.();
await sleep(20);

const cpuBefore = process.cpuUsage();
const start = performance.now();
const result = work();
const answer = typeof result === "number" ? result : await result;
const ms = performance.now() - start;
const { user, system } = process.cpuUsage(cpuBefore);
const sample: Sample = { ms, cpuMs: (user + system) / 1000, answer };
console.log(JSON.stringify(sample));
