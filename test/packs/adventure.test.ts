import { describe, expect, it } from "vitest";
import { battleOdds } from "../../src/odds/battle/query.ts";
import { groupChance } from "../../src/odds/group.ts";
import { bestTwoOdds, kaboomOdds } from "../../src/odds/public.ts";
import { RULESET_IDS } from "../../src/rules/ruleset.ts";
import { fighterOf } from "./fighters.ts";
import { entries, owned } from "./packs.ts";

const flags = (document) => document.flags["shattered-worlds"] ?? {};
const htmlOf = (...journals) => journals.flatMap(({ pages }) => pages.map(({ text }) => text.content)).join("\n");
const wordsIn = (html) => html.replace(/<[^>]*>|@UUID\[[^\]]*\]|\[\[[^\]]*\]\]/g, " ").match(/[a-z][\w'&#;]*/gi).length;
const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1));

const chanceOf = (ruleset, dice, difficulty) =>
  ruleset === "kaboom"
    ? kaboomOdds({ dice, level: difficulty, kaboomFaces: 20 }).beforeKaboom
    : bestTwoOdds({ dice, keep: 2, difficulty }).chance;

/** Twice the forecast's widest margin, since both the stated figure and this one are estimates. */
const POINTS_ALLOWED = 4;

describe.each(RULESET_IDS)("the adventure for %s", (ruleset) => {
  const { journal, scenes, actors, items } = entries("adventures").find((one) => flags(one).ruleset === ruleset);
  const gazetteer = journal.find(({ name }) => name === "The Broken World");
  const story = htmlOf(...journal.filter((one) => one !== gazetteer));
  const heroes = actors.filter(({ type }) => type === "hero").map(fighterOf);
  const actorAt = (id) => actors.find(({ _id }) => _id === id);
  const foesIn = (link) =>
    all(link, /(\d+) Actor\.(\w+)/g).flatMap(([count, id]) => Array(Number(count)).fill(fighterOf(actorAt(id))));

  it("is three evenings long, with a gazetteer that alone is open to players", () => {
    expect(wordsIn(story)).toBeGreaterThan(6000);
    expect(wordsIn(htmlOf(gazetteer))).toBeGreaterThan(2300);
    expect(journal.filter(({ ownership }) => ownership.default > 0)).toEqual([gazetteer]);
  });

  it("holds everything of the world's that it links to, and actors of its own game alone", () => {
    const held = new Set([
      ...actors.map(({ _id }) => `Actor.${_id}`),
      ...items.map(({ _id }) => `Item.${_id}`),
      ...journal.flatMap(({ _id, pages }) => pages.map((page) => `JournalEntry.${_id}.JournalEntryPage.${page._id}`)),
    ]);
    const linked = [
      ...all(JSON.stringify([journal, actors, items]), /[[ ]((?:Actor|Item|JournalEntry)\.[\w.]+)/g).flat(),
      ...scenes.flatMap(({ tokens }) => tokens.map(({ actorId }) => `Actor.${actorId}`)),
      ...scenes.flatMap(({ notes }) =>
        notes.map((note) => `JournalEntry.${note.entryId}.JournalEntryPage.${note.pageId}`),
      ),
    ];
    expect(linked.length).toBeGreaterThan(150);
    expect(linked.filter((uuid) => !held.has(uuid))).toEqual([]);
    expect(new Set(actors.map(({ system }) => system.ruleset))).toEqual(new Set([ruleset]));
  });

  it("has five scenes with walls, doors, lights, notes and places for five heroes", () => {
    const sites = scenes.filter(({ walls }) => walls.length > 0);
    expect(sites).toHaveLength(5);
    for (const scene of sites) {
      const { walls, lights, notes, tokens } = scene;
      expect(Math.min(walls.filter(({ door }) => door).length, lights.length, notes.length)).toBeGreaterThan(0);
      expect(walls.flatMap(({ c }) => c).every(Number.isInteger)).toBe(true);
      expect(flags(scene).places).toHaveLength(5);
      expect(tokens.filter(({ sight }) => sight.enabled)).toHaveLength(4);
    }
  });

  it("states the chance that the forecast gives each fight", () => {
    const fights = all(
      story,
      /\[\[\/foes ([^\]]+)\]\]\{([^}]+)\}<\/p>\s*<p>The ready heroes win (\d+) times in 100, (?:or (\d+) )?/g,
    );
    expect(fights).toHaveLength(story.split("sw-box-fight").length - 1);
    const stale = fights.flatMap(([foes, name, ...stated]) => {
      const forecast = battleOdds({ ruleset, a: heroes, b: foesIn(foes) });
      expect(forecast.withWill.death, `"${name}" kills too often`).toBeLessThan(0.15);
      const chances = [forecast, forecast.withWill].map(({ chance }) => Math.min(99, Math.round(100 * chance)));
      const isClose = chances.every(
        (chance, index) => Math.abs(chance - (stated[index] ?? stated[0])) <= POINTS_ALLOWED,
      );
      return isClose ? [] : [`In packs/adventures, "${name}" should say ${chances.join(" and ")} for ${ruleset}`];
    });
    expect(stale).toEqual([]);
  }, 60_000);

  it("has links that give three heroes, and five, a fight that will can win", () => {
    const links = all(story, /\[\[\/foes ([^\]]+)\]\]\{For (three|five)/g);
    expect(links).toHaveLength(9);
    for (const [foes, size] of links) {
      const a = size === "three" ? heroes.slice(0, 3) : [...heroes, heroes[1]];
      expect(battleOdds({ ruleset, a, b: foesIn(foes) }).withWill.chance).toBeGreaterThan(0.85);
    }
  }, 60_000);

  it("has no test that the ready heroes pass less than one time in three, with no will spent", () => {
    const everyday = entries("skills").flatMap(({ system }) => (system.everyday ? [system.key] : []));
    const tests = all(story, /\[\[\/test (\S+) (\d+)([^\]]*)\]\]\{([^}]+)/g);
    expect(tests.length).toBeGreaterThan(40);
    const hopeless = tests.filter(([key, difficulty, options]) => {
      const livings = /living=(\S+)/.exec(options)?.[1].split(",") ?? [];
      const chances = actors
        .filter(({ type }) => type === "hero")
        .map((hero) => {
          const level = owned(hero, "skill").find(({ system }) => system.key === key)?.system.level ?? 0;
          const living = owned(hero, "living").some(({ system }) => livings.includes(system.key));
          const dice = level + Number(living) || Number(everyday.includes(key));
          return dice && chanceOf(ruleset, dice, Number(difficulty));
        });
      const group = /group=(\w+)/.exec(options)?.[1];
      return (group ? groupChance(group, chances) : Math.max(...chances)) < 1 / 3;
    });
    expect(hopeless).toEqual([]);
  });

  it("harms nobody but the party or a target", () => {
    expect(all(story, /\[\[\/harm ([^\]]+)/g).filter(([body]) => !/ (party|target)$/.test(body))).toEqual([]);
  });

  it("has every fight's foes waiting on the map that its evening last showed", () => {
    let scene;
    for (const [verb, body] of all(story, /\[\[\/(scene|foes) ([^\]]+)/g)) {
      if (verb === "scene") scene = scenes.find(({ _id }) => body === `Scene.${_id}`);
      for (const [count, id] of all(body, /(\d+) Actor\.(\w+)/g)) {
        const waiting = scene.tokens.filter(({ actorId, disposition }) => actorId === id && disposition < 1);
        expect(waiting.length, `${actorAt(id).name} on ${scene.name}`).toBeGreaterThanOrEqual(Number(count));
      }
    }
    expect(scene.name).toBe("The Seam");
  });
});

it.each(RULESET_IDS)("the GM's screen for %s quotes the chances that the system works out", (ruleset) => {
  const [screen] = entries("guides").find((guide) => flags(guide).guide === ruleset).pages;
  const rows = all(screen.text.content, /<td>(\d+)<\/td>\s*((?:<td>\d+%<\/td>\s*){4})/g);
  expect(rows).toHaveLength(4);
  for (const [difficulty, cells] of rows) {
    for (const [index, stated] of cells.match(/\d+/g).entries()) {
      expect(Math.abs(100 * chanceOf(ruleset, index + 1, Number(difficulty)) - stated)).toBeLessThan(0.51);
    }
  }
});
