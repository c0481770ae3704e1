import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { shuffled } from "../../src/book/export.ts";
import * as play from "../../src/book/play.ts";
import { matcher } from "../../src/book/story/match.ts";
import { seededRandom } from "../../src/odds/seeded.ts";
import { bookOf, heroOf, numbered } from "./helpers.ts";
import { reader } from "./reader.ts";

const carried = (story, source: string, knowsFormer = true) => {
  const book = bookOf(source);
  const result = play.carryOver(book, knowsFormer ? story.book : undefined)(story.progress, story.hero);
  return { ...result, book, view: play.readerView(book, result.progress, story.hero) };
};

describe("a reader's section is found again", () => {
  const [GATE, HALL, CELLAR] = [
    "You stand at the gate.",
    "The hall is cold and smells of old wet dgos.",
    "The cellar is dark.",
  ];

  test("after an insertion, a renumbering and a mended typo", () => {
    const story = reader(numbered(`${GATE} [2]`, `${HALL} [3]`, CELLAR)).act(0);
    const draft = numbered(`${GATE} [2]`, "A new porch. [3]", `${HALL.replace("dgos", "dogs")} [4]`, CELLAR);
    expect(carried(story, draft)).toMatchObject({
      progress: { section: "3", trail: ["1", "3"] },
      keptPlace: true,
      guessed: false,
    });
  });

  test("by its links, where two sections share their words", () => {
    const story = reader(numbered(`${GATE} [2] [3]`, "You walk on. [4]", "You walk on. [5]", HALL, CELLAR)).act(0);
    const draft = numbered(`${GATE} [3] [2]`, "You walk on. [4]", "You walk on. [5]", CELLAR, HALL);
    expect(carried(story, draft)).toMatchObject({ progress: { section: "3" }, guessed: false });
  });

  test("and is called a guess when it was rewritten and moved, or cannot be told from its twin", () => {
    const story = reader(numbered(`${GATE} [2]`, `${HALL} [3]`, CELLAR)).act(0);
    expect(carried(story, numbered(`${GATE} [3]`, CELLAR, "Nothing here is as before. [2]"))).toMatchObject({
      progress: { section: "3" },
      guessed: true,
    });
    const twins = numbered(`${GATE} [2] [3]`, "You walk on. [4]", "You walk on. [4]", HALL);
    expect(carried(reader(twins).act(0), twins.replace("gate", "great gate"))).toMatchObject({
      progress: { section: "2" },
      guessed: true,
    });
  });

  test("in any shuffle of a book in which every section has a word changed", () => {
    const word = (random) => Array.from({ length: 3 }, () => "abcdefg"[Math.floor(random() * 7)]).join("");
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const random = seededRandom(seed);
        const bodies = Array.from(
          { length: 30 },
          (_, at) => `${Array.from({ length: 15 }, () => word(random)).join(" ")} [[/go ${((at + 1) % 30) + 1}]]{on}`,
        );
        const draft = shuffled(bookOf(numbered(...bodies.map((body) => body.replace(/^\w+/, "changed")))), random);
        const find = matcher(draft, bookOf(numbered(...bodies)));
        for (const [at, body] of bodies.entries()) {
          expect(draft.sections[Number(find(String(at + 1))?.id) - 1].blocks[0].spans[0].text).toContain(
            body.slice(4, 40),
          );
        }
      }),
      { numRuns: 10 },
    );
  });
});

describe.each([true, false])("a section that is changed under its reader (by a new draft: %s)", (knowsFormer) => {
  const [CLIMB, ENDS] = ["[[/test athletics 7 pass=2 fail=3]]", ["Up.", "Down.", "Wise."]];

  test("keeps the test in progress when another is added above it", () => {
    const story = reader(numbered(`A wall. ${CLIMB}`, ...ENDS)).act(0);
    const { book, progress } = carried(
      story,
      numbered(`A wall. [[/test athletics 7 pass=4 fail=4]] ${CLIMB}`, ...ENDS),
      knowsFormer,
    );
    expect(progress.step).toBe(story.progress.step);
    const result = { sides: [{ outcome: "success", total: 9 }] };
    expect(play.settle({ book }, progress, story.hero, result).progress.section).toBe("2");
  });

  test("drops the test, and its card, when it has become another", () => {
    const story = reader(numbered(`A wall. ${CLIMB}`, ...ENDS)).act(0);
    const { progress, view } = carried(
      story,
      numbered("A wall. [[/test lore 11 pass=4 fail=3]]", ...ENDS),
      knowsFormer,
    );
    expect([view.awaiting, progress.step]).toEqual([null, story.progress.step + 1]);
  });

  test("keeps the foe, tells of no new gain, and decides new conditions", () => {
    const FIGHT = "[[/foe Dog dice=2 endurance=6]] [[/fight win=2 lose=3]]";
    const story = reader(numbered(`A yard. ${FIGHT}`, ...ENDS))
      .act(0)
      .clash("exchange", 9, 2);
    const draft = `A yard. [[/gain wealth 5]][[/if wealth:9]]Rich.[[/else]]Poor.[[/endif]] [[/foe Cat dice=1 endurance=1]] [4] ${FIGHT}`;
    const { view } = carried(story, numbered(draft, ...ENDS), knowsFormer);
    expect(view.fight).toMatchObject({ foe: { name: "Dog" }, endurance: 3 });
    expect(JSON.stringify(view.blocks)).toMatch(/^(?!.*(?:Rich|"effect")).*Poor/);
  });
});

test("a test in progress that was saved with no fingerprints is kept by a new draft too", () => {
  const story = reader(numbered("A wall. [[/test athletics 7 pass=2 fail=2]]", "Up.")).act(0);
  story.progress = { ...story.progress, prints: [] };
  expect(
    carried(story, numbered("A wall. [[/test lore 9 pass=1 fail=1]] [[/test athletics 7 pass=2 fail=2]]", "Up.")).view
      .awaiting,
  ).toMatchObject({ difficulty: 7 });
});

describe("Recover", () => {
  const hero = heroOf({ abilities: [{ id: "r", name: "Second Wind", effect: "recover", cost: 2, skills: [] }] });
  const FALL = numbered("[2]", "[[/lose endurance 5]] [[/test lore 7 pass=1 fail=1]]");

  test("works once, not with dice in sight, and is undone by going back", () => {
    const story = reader(FALL, hero).act(0).bookmark().move({ move: "recover" });
    expect(story.changes).toMatchObject({ endurance: 3, will: -2 });
    expect(() => story.move({ move: "recover" })).toThrow("alreadyRecovered");
    expect(() => story.open(0).act(0).move({ move: "recover" })).toThrow("badMove");
    expect(story.restart().hero).toEqual(hero);
  });

  test("from the sheet is undone too", () => {
    const story = reader(FALL, hero).act(0);
    const left = play.savedVitals(story.hero);
    story.hero = { ...story.hero, endurance: { value: 10, max: 12 }, will: { value: 4, max: 6 }, recovered: true };
    const now = play.savedVitals(story.hero);
    story.progress = play.withOutsideChanges(
      story.progress,
      story.hero,
      play.withSheetRecovery(left, now, story.hero),
      now,
    );
    expect(story.restart().hero).toEqual(hero);
  });
});
