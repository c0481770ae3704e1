import { afterAll, expect, it, vi } from "vitest";
import { missingSkills } from "../../src/documents/fixed-skills.ts";
import { bestTwo } from "../../src/rules/best-two.ts";
import { readLanguage } from "../../tools/build/language.ts";
import { getProperty } from "../../tools/table/common/objects.ts";
import { entries } from "./packs.ts";

afterAll(() => vi.unstubAllGlobals());

it("has the six skills that a new actor gets, with the same name, icon and opening paragraph", async () => {
  const english = await readLanguage("en");
  const localize = (key) => getProperty(english, key);
  vi.stubGlobal("game", { i18n: { localize, format: localize } });
  vi.stubGlobal("CONST", { SORT_INTEGER_DENSITY: 1 });
  const given = missingSkills(bestTwo, []);
  expect(given).toHaveLength(6);
  for (const { name, img, system } of given) {
    expect(entries("skills").find((skill) => skill.system.key === system.key)).toMatchObject({
      name,
      img,
      system: { level: system.level, description: expect.stringContaining(system.description) },
    });
  }
});
