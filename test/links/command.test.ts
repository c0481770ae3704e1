import fc from "fast-check";
import { expect, test } from "vitest";
import { MARK_VERBS } from "../../src/book/marks/parse.ts";
import { readCommand } from "../../src/ui/links/command.ts";
import { Mistake } from "../../src/ui/links/mistake.ts";
import { BOOK_VERBS, COMMAND_PATTERN, LINK_PATTERN, VERBS } from "../../src/ui/links/patterns.ts";

const vocabulary = {
  names: new Map([
    ["lore", "Lore"],
    ["lore-of-the-sea", "Lore of the Sea"],
    ["area-51", "Area 51"],
    ["epee", "Épée"],
    ["las", "Läs"],
  ]),
  difficulties: { min: 1, max: 23 },
};

function read(typed) {
  const [, verb, body = ""] = COMMAND_PATTERN.exec(typed);
  try {
    return readCommand(verb, body, vocabulary);
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    return [error.code, error.details.value];
  }
}

test.each([
  ["/test LORE", { key: "lore", difficulty: null, bonus: 0, livings: [] }],
  ["/test lore of the sea 23", { name: "Lore of the Sea", difficulty: 23 }],
  ["/test “Lore of the Sea”\u00a01", { name: "Lore of the Sea", difficulty: 1 }],
  ["/test area 51", { name: "Area 51", difficulty: null }],
  ["/test area 51 7", { name: "Area 51", difficulty: 7 }],
  ["/test ÉPÉE 7", { key: "epee" }],
  [
    '/test Bonus=−2 lore 7 living="ship\'s cook,smith"',
    { difficulty: 7, bonus: -2, livings: ["ship's cook", "smith"] },
  ],
  ["/cast lore bonus=+1", { verb: "cast", bonus: 1 }],
  ["/test lore +1", { difficulty: null, bonus: 1 }],
  ["/test lore -1 7 bonus=3", { difficulty: 7, bonus: 2 }],
  ["/cast lore +2", { bonus: 2 }],
  ["/best2 3 +1", { dice: 4, difficulty: null }],
  ["/kaboom 50 50", { dice: 50, difficulty: 50 }],
  ["/best2 1", { dice: 1, difficulty: null }],
])("%s is read", (typed, command) => {
  expect(read(typed)).toMatchObject(command);
});

test.each([
  ["/test", "missing", ""],
  ["/test bonus=1", "missing", ""],
  ["/test high flying 7", "unknown", "high flying"],
  ["/test lore abc", "difficulty", "abc"],
  ["/test lore 0", "difficulty", "0"],
  ["/test lore +99", "bonus", "+99"],
  ["/test lås", "unknown", "lås"],
  ["/test lore 7.5", "difficulty", "7.5"],
  ["/test lore 7 8", "spare", "8"],
  ["/test lore 7 bonus=lots", "bonus", "lots"],
  ["/test lore 7 dc=3", "spare", "dc=3"],
  ["/cast lore 7", "spare", "7"],
  ["/kaboom", "missing", ""],
  ["/kaboom 4d10", "dice", "4d10"],
  ["/kaboom 51", "dice", "51"],
  ["/best2 3 24", "difficulty", "24"],
  ["/best2 3 8 1", "spare", "1"],
])("%s is a mistake: %s", (typed, code, value) => {
  expect(read(typed)).toEqual([code, value]);
});

test("anything typed is a command or a named mistake", () => {
  const word = fc.oneof(fc.string({ unit: "grapheme" }), fc.constantFrom("lore", "7", "bonus=", "living=", '"'));
  fc.assert(
    fc.property(fc.constantFrom(...VERBS), fc.array(word), (verb, words) => {
      const result = read(`/${verb} ${words.join(" ")}`);
      expect(Array.isArray(result) || result.verb === verb).toBe(true);
    }),
  );
});

test("Foundry's own commands and inline rolls are left alone", () => {
  for (const typed of ["/r 1d6", "/testing", "/best20 3", "say /test lore"]) expect(typed).not.toMatch(COMMAND_PATTERN);
  expect("[[/r 1d6]] [[1d6]] [[/gmroll 2d6]] [[/testing]] [[/restore]]".match(LINK_PATTERN)).toBeNull();
});

test("every mark of a gamebook is recognised as a link", () => {
  expect([...BOOK_VERBS, "test", "cast"].sort()).toEqual([...MARK_VERBS].sort());
});
