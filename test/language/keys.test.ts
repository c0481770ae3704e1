import { beforeAll, describe, expect, test } from "vitest";
import manifest from "../../system.json" with { type: "json" };
import { CHECK_CODES, READING_CODES, UNREADABLE_CODES } from "../../src/book/findings.ts";
import { REFUSAL_CODES } from "../../src/rules/refusal.ts";
import { readLanguage } from "../../tools/build/language.ts";
import { ANY, usesInScripts, usesInTemplate, usesInTemplates } from "./uses.ts";

/** Keys that the types allow but the code never asks for. */
const UNREACHABLE = [
  "SW.Setting.welcomed.name",
  "SW.Setting.welcomed.hint",
  "SW.Setting.worldFormat.name",
  "SW.Setting.worldFormat.hint",
  "SW.History.ability",
  "SW.History.help",
  ...["addDie", "hinder", "recover", "rerollAll"].map((effect) => `SW.Effect.${effect}.onDie`),
  "TYPES.Item.base",
];

const keysIn = (tree, path = "") =>
  Object.entries(tree).flatMap(([name, value]) =>
    typeof value === "string" ? path + name : keysIn(value, `${path}${name}.`),
  );

/** The keys that a use can stand for. A branch that is handed on whole stands for any of its leaves. */
function keysFor(use, keys, words) {
  if (keys.includes(use)) return [use];
  const open = use.includes(ANY) ? use : `${use}.${ANY}`;
  const pattern = new RegExp(`^${open.replaceAll(".", "\\.").replaceAll(ANY, "(\\w+)")}$`);
  return keys.filter((key) =>
    pattern
      .exec(key)
      ?.slice(1)
      .every((part) => words.has(part)),
  );
}

function compare(keys, uses, words) {
  const found = uses.map((use) => ({ ...use, keys: keysFor(use.key, keys, words) }));
  const used = new Set(found.flatMap((use) => use.keys));
  const missing = found.filter((use) => use.keys.length === 0 && !UNREACHABLE.includes(use.key));
  return {
    missing: [...new Set(missing.map(({ key, file }) => `${key} in ${file}`))],
    unused: keys.filter((key) => !used.has(key)),
  };
}

describe("the English strings", () => {
  let keys, uses, words;

  beforeAll(async () => {
    const scripts = usesInScripts();
    // Foundry itself asks for the name of each type that the manifest declares, and in 14 for its hint.
    const types = Object.entries(manifest.documentTypes).flatMap(([name, all]) =>
      Object.keys(all)
        .flatMap((type) => [
          `TYPES.${name}.${type}`,
          ...(/Actor|Item/.test(name) ? [`TYPES.HINTS.${name}.${type}`] : []),
        ])
        .map((key) => ({ key, file: "system.json" })),
    );
    // These are asked for by the compendia's keys, and test/offline/edition.test.ts holds them to those.
    const isCast = (key) => key.startsWith("SW.Cast.");
    keys = keysIn(await readLanguage("en")).filter((key) => !isCast(key));
    uses = [...scripts.uses, ...usesInTemplates(), ...types].filter(({ key }) => !isCast(key));
    words = scripts.words;
  }, 120_000);

  test("hold every key that is asked for", () => {
    expect(compare(keys, uses, words).missing).toEqual([]);
  });

  test("hold no key that is never asked for", () => {
    expect(compare(keys, uses, words).unused).toEqual([]);
  });

  test("word exactly the refusals and the book findings that there are", () => {
    const under = (branch) =>
      keys
        .filter((key) => key.startsWith(branch))
        .filter((key) => !key.endsWith(".one"))
        .map((key) => key.slice(branch.length).replace(/\.other$/, ""))
        .sort();
    expect(under("SW.Refusal.")).toEqual([...REFUSAL_CODES].sort());
    expect(under("SW.BookFinding.")).toEqual([...UNREADABLE_CODES, ...READING_CODES, ...CHECK_CODES].sort());
  });

  test.each([
    ["in a template", "SW.Sheet.edit"],
    ["in a script", "SW.Macro.gone"],
    ["from a union", "SW.Word.master"],
    ["as a plural", "SW.Dice.one"],
    ["from a list of options", "SW.Origin.trained"],
    ["by a refusal's code", "SW.Refusal.stale"],
  ])("would miss a key that is asked for %s", (_how, lost) => {
    const { missing } = compare(
      keys.filter((key) => key !== lost),
      uses,
      words,
    );
    expect(missing.join("\n")).toContain(`${lost} in `);
  });

  test("would show up a spare key, even beside computed ones, and a misspelt one", () => {
    const spare = ["SW.Sheet.leftOver", "SW.Field.leftOver", "SW.Word.leftOver"];
    expect(compare([...keys, ...spare], uses, words).unused).toEqual(expect.arrayContaining(spare));
    const misspelt = usesInTemplate('{{localize "SW.Sheet.edti"}}', "new.hbs");
    expect(compare(keys, misspelt, words).missing).toEqual(["SW.Sheet.edti in new.hbs"]);
  });
});
