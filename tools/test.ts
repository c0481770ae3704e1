// `npm test`: builds the package, then runs the unit tests and the browser tests against that build.
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as v from "valibot";
import { ensureBrowser } from "./browser.ts";
import { BUILD, PLAYWRIGHT, runStep, VITEST } from "./steps.ts";

const count = v.number();

const UnitReport = v.pipe(
  v.object({ numPassedTests: count, numFailedTests: count, numTotalTests: count }),
  v.transform(({ numPassedTests: passed, numFailedTests: failed, numTotalTests: total }) => {
    return { passed, failed, skipped: total - passed - failed };
  }),
);

const BrowserReport = v.pipe(
  v.object({ stats: v.object({ expected: count, unexpected: count, flaky: count, skipped: count }) }),
  v.transform(({ stats }) => ({
    passed: stats.expected,
    failed: stats.unexpected + stats.flaky,
    skipped: stats.skipped,
  })),
);

console.log(`The browser tests will use ${ensureBrowser()}`);
if (!runStep(BUILD)) process.exit(1);

const folder = mkdtempSync(join(tmpdir(), "sw-reports-"));
const [unitFile, browserFile] = [join(folder, "unit.json"), join(folder, "browser.json")];
const succeeded = [
  runStep([...VITEST, "--reporter=default", "--reporter=json", `--outputFile.json=${unitFile}`]),
  runStep([...PLAYWRIGHT, "--reporter=list,json"], { PLAYWRIGHT_JSON_OUTPUT_FILE: browserFile, SW_UNPAINTED: "1" }),
].every(Boolean);

const read = (file: string, report: typeof UnitReport | typeof BrowserReport) =>
  existsSync(file) ? [v.parse(report, JSON.parse(readFileSync(file, "utf8")))] : [];
const reports = [...read(unitFile, UnitReport), ...read(browserFile, BrowserReport)];
rmSync(folder, { recursive: true });

const total = (key: "passed" | "failed" | "skipped") => reports.reduce((sum, report) => sum + report[key], 0);
const skipped = total("skipped") > 0 ? `, ${total("skipped")} skipped` : "";
const broken = !succeeded && total("failed") === 0 ? ", but a test run failed outside its tests" : "";
console.log(`\n${total("passed")} passed, ${total("failed")} failed${skipped}${broken}`);
process.exitCode = succeeded ? 0 : 1;
