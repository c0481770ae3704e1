import { expect, it } from "vitest";
import { testOdds } from "../../src/odds/test-odds.ts";
import { kaboom } from "../../src/rules/kaboom.ts";
import { spellCost } from "../../src/rules/magic.ts";
import { sum } from "../../src/rules/numbers.ts";
import { DEFAULT_OPTIONS } from "../../src/rules/options.ts";
import { resistDifficulty, spellOnTarget } from "../../src/rules/spells.ts";
import { entries } from "./packs.ts";

const odds = (dice, level) => testOdds(kaboom, { dice, keep: null }, level, DEFAULT_OPTIONS);

/** The endurance that a new hero's cast takes or gives on average, among three who resist with 2 dice, less its risk. */
function worth(spell) {
  const resists = spell.resist ? odds(2, resistDifficulty(spell.power)).chance : 0;
  const targets = Math.min(spell.targets || 3, 3);
  const values = Object.entries(odds(4, spell.power).outcomes).map(([cast, chance]) => {
    const [full, half] = [false, true].map((resisted) => spellOnTarget(spell, cast, resisted));
    const each = (1 - resists) * (full.harm + full.heal) + resists * half.harm;
    return chance * (targets * each - spellCost(cast, spell.power).endurance);
  });
  return sum(values);
}

it.each(["kilncraft", "windcalling", "mending", "crazing"])("%s has a spell worth about an exchange won", (skill) => {
  const spells = entries("spells").filter(({ system }) => system.skill === skill);
  const best = Math.max(...spells.map(({ system }) => worth(system)));
  expect(best).toBeGreaterThan(2);
  expect(best).toBeLessThan(4);
});

it("no spell harms above the scale, and no ritual harms or adds dice", () => {
  for (const { name, system } of entries("spells")) {
    const single = system.power + 1;
    expect(system.harm, name).toBeLessThanOrEqual(system.targets === 1 ? single : Math.ceil(single / 2));
  }
  for (const { name, system, effects } of entries("rituals")) {
    const dice = effects.flatMap(({ changes }) => changes).filter(({ key }) => /skills|poolBonus/.test(key));
    expect([system.harm, dice], name).toEqual([0, []]);
  }
});
