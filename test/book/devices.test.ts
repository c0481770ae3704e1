import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { winChanceOf } from "../../src/book/chance/chance.ts";
import { checkBook } from "../../src/book/check/check.ts";
import { mapOf } from "../../src/book/check/map.ts";
import { parseMark } from "../../src/book/marks/parse.ts";
import { isPictureSource, mapPictures, picturesOf } from "../../src/book/pictures.ts";
import * as play from "../../src/book/play.ts";
import { bookOf, gameOf, heroOf, numbered } from "./helpers.ts";
import { reader } from "./reader.ts";

const KABOOM = "---\nrules: kaboom\n---\n";
const rations = (quantity: number) =>
  ({ key: "rations", name: "Rations", kind: "kit", weapon: "unarmed", quantity, id: "r", source: "" }) as const;
const mage = (parts = {}) =>
  heroOf({ ruleset: "kaboom", skills: [{ key: "kilncraft", level: 3, divinity: null }], ...parts });
const [WIN, LOSE] = ["[[/end good]]", "[[/end bad]]"];

describe("text on a condition", () => {
  const VISITS = numbered(
    "[[/unless codeword:met]]Hello. [[/gain codeword met secret]][[/elseif wealth:3]]Rich.[[/else]]Again.\n\n[[/go 2]]{Stay} [[/if living:smith]]Smith.[[/endif]][[/endif]]\n\n[Leave](#3)",
    "[[/gain wealth 1]] [1]",
    "Street. [1]",
  );

  test("is decided on arrival, at its place among the gains, and governs the choices in it", () => {
    const story = reader(VISITS);
    expect([story.text(), story.view().choices.length, story.view().codewords]).toEqual(["Hello.¶Leave", 1, []]);
    expect(() => story.act(0)).toThrow("badMove");
    expect(story.act(1).act(0).text()).toBe("Again.¶Stay¶Leave");
    expect(story.act(0).act(0).text()).toBe("Rich.¶Leave");
  });

  test("is looked back on as it was shown, also from a bookmark", () => {
    const story = reader(VISITS).act(1).act(0).act(0).bookmark().act(0).open(0);
    expect(play.wayTaken(story.book, story.progress).map(({ blocks }) => story.text(blocks))).toEqual([
      "Hello.¶Leave",
      "Street. 1",
      "Again.¶Stay¶Leave",
    ]);
    expect(play.wayTaken(story.book, story.restart().progress)).toEqual([]);
  });

  test("governs foes and endings", () => {
    const source = numbered(
      "[[/if wealth:5]][[/end good Rich]][[/else]][[/if wealth:1]][[/foe Thief dice=1 endurance=2]][[/endif]][[/foe Dog dice=1 endurance=3]][[/fight win=2 lose=2]][[/endif]]",
      LOSE,
    );
    expect(reader(source, heroOf({ wealth: 5 })).view()).toMatchObject({ ending: "good", endingName: "Rich" });
    expect(reader(source).act(0).view().fight?.foe.name).toBe("Thief");
    expect(
      reader(source, heroOf({ wealth: 0 }))
        .act(0)
        .view().fight?.foe.name,
    ).toBe("Dog");
    expect(checkBook(bookOf(source))).toEqual([]);
  });
});

describe("counters", () => {
  test("are set, changed within limits, printed where they stand, asked for, and put back", () => {
    const story = reader(
      numbered(
        "[[/set counter Hours 3]] [[/set counter spies 1 secret]] [2]",
        "[[/show counter hours]] [[/lose counter Hours 2]][[/show counter hours]]\n\n[[/go 2 if=counter:hours:1]] [[/go 3 if=counter:hours:..0 gain=counter:hours:30]]",
        "[[/gain counter Hours 5 max=24]]",
      ),
    )
      .act(0)
      .bookmark();
    expect([story.text().slice(0, 3), story.view().counters]).toEqual(["3 1", [{ name: "Hours", value: 1 }]]);
    expect(
      story
        .act(0)
        .view()
        .choices.map(({ open }) => open),
    ).toEqual([false, true]);
    expect(story.act(1).view().counters[0].value).toBe(30);
    expect(story.open(0).view().counters[0].value).toBe(1);
  });
});

describe("quantities of gear", () => {
  test("a loss takes one, a count, or all, and a gain with no count gives no second", () => {
    const after = (marks: string) => reader(numbered(marks), heroOf({ gear: [rations(5)] })).hero.gear[0]?.quantity;
    const marks = [
      "lose gear Rations",
      "lose 2 gear Rations",
      "lose gear Rations count=all",
      "gain gear Rations",
      "gain gear Rations count=3",
      "lose gear Rations if=gear:rations:6",
    ];
    expect(marks.map((mark) => after(`[[/${mark}]]`))).toEqual([4, 3, undefined, 5, 8, 5]);
  });

  test("any bookmark puts back what was carried there", () => {
    const marks = [
      "lose gear Rations",
      "lose gear Rations count=all",
      "gain gear Rations count=2",
      "gain gear Rations",
      "gain skill lore",
      "gain ability Sly effect=flip",
    ];
    const source = numbered(
      ...marks.map((mark) => `[[/${mark}]] ${marks.map((_, at) => `[[/go ${at + 1}]]`).join(" ")}`),
    );
    const held = ({ gear, skills, abilities }) => [
      gear.reduce((all, { quantity }) => all + quantity, 0),
      skills,
      abilities,
    ];
    fc.assert(
      fc.property(fc.array(fc.nat(8), { maxLength: 18, size: "max" }), (moves) => {
        const story = reader(source, heroOf({ gear: [rations(4)] })).bookmark();
        const saved = [held(story.hero)];
        for (const [at, move] of moves.entries()) {
          if (move < marks.length) saved.push(held(story.act(move).bookmark().hero));
          else expect(held(story.open((at * move) % saved.length).hero)).toEqual(saved[(at * move) % saved.length]);
        }
        expect(held(story.restart().hero)).toEqual(saved[0]);
      }),
    );
  });
});

describe("plain dice", () => {
  const FALL = numbered(
    "You fall. [[/lose endurance 2d6+1 out=2]] [[/if endurance:5]]Fine.[[/endif]] [[/gain gear Nail count=1d4]]\n\n[3]",
    LOSE,
    WIN,
  );

  test("hold up the arrival, and all that follows, until they are thrown", () => {
    const story = reader(FALL);
    expect(story.view()).toMatchObject({
      awaiting: { kind: "dice", count: 2, faces: 6 },
      choices: [],
      ending: null,
      canBookmark: false,
    });
    expect(story.text()).toBe("You fall.");
    expect(() => story.act(0)).toThrow("badMove");
    expect(() => story.dice(7, 1)).toThrow("badFaces");
    expect(story.dice(2, 3).changes.endurance).toBe(-6);
    expect(story.text()).toContain("Fine.");
    expect(story.dice(4)).toMatchObject({
      hero: { gear: [{ quantity: 4 }] },
      progress: { trail: ["1"], rolls: [{ faces: [2, 3] }, { faces: [4] }] },
    });
    expect(() => story.dice(4, 4)).toThrow("stale");
    expect(reader(FALL).dice(6, 5).dice(1).view().choices).toMatchObject([{ mark: { to: "2" } }]);
  });

  test("pick a random branch", () => {
    const to = (...faces: number[]) =>
      reader(numbered("[[/random 2d6 8-12=3 2-7=2]]", WIN, LOSE))
        .act(0)
        .dice(...faces).progress.section;
    expect([to(3, 4), to(4, 4)]).toEqual(["2", "3"]);
    expect(
      ["random 1d6 1-2=a 4-6=b", "random 1d6 1-3=a 3-6=b", "random 1d6 1-7=a"].map((mark) => parseMark(mark).code),
    ).toEqual(Array(3).fill("markRandomGap"));
  });

  test("count in the exact chance", () => {
    const chance = (source: string) => winChanceOf(gameOf(source), heroOf()).chance;
    expect(chance(FALL)).toBeCloseTo(33 / 36, 12);
    expect(chance(numbered("[[/random 2 3 3]]", WIN, LOSE))).toBeCloseTo(1 / 3, 12);
    expect(
      chance(
        numbered(
          "[[/set counter x 1d6]] [2]",
          "[[/if counter:x:3..4]][[/go 3]][[/lose counter x 9]][[/else]][[/go 4]][[/endif]]",
          WIN,
          LOSE,
        ),
      ),
    ).toBeCloseTo(1 / 3, 12);
  });
});

test("skills and abilities are gained within limits, and open choices", () => {
  const story = reader(
    numbered(
      "[2] [[/go 3 if=skill:lore:4 if=ability:sly]]",
      "[[/gain skill lore 5]] [[/gain ability Sly effect=flip skills=lore]] [1]",
      WIN,
    ),
  );
  expect(story.view().choices[1].obstacles).toHaveLength(2);
  expect(story.act(0).changes).toMatchObject({
    levels: [{ key: "lore", by: 2 }],
    abilitiesGained: [{ effect: "flip", cost: 3, skills: ["lore"] }],
  });
  expect(story.act(0).act(0).changes).toMatchObject({ levels: [], abilitiesGained: [] });
  expect(story.act(0).act(1).restart().hero).toEqual(heroOf());
});

test("a riddle takes its answer however it is typed, and cannot be passed by a click", () => {
  const source = numbered('[[/riddle answer="an Écho,echo" pass=2 fail=3]] [[/riddle answer=2]]', WIN, LOSE);
  const answer = (index: number, answer: string) =>
    reader(source).move({ move: "answer", index, answer }).progress.section;
  expect([answer(0, " AN  echo!"), answer(0, "wind"), answer(1, "02")]).toEqual(["2", "3", "2"]);
  expect(() => answer(1, "3")).toThrow("wrongAnswer");
  expect(() => answer(0, " ? ")).toThrow("blankAnswer");
  expect(() => reader(source).move({ move: "choose", choice: "0" })).toThrow("blankAnswer");
});

describe("spells", () => {
  const DOOR =
    KABOOM + numbered("[[/cast Hairline 3 skill=kilncraft heal=4 pass=2 fail=3 catastrophe=4]]", WIN, LOSE, LOSE);

  test("need their skill, cost their power on a failure, and scale with a critical", () => {
    const cast = (outcome) =>
      reader(DOOR, mage({ endurance: { value: 6, max: 12 } }))
        .act(0)
        .roll(outcome);
    const after = ["criticalSuccess", "minimalSuccess", "failure", "criticalFailure"].map(cast);
    expect(after.map(({ progress, hero }) => [progress.section, hero.endurance.value])).toEqual([
      ["2", 12],
      ["2", 8],
      ["3", 3],
      ["4", 0],
    ]);
    expect(reader(DOOR, mage({ skills: [] })).view().ending).toBe("stuck");
  });

  test("harm foes once a round in a fight, and a failure can lose it", () => {
    const source =
      KABOOM +
      numbered(
        "[[/foe A dice=1 endurance=3]][[/foe B dice=1 endurance=5]][[/foe C dice=1 endurance=5]][[/fight together win=2 lose=3]][[/cast Heat 2 skill=kilncraft harm=3 targets=2]]",
        WIN,
        LOSE,
      );
    const story = reader(source, mage());
    expect(() => story.act(1)).toThrow("badMove");
    expect(
      story
        .act(0)
        .act(1)
        .roll("success")
        .view()
        .fight?.foes.map(({ endurance }) => endurance),
    ).toEqual([0, 2, 5]);
    expect(() => story.act(1)).toThrow("badMove");
    expect(story.clash("exchange", 9, 8).clash("exchange", 9, 8).act(1).roll("success").progress.section).toBe("2");
    expect(
      reader(source, mage({ endurance: { value: 2, max: 12 } }))
        .act(0)
        .act(1)
        .roll("failure").progress.section,
    ).toBe("3");
  });
});

test("foes who fight together each have an exchange, later ones with a die more, for one drain", () => {
  const story = reader(
    numbered(
      "[[/foe A dice=2 endurance=3]][[/foe B dice=2 athletics=4 endurance=9]][[/fight together win=2 lose=2 flee=2]]",
      WIN,
    ),
  ).act(0);
  expect(
    reader(
      numbered(
        "[[/foe A dice=2 endurance=3]][[/foe B dice=2 athletics=4 endurance=9]][[/fight together win=1 lose=1 flee=1]]",
      ),
    )
      .act(0)
      .act("flee")
      .view().awaiting,
  ).toMatchObject({ name: "B", foe: { dice: 4 } });
  expect(story.clash("exchange", 9, 5).changes.endurance).toBe(-1);
  expect(story.view().moves).toEqual(["exchange", "yield"]);
  expect(story.act("exchange").view().awaiting).toMatchObject({ name: "B", foe: { dice: 3 } });
  expect(
    story.settle({
      sides: [
        { outcome: "failure", total: 2 },
        { outcome: "success", total: 9 },
      ],
    }).changes.endurance,
  ).toBe(-2);
  expect(story.act("exchange").view().awaiting).toMatchObject({ name: "B", foe: { dice: 2 } });
});

test("endings are listed once by name, and outlast a restart", () => {
  const story = reader(numbered("[2] [3] [4]", '[[/end bad "The Drop"]]', "[[/end bad the drop]]", WIN));
  story.act(0).restart().act(1).restart();
  expect(story.view().endings).toMatchObject({ found: [{ ending: "bad" }], total: 2 });
  expect(story.act(2).view().endings.found).toHaveLength(2);
});

test("pictures come only from a path, the web or their own data", () => {
  const book = bookOf(
    `---\ncover: c.png\n---\n${numbered("[[/picture a/b.svg]]{B} [[/picture javascript:alert(1)]]")}`,
  );
  expect(picturesOf(mapPictures(book, (src) => `x/${src}`))).toEqual(["x/c.png", "x/a/b.svg"]);
  expect(["//host/a.png", "data:text/html;base64,AA", "file:///a.png", "C:\\a.png"].filter(isPictureSource)).toEqual(
    [],
  );
});

describe("the check", () => {
  const codes = (body: string) =>
    checkBook(bookOf(numbered(`[[/gain gear Lantern]] [2] ${body}`, WIN))).map(({ code }) => code);

  test.each([
    ["[[/go 2 if=gear:lanturn]]", "gearNeverGiven"],
    ["[[/lose gear Lanterns]]", "gearNeverGiven"],
    ["[[lose endurance 3]]", "markMistyped"],
    ["[/lose endurance 3]", "markMistyped"],
    ["[[/go 2 if=counter:hours:2]]", "counterNeverSet"],
    ["[[/if wealth:1]]", "ifUnclosed"],
    ["[[/else]]", "ifMissing"],
    ["[[/if wealth:1]][[/else]][[/else]][[/endif]]", "elseNeverShown"],
    ["[[/gain skill juggling]]", "unknownSkill"],
    ["[[/cast Zap 2 skill=lore pass=2 fail=2]]", "spellNotKaboom"],
    ["[[/random 2 9]]", "brokenLink"],
    ["[[/riddle answer=9]]", "brokenLink"],
  ])("finds %s", (body, code) => expect(codes(body)).toEqual([code]));

  test("leaves alone a hero's own gear, and brackets that are no mark", () => {
    expect(codes("[[/go 2 if=gear:rope]] [rest of the page is torn] [/b]")).toEqual([]);
  });

  test("maps dice and conditions", () => {
    const { edges } = mapOf(bookOf(numbered("[[/random 2 3]] [[/if wealth:1]][4][[/endif]]", WIN, WIN, WIN)));
    expect(edges.map(({ kind }) => kind)).toEqual(["random", "random", "conditional"]);
  });
});
