import { expect, test } from "vitest";
import { findNamed, keyAmong, keysOf } from "../../src/rules/skill-key.ts";

const read = { key: "las", name: "Läs" };
const lock = { key: "lås", name: "Lås" };
const kite = { key: "kite-flyng", name: "Kite Flying" };
const longbow = { key: "archery", name: "Longbow" };
const archery = { key: "archery", name: "Archery" };

test.each([
  ["LÄS", [lock, read], read],
  ["lås", [read, lock], lock],
  ["las", [lock, read], read],
  ["Lås", [read], undefined],
  ["las", [lock], undefined],
  ["epee", [{ key: "sword", name: "Épée" }], { key: "sword", name: "Épée" }],
  ["Épée", [{ key: "epee", name: "Epee" }], { key: "epee", name: "Epee" }],
  ["kite-flying", [kite], kite],
  ["kite-flyng", [kite], kite],
  ["archery", [longbow, archery], archery],
  ["!", [{ key: "id", name: "?" }], undefined],
])("“%s” among %j", (wanted, all, found) => {
  expect(findNamed(all, wanted)).toEqual(found);
});

test("a key keeps its accents only where they tell two names apart", () => {
  expect([keyAmong([], "Lås"), keyAmong([read], "Lås"), keyAmong([read], "LÄS"), keyAmong([lock], "Lås")]).toEqual([
    "las",
    "lås",
    "las",
    "lås",
  ]);
});

test("a renamed skill answers to its new name too, unless another does", () => {
  expect(keysOf([kite], kite)).toEqual(["kite-flyng", "kite-flying"]);
  expect(keysOf([kite, { key: "kite-flying", name: "Kites" }], kite)).toEqual(["kite-flyng"]);
  expect(keysOf([lock], lock)).toEqual(["lås"]);
});
