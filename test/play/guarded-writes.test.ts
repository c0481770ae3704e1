// The linter checks imports, but not who calls Foundry's methods that write.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inProject } from "../../tools/build/paths.ts";

// A Map's or a Set's `delete` takes an argument, and a document's does not.
const WRITE =
  /\.(?:delete\(\)|(?:update|create|setFlag|unsetFlag|toggleStatusEffect|\w+Documents(?<!getDocuments))\()/g;
const GUARD = /\b(?:write|writeIfNeeded)(?:<unknown>)?\(\(\) =>\s+[\w.?]+$/;

function writesIn(folder) {
  const root = inProject(`src/play/${folder}`);
  return readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .flatMap((name) => {
      const source = readFileSync(join(root, name), "utf8");
      return [...source.matchAll(WRITE)].map(({ 0: call, index }) => ({
        place: `${name}: ${call}`,
        isGuarded: GUARD.test(source.slice(0, index)),
      }));
    });
}

test("each of the writer's writes confirms the lease first, but for the claim to it", () => {
  const writes = ["writer", "sync"].flatMap(writesIn);
  expect(writes.filter(({ isGuarded }) => !isGuarded).map(({ place }) => place)).toEqual(["session.ts: .setFlag("]);
});

test("play/world never writes", () => {
  expect(writesIn("world")).toEqual([]);
});
