import { describe, expect, it } from "vitest";
import { amountFormula, amountTotal, readAmount, requireAmount } from "../../src/rules/amount.ts";
import { inPaces } from "../../src/rules/distance.ts";
import { deadlyHarm, harmMultiple, healed, putsOut, requireLethality } from "../../src/rules/harm.ts";
import { DEFAULT_OPTIONS } from "../../src/rules/options.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { rangeOf, resolveShot } from "../../src/rules/shot.ts";
import { actionOf, NO_ACTION, resistDifficulty, resists, spellChange, spellOnTarget } from "../../src/rules/spells.ts";

const who = (value, conditions = [], defeated = null) => ({
  uuid: "Actor.a",
  name: "Ada",
  endurance: { value, max: 12 },
  will: { value: 6, max: 6 },
  conditions,
  defeated,
});

describe("an amount", () => {
  it.each([
    [3, "3"],
    [" 12 ", "12"],
    ["d6", "1d6"],
    ["2D6 + 1", "2d6+1"],
    ["1d6−2", "1d6-2"],
    ["1d6-0", "1d6"],
  ])("reads %j as %s", (given, formula) => expect(amountFormula(requireAmount(given))).toBe(formula));

  it.each([0, -1, 1.5, 1000, "", "d", "0d6", "51d6", "1d1", "1d6+", "1d6x", "@level", "1d6*2", null, [3]])(
    "refuses %j",
    (given) => expect(readAmount(given)).toBeNull(),
  );

  it("is never negative", () => {
    expect([1, 6].map((face) => amountTotal(requireAmount("1d6-2"), [face]))).toEqual([0, 4]);
  });
});

describe("harm and healing", () => {
  it("is suffered on a failure, and twice on a critical one", () => {
    expect(["minimalSuccess", "failure", "criticalFailure"].map(harmMultiple)).toEqual([0, 1, 2]);
  });

  it("takes a lethality by name or number", () => {
    expect([undefined, "Heavy", 0, "4"].map(requireLethality)).toEqual([null, "heavy", "unarmed", "monstrous"]);
    for (const given of ["sharp", 5, true]) expect(() => requireLethality(given)).toThrow("badLethality");
  });

  it("puts out only someone who was up", () => {
    expect([putsOut(who(3), 3), putsOut(who(4), 3), putsOut(who(0), 3)]).toEqual([true, false, false]);
  });

  it("leaves someone killed by deadly harm dead and not exhausted", () => {
    const { changes, fate } = deadlyHarm(who(2), 5, { faces: [5, 5], lethality: "heavy", protection: "none" });
    expect(fate).toBe("dead");
    expect(changes).toMatchObject([{ endurance: -2 }, { gains: ["dead"], sheds: ["exhausted"] }]);
  });

  it("heals up to the maximum, never the dead, and puts the fallen back on their feet", () => {
    expect([who(11), who(14), who(0, ["dead"])].map((one) => healed(one, 3).endurance)).toEqual([1, 0, 0]);
    expect(healed(who(0, ["exhausted"], true), 3)).toMatchObject({ sheds: ["exhausted"], defeated: false });
    // Whoever yielded with endurance left has not come back by being healed.
    expect(healed(who(4, [], true), 3).defeated).toBeNull();
  });
});

describe("a spell on a target", () => {
  const action = { ...NO_ACTION, harm: 5, resist: "athletics", duration: "rest" };

  it.each([
    ["criticalSuccess", 8, 4],
    ["success", 5, 2],
    ["minimalSuccess", 3, 1],
    ["failure", 0, 0],
  ])("on a %s does %i of 5 harm, and %i if resisted", (cast, full, half) => {
    expect(spellOnTarget(action, cast, false)).toMatchObject({ harm: full, lays: full > 0 });
    expect(spellOnTarget(action, cast, true)).toMatchObject({ harm: half, lays: false });
  });

  it("is resisted at half its power, by foes, and by friends only if it harms", () => {
    expect([1, 2, 5].map(resistDifficulty)).toEqual([1, 1, 3]);
    const by = (one) => ["caster", "friend", "other"].map((target) => resists(one, target));
    expect(by(action)).toEqual([false, true, true]);
    expect(by({ ...action, harm: 0 })).toEqual([false, false, true]);
  });

  it("never harms as a ritual", () => {
    expect(actionOf({ ...action, kind: "ritual" })).toEqual({ ...action, harm: 0, resist: "" });
  });

  it("closes a wound, but not of the dead", () => {
    const result = spellOnTarget({ ...NO_ACTION, heal: 2, closesWound: true }, "success", false);
    expect(spellChange(who(5, ["wounded"]), result)).toMatchObject({ endurance: 2, sheds: ["wounded"] });
    expect(spellChange(who(0, ["wounded", "dead"]), result)).toMatchObject({ endurance: 0, sheds: [] });
  });
});

describe("a shot", () => {
  const fighter = (outcome, total, more) => ({ outcome, total, endurance: 9, shield: false, drained: false, ...more });
  const shot = (a, b) => resolveShot(RULESETS.kaboom, DEFAULT_OPTIONS, a, b);
  const losses = (a, b) => shot(a, b).map(({ lost }) => lost);

  it("costs the shooter the drain whatever happens, once in a round", () => {
    expect(losses(fighter("criticalFailure", 2), fighter("criticalSuccess", 30))).toEqual([1, 0]);
    expect(losses(fighter("draw", 9), fighter("draw", 9))).toEqual([1, 0]);
    expect(losses(fighter("success", 30), fighter("failure", 2))).toEqual([1, 3]);
    expect(losses(fighter("success", 9, { drained: true }), fighter("failure", 5, { drained: true }))).toEqual([0, 2]);
  });

  it("opens only the target to a final blow", () => {
    const last = { endurance: 1 };
    expect(shot(fighter("failure", 2, last), fighter("success", 9))[0]).toMatchObject({ out: true, beaten: false });
    expect(shot(fighter("success", 9, last), fighter("failure", 2, last))).toMatchObject([
      { lost: 0, out: false },
      { lost: 1, beaten: true },
    ]);
  });

  it("is long beyond half the reach, in whatever units the map has", () => {
    expect([30, 31, 60, 61, null].map((paces) => rangeOf(paces, 60))).toEqual(["near", "far", "far", "beyond", "near"]);
    expect(rangeOf(5000, 0)).toBe("near");
    expect(["ft", "m", "mi", ""].map((units) => inPaces(30, units))).toEqual([10, 30, 52800, 30]);
    expect(["pieds", "Fuß", "piedi", "pies", "pés"].map((units) => inPaces(30, units))).toEqual([10, 10, 10, 10, 10]);
    expect(["pas", "mètres", "Meilen", "millas"].map((units) => inPaces(30, units))).toEqual([30, 30, 52800, 52800]);
  });
});
