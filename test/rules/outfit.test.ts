import { expect, test } from "vitest";
import { kaboom } from "../../src/rules/kaboom.ts";
import { suggestedOutfit } from "../../src/rules/outfit.ts";

const ware = (key, skill, grade) => ({ key, skill, grade });
const wares = {
  weapons: [
    ware("sword", "swords", 1),
    ware("knife", "knives", 0),
    ware("crossbow", "archery", 2),
    ware("bow", "archery", 1),
  ],
  kit: [ware("horse", "", 2), ware("fiddle", "", 1), ware("rope", "", 0), ware("lamp", "", 0), ware("bag", "", 1)],
  spells: [ware("gale", "wind", 5), ware("puff", "wind", 1), ware("gust", "wind", 2), ware("spark", "fire", 1)],
};

test("a new hero is offered their best weapon, three cheap things, and a spell for each level", () => {
  expect(suggestedOutfit(kaboom, wares, { swords: 2, archery: 3, wind: 2 })).toEqual({
    weapons: ["bow"],
    kit: ["rope", "lamp", "fiddle"],
    spells: ["puff", "gust"],
  });
});

test("someone with no weapon skill is offered the humblest", () => {
  expect(suggestedOutfit(kaboom, wares, {})).toMatchObject({ weapons: ["knife"], spells: [] });
});
