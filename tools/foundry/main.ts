// `npm run test:foundry`: builds the system, and runs the browser tests on a licensed Foundry.
import { resolve } from "node:path";
import { inProject } from "../build/paths.ts";
import { BUILD, PLAYWRIGHT, runStep } from "../steps.ts";
import { findInstallation, type Installation } from "./installation.ts";
import { startFoundry } from "./server.ts";

const NEEDS = `These tests need your own licensed Foundry VTT, 13 or 14. Nothing was run.

Usage: npm run test:foundry -- --foundry DIR --licence FILE [--node FILE] [Playwright's arguments]
  --foundry DIR    the folder that Foundry is installed in
  --licence FILE   Config/license.json, from a data folder in which you have agreed to Foundry's terms
  --node FILE      the Node.js to run Foundry with, if not this one: 24 for Foundry 14, 22 for 13`;

/** Takes our flags out of the arguments. What is left is Playwright's. */
function takeFlags(args: string[]): Map<string, string | undefined> {
  const flags = new Map<string, string | undefined>();
  for (let index = 0; index < args.length;) {
    const [, name, inline] = /^--(foundry|licen[cs]e|node)(?:=(.*))?$/s.exec(args[index] ?? "") ?? [];
    if (name)
      flags.set(name.replace("license", "licence"), args.splice(index, inline === undefined ? 2 : 1)[1] ?? inline);
    else index++;
  }
  return flags;
}

function installationIn(flags: Map<string, string | undefined>): Installation {
  const [folder, licence, node] = ["foundry", "licence", "node"].map((name) => flags.get(name));
  if (!folder || !licence) throw new Error(NEEDS);
  const full = (path: string) => resolve(process.env.INIT_CWD ?? ".", path);
  return findInstallation(full(folder), full(licence), node ? full(node) : process.execPath);
}

try {
  const args = process.argv.slice(2);
  const installation = installationIn(takeFlags(args));
  if (!runStep(BUILD)) throw new Error("The build failed.");
  // Once by itself, so that a Foundry which cannot start says so once and not for every test.
  await (await startFoundry(installation, inProject("dist"))).close();
  console.log(`Testing on Foundry ${installation.generation}.${installation.build}.`);
  process.exitCode = runStep([...PLAYWRIGHT, ...args], { SW_FOUNDRY: JSON.stringify(installation) }) ? 0 : 1;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}
