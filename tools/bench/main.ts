import { execFileSync } from "node:child_process";
import { cpus, loadavg } from "node:os";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import type { Growth } from "./screens/screens.ts";
import * as v from "valibot";
import type { Case, Sample } from "./suite.ts";
import { SUITES } from "./suites.ts";

const RUNS = 11;
const IN_A_BROWSER = ["screens", "rounds"] as const;
const OUT = fileURLToPath(new URL("../../node_modules/.cache/bench/", import.meta.url));

/** Bundled, as the system is: a TypeScript loader in the timed process would add its own costs. */
const SampleSchema = v.object({ clockMs: v.number(), runningMs: v.number(), answer: v.number() });

async function bundleSampler(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    build: {
      ssr: fileURLToPath(new URL("sample.ts", import.meta.url)),
      outDir: OUT,
      emptyOutDir: true,
      target: "es2023",
      rolldownOptions: { output: { entryFileNames: "[name].mjs", chunkFileNames: "[name]-[hash].mjs" } },
    },
  });
}

function sample(suite: string, index: number, who: "ours" | "peer"): Sample {
  const printed = execFileSync(process.execPath, ["--expose-gc", `${OUT}sample.mjs`, suite, String(index), who], {
    encoding: "utf8",
  });
  return v.parse(SampleSchema, JSON.parse(printed));
}

const median = (samples: readonly Sample[], key: keyof Sample): number =>
  samples.map((one) => one[key]).sort((a, b) => a - b)[samples.length >> 1] ?? NaN;

const times = (samples: readonly Sample[]): string =>
  `${median(samples, "runningMs").toFixed(2)} ms (clock ${median(samples, "clockMs").toFixed(2)})`;

const compared = (speed: number): string =>
  speed < 1 ? `${(1 / speed).toFixed(1)} times as long` : `${speed.toFixed(1)} times as fast`;

function verdict(met: boolean, target: string): string {
  if (!met) process.exitCode = 1;
  return `${met ? "meets" : "MISSES"} ${target}`;
}

function measure(suite: string, index: number, { name, peer, budgetMs }: Case): string {
  const ours: Sample[] = [];
  const theirs: Sample[] = [];
  // Taking turns gives both the same share of whatever else the machine is doing.
  for (let run = 0; run < RUNS; run++) {
    ours.push(sample(suite, index, "ours"));
    if (peer) theirs.push(sample(suite, index, "peer"));
  }
  const parts = [`${name}: ${times(ours)}`];
  if (budgetMs) parts.push(verdict(median(ours, "runningMs") <= budgetMs, `${budgetMs} ms`));
  if (peer) {
    const [answer, rival] = [median(ours, "answer"), median(theirs, "answer")];
    if (!(Math.abs(answer - rival) < 1e-6)) throw new Error(`${name}: ours gives ${answer}, ${peer.name} ${rival}.`);
    const ratio = median(theirs, "runningMs") / median(ours, "runningMs");
    parts.push(`${peer.name} ${times(theirs)}`, compared(ratio));
    if (peer.targetRatio) parts.push(verdict(ratio >= peer.targetRatio, compared(peer.targetRatio)));
  }
  return parts.join("; ");
}

function growthOf({ name, most, small, large }: Growth): string {
  const speed = median(small, "runningMs") / median(large, "runningMs");
  const met = verdict(1 / speed <= most, compared(1 / most));
  return `${name}: ${times(small)} and ${times(large)}; ${compared(speed)}; ${met}`;
}

const names = [...Object.keys(SUITES), ...IN_A_BROWSER, "long-book"];
const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`There is no suite "${unknown}". The suites are: ${names.join(", ")}.`);
  process.exit(2);
}

await bundleSampler();
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`);
console.log(`Medians of ${RUNS} fresh processes, loading left out`);
for (const [suite, load] of Object.entries(SUITES)) {
  if (wanted.length > 0 && !wanted.includes(suite)) continue;
  console.log(`\n${suite}`);
  for (const [index, one] of (await load()).cases.entries()) console.log(`  ${measure(suite, index, one)}`);
}
for (const suite of IN_A_BROWSER.filter((name) => wanted.length === 0 || wanted.includes(name))) {
  console.log(`\n${suite}, in a browser`);
  const { measureScreens } = await import("./screens/screens.ts");
  for await (const growth of measureScreens(suite)) console.log(`  ${growthOf(growth)}`);
}
if (wanted.length === 0 || wanted.includes("long-book")) {
  console.log("\nlong-book, in a browser");
  const { sections, budgetMs } = (await import("./screens/long-book.ts")).LONG_BOOK;
  const { longestMs, clockMs } = await (await import("./screens/screens.ts")).measureLongBook();
  const met = verdict(longestMs <= budgetMs, `${budgetMs} ms`);
  console.log(`  The check of ${sections} sections: longest task ${longestMs} ms, of ${clockMs.toFixed(0)}; ${met}`);
}
