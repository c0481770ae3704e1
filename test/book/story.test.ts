import { describe, expect, test } from "vitest";
import { seededRandom } from "../../src/odds/seeded.ts";
import { shuffled } from "../../src/book/export.ts";
import { fromPages, toPages } from "../../src/book/pages.ts";
import * as play from "../../src/book/play.ts";
import { bookOf, fixture, heroOf, numbered } from "./helpers.ts";
import { reader } from "./reader.ts";

const FORD = fixture("ford.md");
const ROPE = {
  key: "rope",
  name: "Rope",
  kind: "kit",
  weapon: "unarmed",
  quantity: 1,
  id: "rope",
  source: "mine",
} as const;
const weary = (value: number) => heroOf({ endurance: { value, max: 12 } });

describe("choices", () => {
  test("a book with no mark-up plays, with buttons named from its prose", () => {
    const story = reader(fixture("lantern.txt"), heroOf({ ruleset: "kaboom" }));
    expect(story.view().choices.map(({ label }) => label)).toEqual([
      "If you knock, turn to 4",
      "If you would rather wait for 7 minutes, go back to 7",
    ]);
    expect(story.act(1).view().choices).toMatchObject([
      { label: "Stand up", open: true },
      { open: false, obstacles: [{ reason: "broken" }] },
    ]);
    expect(story.act(0).act(0).view()).toMatchObject({ id: "12", ending: "unmarked" });
  });

  test("a closed choice says why and is refused, and a secret one is not shown", () => {
    const story = reader(FORD, heroOf({ wealth: 0 }));
    expect(story.view().choices[1]).toMatchObject({ open: false, obstacles: [{ need: { what: "wealth", least: 1 } }] });
    expect(() => story.act(1)).toThrow("badMove");
    expect(JSON.stringify(story.act(0).roll("success").view())).not.toContain("Name the ferryman");
    expect(reader(FORD).act(1).act(0).view().choices[1]).toMatchObject({ label: "Name the ferryman", open: true });
  });

  test("a test commits the reader, counts a living and a wound, and settles once", () => {
    expect(
      reader(FORD, heroOf({ conditions: ["wounded"] }))
        .act(0)
        .view().awaiting,
    ).toMatchObject({ hero: { dice: 1 } });
    const story = reader(FORD, heroOf({ livings: ["sailor"] })).act(0);
    expect(story.view().awaiting).toEqual({
      kind: "test",
      difficulty: 7,
      hero: { skill: "athletics", dice: 3, keep: 2, living: "sailor", bonus: 0 },
    });
    expect(() => story.act(2)).toThrow("badMove");
    expect(story.roll("failure").progress.section).toBe("4");
    expect(() => story.roll("success")).toThrow("stale");
  });

  test("a book with dice refuses a hero of the other game", () => {
    expect(() => reader(FORD, heroOf({ ruleset: "kaboom" }))).toThrow("wrongRuleset");
  });

  test("going back leads to the section before", () => {
    expect(
      reader(numbered("[2]", "[3]", "[[/back]]"))
        .act(0)
        .act(0)
        .act(0).progress.section,
    ).toBe("2");
  });
});

describe("gains and losses", () => {
  test("happen once a visit, in order, within bounds", () => {
    const gifts =
      "[[/gain wealth 1 unless=codeword:paid]] [[/gain codeword paid]] [[/gain will 9]] [[/lose endurance 2]]";
    const story = reader(numbered(`${gifts} [[/test lore 7 pass=1 fail=1]]`));
    expect(story.changes).toMatchObject({ wealth: 1, will: 0, endurance: -2 });
    expect(story.act(0).changes).toMatchObject({ wealth: 0, endurance: 0 });
    expect(story.roll("success").changes).toMatchObject({ wealth: 0, endurance: -2 });
    expect(story.view().blocks[0].spans.filter(({ kind }) => kind === "effect")).toHaveLength(3);
  });

  test("no endurance exhausts the hero, forces any `out`, and a rest mends it but not a wound", () => {
    const story = reader(numbered("[[/gain wound]] [[/lose endurance 20 out=2]] [3]", "[[/rest]] [3]", "End."));
    expect(story.changes).toMatchObject({ endurance: -12, conditionsGained: ["wounded", "exhausted"] });
    expect(story.view().choices).toMatchObject([{ mark: { to: "2" } }]);
    expect(story.act(0).changes).toMatchObject({ endurance: 12, rested: true, conditionsLost: ["exhausted"] });
  });
});

describe("fights and rituals", () => {
  const atFight = (hero = heroOf()) => reader(FORD, hero).act(0).roll("success").act(0);

  test("foes are fought in turn", () => {
    const story = atFight();
    expect(story.view().moves).toEqual(["exchange", "flee", "yield"]);
    expect(story.clash("exchange", 9, 5).view().fight).toMatchObject({ foe: { name: "Toll keeper" }, endurance: 1 });
    expect(story.clash("exchange", 5, 5).view().fight).toMatchObject({ foe: { name: "Dog" }, endurance: 2 });
    expect(story.clash("exchange", 9, 5)).toMatchObject({
      progress: { section: "6" },
      hero: { endurance: { value: 9 } },
    });
  });

  test("a shield from the book saves a narrow loss", () => {
    expect(reader(FORD).act(1).act(0).act(0).clash("exchange", 6, 7).changes.endurance).toBe(-2);
    expect(atFight().clash("exchange", 6, 7).changes.endurance).toBe(-3);
  });

  test("conditions stop flight, and end at an exchange or a rest, as they do outside a book", () => {
    const source = numbered("[[/foe A dice=1 endurance=9]] [[/fight win=2 lose=2 flee=2]]", "[[/rest]] [1]");
    for (const condition of ["prone", "restrained"]) {
      const story = reader(source, heroOf({ conditions: [condition] })).act(0);
      expect(story.view()).toMatchObject({ moves: ["exchange", "yield"], fight: { cannotFlee: true } });
      expect(() => story.act("flee")).toThrow("badMove");
    }
    const story = reader(source, heroOf({ conditions: ["hidden", "poisoned", "blind"] })).act(0);
    expect(story.clash("exchange", 7, 7).hero.conditions).toEqual(["poisoned", "blind"]);
    expect(story.act("yield").changes.conditionsLost).toEqual(["poisoned"]);
    expect(story.restart().hero.conditions).toEqual(["hidden", "poisoned", "blind"]);
  });

  test("fleeing, yielding, and fighting when spent", () => {
    expect(atFight().clash("flee", 7, 7)).toMatchObject({ progress: { section: "3" }, changes: { endurance: -3 } });
    expect(atFight().clash("flee", 8, 7).progress.section).toBe("4");
    expect(atFight().act("yield").view().ending).toBe("bad");
    expect(() => atFight().act("exchange").act("yield")).toThrow("badMove");
    expect(atFight(weary(0)).progress.section).toBe("5");
  });

  test("a deadly foe's blow can wound or kill, and a restart undoes it", () => {
    const beaten = () => atFight(weary(3)).clash("exchange", 2, 9);
    expect(beaten().view().awaiting).toMatchObject({ kind: "blow", weapon: "heavy", protection: "none" });
    expect(() => beaten().settle({ faces: [7, 1] })).toThrow("badFaces");
    expect(beaten().settle({ faces: [3, 3] })).toMatchObject({
      progress: { section: "5" },
      changes: { conditionsGained: ["wounded"] },
    });
    const dead = beaten().settle({ faces: [5, 5] });
    expect(dead.view()).toMatchObject({ ending: "dead", choices: [], canBookmark: false });
    expect(dead.restart().hero).toEqual(weary(3));
  });

  test("a ritual pays before the throw and keeps its stages", () => {
    const story = reader(
      numbered("[[/ritual Call 6 stages=2 will=2 pass=3 fail=2]]", "[[/rest]] [1]", "[[/end good]]"),
    ).act(0);
    expect(story.act("attempt").changes.will).toBe(-2);
    expect(story.roll("failure").changes.endurance).toBe(-1);
    expect(story.act("attempt").roll("success").act("attempt").roll("failure").view().moves).toEqual(["giveUp"]);
    expect(story.act("giveUp").act(0).act(0).view().ritual?.done).toBe(1);
    expect(story.act("attempt").roll("success").view().ending).toBe("good");
  });
});

describe("going back", () => {
  const SOURCE = numbered(
    "[[/gain wealth 1]] [2]",
    "[[/lose gear rope]] [[/gain gear Lamp]] [[/gain advances 3]] [[/lose will 2]] [[/gain codeword x]] [1]",
  );

  test("a bookmark restores the hero and repeats nothing", () => {
    const story = reader(SOURCE, heroOf({ gear: [ROPE] })).bookmark();
    const before = story.hero;
    const after = story.act(0).bookmark().hero;
    expect(story.open(0).changes).toMatchObject({ gearGained: [ROPE], gearLost: [{ key: "lamp" }] });
    expect([story.hero, story.view().codewords]).toEqual([before, []]);
    expect([story.open(1).hero, story.view().codewords]).toEqual([after, ["x"]]);
  });

  test("a restart keeps what came from outside the book", () => {
    const story = reader(SOURCE).act(0);
    story.hero = { ...story.hero, wealth: story.hero.wealth + 5, gear: [...story.hero.gear, ROPE] };
    expect(story.restart().hero).toMatchObject({ wealth: 8, advances: 0, gear: [ROPE], will: { value: 6 } });
  });

  test("a reward that was spent is not given twice", () => {
    const story = reader(SOURCE).act(0);
    story.hero = { ...story.hero, advances: 1 };
    expect(story.restart().hero.advances).toBe(0);
    expect(story.restart().act(0).hero.advances).toBe(1);
    expect(story.restart().act(0).hero.advances).toBe(1);
  });

  test("progress keeps one shape, and its step only rises", () => {
    const story = reader(SOURCE).bookmark().act(0).open(0).restart();
    expect(Object.keys(story.progress).sort()).toEqual(Object.keys(play.BLANK_PROGRESS).sort());
    expect(story.progress.step).toBeGreaterThan(3);
  });
});

describe("a new draft", () => {
  test("keeps a place in mid-fight through renumbering", () => {
    const story = reader(FORD).bookmark().act(1).act(0).act(0).clash("exchange", 9, 5);
    const draft = shuffled(story.book, seededRandom(3));
    const { progress, keptPlace, lostBookmarks } = play.carryOver(draft, story.book)(story.progress, story.hero);
    expect([keptPlace, lostBookmarks, progress.section === "3"]).toEqual([true, 0, false]);
    expect(play.readerView(draft, progress, story.hero)).toMatchObject({
      title: "The Far Bank",
      fight: { endurance: 1 },
      codewords: ["Heron"],
    });
  });

  test("follows a renamed page", () => {
    const story = reader(FORD).act(1);
    const { book } = fromPages(
      toPages(story.book).map((page) => (page.name === "2" ? { ...page, name: "Ferry" } : page)),
      "",
    );
    expect(book && play.carryOver(book)(story.progress, story.hero).progress.section).toBe("Ferry");
  });

  test("falls back along the trail when the section is gone", () => {
    const story = reader(numbered("One [2]", "Two [3]", "Three"))
      .act(0)
      .act(0)
      .bookmark();
    const draft = bookOf(numbered("One [2]", "Two, rewritten"));
    expect(play.readerView(draft, story.progress, story.hero).ending).toBe("missing");
    expect(play.carryOver(draft, story.book)(story.progress, story.hero)).toMatchObject({
      progress: { section: "2" },
      keptPlace: false,
      lostBookmarks: 1,
    });
  });

  test("frees a reader whose test has been edited away", () => {
    const story = reader(FORD).act(0);
    expect(play.readerView(bookOf(numbered("[2]", "End")), story.progress, story.hero)).toMatchObject({
      awaiting: null,
      choices: [{ open: true }],
    });
  });
});
