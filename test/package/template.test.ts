import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import manifest from "../../system.json" with { type: "json" };
import { inProject } from "../../tools/build/paths.ts";
import { generateTemplate } from "../../tools/build/template.ts";

const recorded = JSON.parse(readFileSync(inProject("template.json"), "utf8"));

test("template.json records what the data models store", async () => {
  expect(recorded, 'The stored format has changed. If that is meant, run "npm run template".').toEqual(
    JSON.parse(await generateTemplate()),
  );
});

test("the manifest declares every type that has a data model, and no other", () => {
  const typesIn = (documents, list) => Object.entries(documents).map(([name, entry]) => [name, list(entry).sort()]);
  expect(typesIn(manifest.documentTypes, Object.keys)).toEqual(typesIn(recorded, ({ types }) => [...types]));
});
