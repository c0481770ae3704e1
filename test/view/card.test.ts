import { expect, test } from "vitest";
import { bestTwoDuel, bestTwoTest, kaboomTest, means, play } from "../rules/cards.ts";
import { asCard, drawCard, wordsIn } from "./draw.ts";

test("a card, with its buttons, odds and history, can be drawn with no Foundry", () => {
  const raised = play(bestTwoTest([4, 2], 8), "raise", { die: 0 });
  const words = wordsIn(drawCard(asCard(raised), means(2, "raise", "rerollOne")));
  expect(words).toContain("Total 7 needs 9 Failure");
  expect(words).toMatch(/rerollOne .*50%/);
  expect(words).toContain("raise 4 → 5");
  expect(words).not.toContain("SW.");
});

test("under the Hidden Hand a player's card has no dice and no odds", () => {
  const card = asCard(bestTwoTest([4, 2], 8, { hiddenHand: true, released: true }));
  expect(drawCard(card, means(2, "rerollOne"))).not.toMatch(/sw-die|%/);
  expect(drawCard(card, means(2, "rerollOne"), true)).toMatch(/sw-die[^]*%/);
});

test("a button's chance is its own move's, and what the second chance adds is said apart", () => {
  const words = wordsIn(drawCard(asCard(kaboomTest([2, 7], 20, 2)), means(1, "raise")));
  expect(words).toContain("Raise the 2 by 1 with the second chance too: 100% 0%");
});

test("a button is marked as best only if it is on the die that best play starts with", () => {
  const drawn = (ours, theirs) => drawCard(asCard(bestTwoDuel(ours, theirs)), means(6, "raise", "rerollOne", "flip"));
  // The 1 is worth keeping, to be turned over.
  const other = drawn([3, 1], [6, 5]);
  expect(wordsIn(other)).toMatch(/Reroll the 1 .*Start with rerollOne on the 3/);
  expect(other).not.toContain("data-best");
  expect(wordsIn(drawn([6, 3], [5, 4]))).toContain("raise Best Raise the 3");
});
