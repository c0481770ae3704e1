import { expect, test } from "vitest";
import { Refusal } from "../../src/rules/refusal.ts";
import { localeOf } from "../../src/view/locale.ts";
import { refusalText } from "../../src/view/refusal.ts";
import { readLanguage } from "../../tools/build/language.ts";

const english = localeOf("en", await readLanguage("en"));

test.each([
  ["notOwner", { name: "Ada" }, "You do not own Ada."],
  ["outOfReach", { name: "Wolf", count: 1, weapon: "Pea", reach: 0 }, "Wolf is 1 pace away, and Pea reaches 0."],
  ["outOfReach", { name: "Wolf", count: 9, weapon: "Pea", reach: 2 }, "Wolf is 9 paces away, and Pea reaches 2."],
  [
    "untrainedCaster",
    { name: "Blaze", wording: "SW.RefusalWording.spellHasNoSkill" },
    "Blaze cannot be cast: it names no skill to cast it with.",
  ],
])("the refusal %s with %j is one whole sentence", (code, details, text) => {
  expect(refusalText(english, new Refusal(code, details))).toBe(text);
});
