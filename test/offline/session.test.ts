import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import * as play from "../../src/book/play.ts";
import { legalActions } from "../../src/book/story/actions.ts";
import { adjusted } from "../../src/book/story/hero.ts";
import { stepFor } from "../../src/book/story/reading.ts";
import { resultOfTest, rollerFrom, thrownTest } from "../../src/book/story/test.ts";
import { seededRandom } from "../../src/odds/seeded.ts";
import { draftOf, readSave, writeSave } from "../../src/offline/save.ts";
import { begin, hasOpenCard, playInStory, playOnCard, throwAwaited } from "../../src/offline/session.ts";
import { meansOn } from "../../src/offline/card.ts";
import { storyView } from "../../src/offline/story-view.ts";
import { fold } from "../../src/rules/fold.ts";
import { hasSecondChance, land, legalMoves, makeMove } from "../../src/rules/moves.ts";
import { NO_MEANS } from "../../src/rules/abilities.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { isPending, willSpent } from "../../src/rules/test-state.ts";
import { localeOf } from "../../src/view/locale.ts";
import { inProject } from "../../tools/build/paths.ts";
import { fixture, gameOf, heroOf, numbered } from "../book/helpers.ts";
import { supplies } from "./supplies.ts";

const { casts } = supplies;
const bundled = readdirSync(inProject("packs/books")).filter((name) => name.endsWith(".md"));
const sources = [fixture("devices.md"), ...bundled.map((name) => readFileSync(inProject("packs/books", name), "utf8"))];
const tableOf = (game, roll) => ({ ...game, roll, skillName: (key) => key });

function someMove({ book }, { progress, hero }, random) {
  const actions = legalActions(book, { place: progress, hero }).filter(
    (action) => action !== "yield" || random() < 0.1,
  );
  const action = actions[Math.floor(random() * actions.length)] ?? "yield";
  const mark = play.readerView(book, progress, hero).choices.find(({ index }) => index === action)?.mark;
  return mark?.verb === "riddle"
    ? { move: "answer", index: action, answer: mark.answers[0].name }
    : { move: "choose", choice: String(action) };
}

/** The calls that Foundry's writer makes, on a bare test, with none of the page's code. */
function asInFoundry(game, first, roll) {
  let { progress, hero } = play.startBook(game.book, first);
  let test = null;
  const landed = (state) =>
    state.log.some(isPending)
      ? land(state, roll(state.log.find(isPending).throws, RULESETS[state.ruleset].faces))
      : state;
  const answered = (state) =>
    state.sides[1] && hasSecondChance(state, fold(state), 1)
      ? landed(makeMove(state, 1, { move: "secondChance" }, NO_MEANS))
      : state;
  return {
    now: () => ({ progress, hero }),
    move: (move) => ({ progress, hero } = stepFor(game, progress, hero, move)),
    throw() {
      const dice = play.readerView(game.book, progress, hero).awaiting;
      if ("hero" in dice) test = answered(thrownTest(game, dice, roll));
      else this.move({ move: dice.kind, faces: roll(dice.count ?? 2, dice.faces ?? 6) });
    },
    spend(move) {
      test = answered(
        landed(makeMove(test, 0, move, { abilities: hero.abilities, will: hero.will.value - willSpent(test, 0) })),
      );
    },
    settle() {
      const will = willSpent(test, 0);
      ({ progress, hero } = play.settle(game, progress, adjusted(hero, "will", -will), resultOfTest(test), will));
    },
  };
}

test("the page, reloaded at every move, plays as Foundry's reader does, over 100 seeded runs", () => {
  const games = sources.map(gameOf);
  const met = { endings: 0, spent: 0 };
  for (let seed = 0; seed < 100; seed++) {
    const game = games[seed % games.length];
    const { heroes } = casts[game.book.rules];
    const ready = heroes[Math.floor(seed / games.length) % heroes.length];
    const [table, draft] = [tableOf(game, rollerFrom(seededRandom(seed))), draftOf(game.book, "")];
    const foundry = asInFoundry(game, ready.hero, rollerFrom(seededRandom(seed)));
    const random = seededRandom(1000 + seed);
    let session = begin(game.book, ready);
    for (let turn = 0; turn < 40; turn++) {
      const { ending, awaiting } = play.readerView(game.book, session.progress, session.hero);
      met.endings += Number(ending !== null);
      if (ending) break;
      if (hasOpenCard(session)) {
        const moves = legalMoves(session.card, 0, meansOn(session.card, session.hero));
        const move = moves[Math.floor(random() * (moves.length + 1))];
        session = playOnCard(table, session, move ?? { move: "accept" });
        if (move) foundry.spend(move);
        met.spent += Number(move !== undefined);
      } else if (awaiting) {
        session = throwAwaited(table, session);
        foundry.throw();
      } else {
        const move = someMove(game, session, random);
        session = playInStory(table, session, move);
        const { progress } = foundry.move(move);
        if (progress.awaiting !== "none" && progress.paused < 0) foundry.throw();
      }
      if (session.card?.settled) foundry.settle();
      session = readSave(draft, writeSave(draft, session)).session;
      const { progress, hero } = foundry.now();
      expect(JSON.stringify([session.progress, session.hero]), `seed ${seed}`).toBe(JSON.stringify([progress, hero]));
    }
  }
  expect(Math.min(met.endings, met.spent)).toBeGreaterThan(30);
}, 120_000);

describe("in a Kaboom book", () => {
  const raise = (id) => ({ id, name: id, effect: "raise", step: 3, cost: 1, skills: [] });
  const skills = ["brawling", "kilncraft"].map((key) => ({ key, level: 2, divinity: null }));
  function playing(body, faces, abilities = []) {
    const game = gameOf(`---\nrules: kaboom\n---\n${numbered(body, "Won.", "Lost.")}`);
    const table = tableOf(game, (count) => faces.splice(0, count));
    const session = begin(game.book, { name: "Ada", hero: heroOf({ ruleset: "kaboom", skills, abilities }) });
    return { table, session: playInStory(table, session, { move: "choose", choice: "0" }) };
  }

  test("a foe takes its free second chance", () => {
    const { table, session } = playing("[[/foe Dog dice=1 endurance=9]] [[/fight win=2 lose=3]]", [4, 4, 10, 5, 20, 6]);
    expect(playInStory(table, session, { move: "choose", choice: "exchange" }).hero.endurance.value).toBe(9);
  });

  test("a spell takes one ability, though a test takes two", () => {
    const afterOne = (mark) => {
      const { table, session } = playing(mark, [3, 4, 10], [raise("a"), raise("b")]);
      return session.card.settled
        ? session
        : playOnCard(table, playOnCard(table, session, { move: "ability", ability: "a" }), {
            move: "ability",
            ability: "b",
          });
    };
    expect(afterOne("[[/test kilncraft 2 pass=2 fail=3]]")).toMatchObject({
      progress: { section: "2" },
      hero: { will: { value: 4 } },
    });
    expect(afterOne("[[/cast Spark 2 skill=kilncraft pass=2 fail=3]]").progress.section).toBe("3");
  });
});

test("a choice with no words around it is shown only as its button", () => {
  const game = gameOf(numbered("[[/foe Rat dice=1 endurance=1]] [[/fight win=1 lose=1]]\n\nOr [run](#1)."));
  const session = begin(game.book, { name: "Ada", hero: heroOf() });
  const { page } = storyView(localeOf("en", supplies.languages.en), game, session, {});
  expect(page.blocks.map(({ spans }) => spans.some(({ kind }) => kind === "choice"))).toEqual([false, true]);
});
