import { describe, expect, it } from "vitest";
import { BEST_TWO_SKILLS } from "../../src/rules/best-two.ts";
import { readFoesLink } from "../../src/rules/foes/link.ts";
import { nextNames, toldApart } from "../../src/rules/foes/numbering.ts";
import { freeSpaces } from "../../src/rules/foes/placing.ts";
import { armed, readStatLine, readStatLines } from "../../src/rules/foes/stat-line.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";

const bestTwo = { rules: RULESETS.bestTwo, skills: BEST_TWO_SKILLS };
const kaboom = { rules: RULESETS.kaboom, skills: ["combat", "athletics", "brawling", "swords", "archery"] };
const TOUGH = "Dock Tough: combat 2, athletics 3, endurance 5, weapon light";

describe("a line of statistics", () => {
  it.each([
    TOUGH,
    "- **Dock Tough**: Combat: 2; ATHLETICS=3; Endurance5; light weapon.",
    "  Dock Tough :weapon: light,combat +2,, athletics 3",
  ])("reads %j", (line) => {
    expect(readStatLine(line, bestTwo)).toMatchObject({
      slips: [],
      foe: {
        name: "Dock Tough",
        skills: [
          { key: "combat", level: 2 },
          { key: "athletics", level: 3 },
        ],
        endurance: 5,
        weapons: [{ lethality: "light", ranged: false }],
        nameless: true,
      },
    });
  });

  it("takes defences, a kind, and whether the foe has a name", () => {
    const read = (body) => readStatLine(`Wight: ${body}`, bestTwo).foe;
    expect(read("armor, shield, spirit")).toMatchObject({ defences: ["armour", "shield"], kind: "spirit" });
    expect(["will 2", "named", "will 2, nameless"].map((body) => read(body).nameless)).toEqual([false, false, true]);
  });

  it.each([
    ["comabt 2", { code: "misspelt", value: "comabt", suggestion: "combat" }],
    ["endurence 5", { code: "misspelt", suggestion: "endurance" }],
    ["ath 2", { code: "misspelt", suggestion: "athletics" }],
    ["weapon lihgt", { code: "misspelt", suggestion: "light" }],
    ["wepon light", { code: "misspelt", value: "wepon", suggestion: "weapon" }],
    ["sheild", { code: "misspelt", suggestion: "shield" }],
    ["weapon sharp", { code: "badWeapon", value: "sharp" }],
    ["combat", { code: "needsNumber" }],
    ["combat 31", { code: "badNumber" }],
    ["combat 2.5", { code: "badNumber" }],
    ["endurance -1", { code: "badNumber", min: 1 }],
    ["combat 2, Combat 3", { code: "twice" }],
    ["combat 2 athletics 3", { code: "unknown" }],
    ["constructor", { code: "unknown" }],
  ])("names the slip in %j, in both games", (body, slip) => {
    for (const game of [bestTwo, kaboom]) expect(readStatLine(`Tough: ${body}`, game).slips).toMatchObject([slip]);
  });

  it("takes a new skill only where skills are an open list, or in quotes", () => {
    const slips = (body, game) => readStatLine(`Tough: ${body}`, game).slips.map(({ code }) => code);
    expect([slips("juggling 3", kaboom), slips("juggling 3", bestTwo)]).toEqual([[], ["unknown"]]);
    expect([slips("sword 3", kaboom), slips('"Sword" 3, weapon heavy sword', kaboom)]).toEqual([["misspelt"], []]);
  });

  it.each(["“Sword”", "„Sword“", "«Sword»", "« Sword »", "»Sword«"])("takes %s as a name in quotes", (quoted) => {
    const { foe, slips } = readStatLine(`Tough: ${quoted} 3, «Net» 2`, bestTwo);
    expect([slips, foe.skills.map(({ name }) => name)]).toEqual([[], ["Sword", "Net"]]);
  });

  it("numbers lines as they were typed", () => {
    const read = readStatLines(`${TOUGH}\r\n\ncombat 2`, bestTwo);
    expect(read).toMatchObject([{ line: 1 }, { line: 3, slips: [{ code: "noName" }] }]);
  });

  it.each([
    [TOUGH, ["light combat"]],
    ["A: combat 2", ["unarmed combat"]],
    ["A: brawling 2", []],
    ["A: brawling 2, swords 4", ["ordinary swords"]],
    ["A: archery 4, brawling 1, ranged light", ["light archery"]],
  ])("arms %j in Kaboom so that it fights with its skill", (line, weapons) => {
    const all = armed(readStatLine(line, kaboom).foe, RULESETS.kaboom, { close: ["swords"], ranged: ["archery"] });
    expect(all.map(({ lethality, skill }) => `${lethality} ${skill}`)).toEqual(weapons);
  });
});

it("reads a link to foes", () => {
  expect(readFoesLink(' 6 Dock Tough, Actor.abc,2x "Bob, the Eel"').foes).toEqual([
    { name: "Dock Tough", count: 6 },
    { name: "Actor.abc", count: 1 },
    { name: "Bob, the Eel", count: 2 },
  ]);
  const mistakes = ["", "6", "0 Eel", "51 Eel"].map((body) => readFoesLink(body).mistake);
  expect(mistakes).toEqual(["missing", "missing", "count", "count"]);
});

it("numbers namesakes, and never changes or repeats a number", () => {
  expect(nextNames("Eel", 2, ["Eel (4)", "Rat (9)", "Eel"])).toEqual(["Eel (5)", "Eel (6)"]);
  expect(toldApart(["Eel", "Rat", "Eel"])).toEqual(["Eel (1)", "Rat", "Eel (2)"]);
  expect(toldApart(["Eel", "Eel (2)", "Eel (2)"], ["Eel (3)"])).toEqual(["Eel (4)", "Eel (2)", "Eel (5)"]);
});

describe("placing foes", () => {
  const middle = (value) => Math.floor(value / 10) * 10 + 5;
  const hero = { x: 10, y: 10, width: 10, height: 10 };
  const squares = { width: 200, height: 200, step: 10, walls: [], tokens: [hero] };
  const wall = (x0, y0, x1, y1) => [
    { x: x0, y: y0 },
    { x: x1, y: y1 },
  ];
  const placed = (count, ground) =>
    freeSpaces({ x: 15, y: 15 }, { x: 55, y: 15 }, count, {
      ...squares,
      centreOf: ({ x, y }) => ({ x: middle(x), y: middle(y) }),
      ...ground,
    }).map(({ x, y }) => `${x},${y}`);

  it("keeps them on the map, and off other tokens, however large", () => {
    expect(placed(1)).toEqual(["55,15"]);
    expect(placed(3, { width: 20, height: 20 })).toEqual(["5,5", "15,5", "5,15"]);
    expect(placed(1, { tokens: [{ x: 40, y: 0, width: 30, height: 30 }], width: 70 })).toEqual(["35,15"]);
  });

  it("keeps them in the party's room until it is full", () => {
    const walls = [wall(30, 0, 30, 20), wall(0, 20, 30, 20)];
    const room = ["5,5", "15,5", "25,5", "5,15", "25,15"];
    expect(placed(1, { walls })).toEqual(["25,15"]);
    expect(placed(5, { walls })).toEqual(room);
    expect(placed(6, { walls })).toEqual([...room, "55,15"]);
  });

  it("follows a grid whose rows are staggered, as hexes are, and needs none", () => {
    const centreOf = ({ x, y }) => ({ x: middle(y) % 20 === 15 ? middle(x) : middle(x + 5) - 5, y: middle(y) });
    expect(placed(7, { centreOf })).toEqual(["50,5", "60,5", "45,15", "55,15", "65,15", "50,25", "60,25"]);
    expect(new Set(placed(9, { centreOf: (point) => point })).size).toBe(9);
  });

  it("finds a space for each when the map is full", () => {
    expect(new Set(placed(8, { width: 20, height: 20 })).size).toBe(8);
  });
});
