import { expect, test } from "vitest";
import { readCommand } from "../../src/ui/links/command.ts";
import { readHarmCommand } from "../../src/ui/links/harm-command.ts";

const vocabulary = { names: new Map([["lore", "Lore"]]), difficulties: { min: 1, max: 23 } };

function read(typed) {
  const [verb, ...words] = typed.split(" ");
  const body = words.join(" ");
  try {
    return verb === "test" || verb === "cast" ? readCommand(verb, body, vocabulary) : readHarmCommand(verb, body);
  } catch (error) {
    return [error.code, error.details.value];
  }
}

test.each([
  ["harm 3", { amount: "3", lethality: null, party: false }],
  ["harm Party d6 + 1 LETHALITY=Heavy", { amount: "1d6+1", lethality: "heavy", party: true }],
  ["heal 2 Target", { amount: "2", party: false, target: true }],
  ["harm 2 party target", ["amount", "2 target"]],
  ["test lore 7 harm=2d6 lethality=1", { difficulty: 7, harm: "2d6", lethality: "light" }],
  ["harm", ["missing", ""]],
  ["harm 0", ["amount", "0"]],
  ["harm 3 4", ["amount", "3 4"]],
  ["harm 3 lethality=sharp", ["lethality", "sharp"]],
  ["harm 3 lethality=light bonus=1", ["spare", "bonus=1"]],
  ["heal 3 lethality=light", ["spare", "lethality=light"]],
  ["test lore 7 harm=", ["amount", ""]],
  ["test lore 7 lethality=light", ["spare", "lethality=light"]],
  ["cast lore harm=3", ["spare", "harm=3"]],
])("/%s", (typed, expected) => expect(read(typed)).toMatchObject(expected));
