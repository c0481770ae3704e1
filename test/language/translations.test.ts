import { expect, test } from "vitest";
import { faultsIn, readLanguage } from "../../tools/build/language.ts";

const english = { A: { greet: "Hello, {name}", dice: { one: "A die for {name}", other: "{count} dice for {name}" } } };

test.each([
  [{}, []],
  [{ greet: "{name}, salut", dice: { one: "Un dé : {name}", many: "{name} : {count} de dés" } }, []],
  [{ greet: "Salut, {nom}" }, ["A.greet lacks {name}", "A.greet has {nom}, which is never filled in"]],
  [
    { dice: { few: "{count} kości", other: "Kości: {name}" } },
    ["A.dice.few lacks {name}", "A.dice.other lacks {count}"],
  ],
  [{ wave: "Coucou" }, ["A.wave is not a key in English"]],
])("the translation %j has the faults %j", (A, faults) => {
  expect(faultsIn({ A }, english)).toEqual(faults);
});

test("a copy of the English, which is where a translator starts, has no faults", async () => {
  const strings = await readLanguage("en");
  expect(faultsIn(strings, strings)).toEqual([]);
});
