import { expect, test } from "vitest";
import { localeOf } from "../../src/view/locale.ts";

test("a count takes each plural form that its language has, and `other` where the translation lacks one", () => {
  const dice = { one: "{count} kość", few: "{count} kości", many: "{count} kostek", other: "{count} kostki" };
  const { tCount } = localeOf("pl", { dice, terse: { other: "{count} k." } });
  expect([1, 3, 5, 22, 1.5].map((count) => tCount("dice", count))).toEqual([
    "1 kość",
    "3 kości",
    "5 kostek",
    "22 kości",
    "1.5 kostki",
  ]);
  expect(tCount("terse", 3)).toBe("3 k.");
});

test("a value is never read as a placeholder, and a missing key shows as itself", () => {
  const { t } = localeOf("en", { SW: { greeting: "{name} meets {other}" } });
  expect(t("SW.greeting", { name: "{other}", other: "$&" })).toBe("{other} meets $&");
  expect([t("SW.absent"), t("SW"), t("SW.greeting.length")]).toEqual(["SW.absent", "SW", "SW.greeting.length"]);
});

test("lists, percentages and skill names follow the language", () => {
  const german = localeOf("de", { SW: { Skill: { lore: { name: "Wissen" } } } });
  expect(german.listOf(["A", "B", "C"])).toBe("A, B und C");
  expect(german.anyOf(["A", "B"])).toBe("A oder B");
  expect(german.percent(0.9995)).toBe(">99,9\u00a0%");
  expect([german.skillName("lore"), german.skillName("fire-magic")]).toEqual(["Wissen", "Fire magic"]);
});
