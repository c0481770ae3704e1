import { readFile } from "node:fs/promises";
import { describe, expect, it } from "vitest";
import { USUAL_LIVINGS } from "../../src/book/check/names.ts";
import { heroToken } from "../../src/platform/token-art.ts";
import { EFFECTS } from "../../src/rules/ability-effects.ts";
import { BEST_TWO_SKILLS } from "../../src/rules/best-two.ts";
import { BACKLASHES } from "../../src/rules/magic.ts";
import { isLegalBuild, NEW_HERO } from "../../src/rules/new-hero.ts";
import { isWithin } from "../../src/rules/numbers.ts";
import { RULESET_IDS } from "../../src/rules/ruleset.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { skillKey } from "../../src/rules/skill-key.ts";
import { inProject } from "../../tools/build/paths.ts";
import { entries, following, owned, packs } from "./packs.ts";

const manifest = JSON.parse(await readFile(inProject("system.json"), "utf8"));
const SECRET = /<section class=\\"secret.*?<\/section>/g;
const flags = (document) => document.flags[manifest.id];
const keys = (items) => items.map(({ system }) => system.key);
const skillsOf = (ruleset) => keys(entries("skills").filter((skill) => flags(skill).rulesets.includes(ruleset)));
const actors = ["heroes", "gods", "bestiary"].flatMap(entries);

describe("the manifest", () => {
  const hidden = manifest.packs.filter(({ ownership }) => ownership.PLAYER === "NONE").map(({ name }) => name);

  it("hides only the GM's packs, and nothing that players can read links into them", () => {
    expect(hidden).toEqual(["adventures", "guides", "gods", "bestiary"]);
    for (const { ownership } of manifest.packs) expect(ownership.ASSISTANT).toBe("OWNER");
    const readable = JSON.stringify(packs.filter(({ name }) => !hidden.includes(name))).replace(SECRET, "");
    for (const name of hidden) expect(readable).not.toContain(`Compendium.${manifest.id}.${name}.`);
  });

  it("puts each pack in one folder", () => {
    const within = (folder) => [...folder.packs, ...(folder.folders ?? []).flatMap(within)];
    expect(manifest.packFolders.flatMap(within).sort()).toEqual(packs.map(({ name }) => name).sort());
  });
});

describe("items", () => {
  it.each(Object.entries({ abilities: 24, spells: 16, rituals: 12, gear: 20, gods: 16, bestiary: 60 }))(
    "%s has %i entries or more, each with a name of its own in its game",
    (name, least) => {
      expect(entries(name).length).toBeGreaterThanOrEqual(least);
      expect(new Set(entries(name).map((entry) => entry.name + entry.system.ruleset)).size).toBe(entries(name).length);
    },
  );

  it("has the skills and livings that the rules rely on, under the keys that their names give", () => {
    expect(skillsOf("bestTwo")).toEqual([...BEST_TWO_SKILLS]);
    const needed = [RULESETS.kaboom.treatment.skill, RULESETS.kaboom.fightingSkill(null), "athletics"];
    expect(skillsOf("kaboom")).toEqual(expect.arrayContaining(needed));
    expect(skillsOf("kaboom").length).toBeGreaterThanOrEqual(30);
    expect(keys(entries("livings"))).toEqual(USUAL_LIVINGS);
    for (const { name, system } of [...entries("skills"), ...entries("livings")])
      expect(system.key).toBe(skillKey(name));
  });

  it("marks each Kaboom skill as everyday or not, as the rules do", () => {
    const marked = (everyday) => keys(entries("skills").filter(({ system }) => system.everyday === everyday));
    expect(marked(true).sort()).toEqual([...RULESETS.kaboom.everydaySkills].sort());
    expect(new Set([...marked(true), ...marked(false)])).toEqual(new Set(skillsOf("kaboom")));
  });

  it("has every effect, and no two abilities that play alike", () => {
    const abilities = entries("abilities").map(({ system }) => system);
    expect(new Set(abilities.map(({ effect }) => effect))).toEqual(new Set(EFFECTS));
    expect(new Set(abilities.map(({ origin }) => origin)).size).toBe(2);
    const plays = abilities.map(({ effect, cost, skills }) => [effect, cost, ...skills.toSorted()].join());
    expect(new Set(plays).size).toBe(abilities.length);
  });

  it.each(RULESET_IDS)("has no ability that is useless in %s", (ruleset) => {
    const limited = entries("abilities").filter(({ system }) => system.skills.length > 0);
    expect(limited.filter(({ system }) => !system.skills.some((key) => skillsOf(ruleset).includes(key)))).toEqual([]);
  });

  it("has spells of every power from 1 to 10, and rituals that a mortal can work", () => {
    expect(new Set(entries("spells").map(({ system }) => system.power))).toEqual(
      new Set([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]),
    );
    for (const { system } of entries("spells")) expect(system.kind).toBe("spell");
    for (const { system } of entries("rituals")) {
      expect(system).toMatchObject({ kind: "ritual", castingTime: expect.stringMatching(/./) });
      expect(system.difficulty).toBeLessThanOrEqual(11);
    }
  });

  it("names a Kaboom skill for each weapon and spell", () => {
    const weapons = entries("gear").filter(({ system }) => system.kind === "weapon");
    for (const { system } of [...weapons, ...entries("spells")]) expect(skillsOf("kaboom")).toContain(system.skill);
  });

  it("has a table for each kind of backlash, with a result for every face", () => {
    const tables = entries("tables").filter((table) => flags(table));
    expect(tables.map((table) => flags(table).backlash)).toEqual([...BACKLASHES]);
    for (const { formula, results } of tables) {
      expect(formula).toBe("1d12");
      expect(results.map(({ range }) => range)).toEqual(Array.from({ length: 12 }, (_, at) => [at + 1, at + 1]));
    }
  });

  it("has macros that are one call into the API", () => {
    for (const { type, command } of entries("macros")) {
      expect([type, command]).toEqual(["script", expect.stringMatching(/^await game\.system\.api\.[\w.]+\(\);$/)]);
    }
  });
});

describe("actors", () => {
  it.each(RULESET_IDS)("has four legal new heroes for %s, each with one weapon in hand", (ruleset) => {
    const heroes = following(ruleset, entries("heroes"));
    expect(heroes).toHaveLength(4);
    for (const hero of heroes) {
      const levels = Object.fromEntries(owned(hero, "skill").map(({ system }) => [system.key, system.level]));
      const abilities = owned(hero, "ability").map(({ name }) => name);
      const build = { levels, livings: keys(owned(hero, "living")), abilities };
      expect(isLegalBuild(RULESETS[ruleset], build), hero.name).toBe(true);
      const full = (max) => ({ value: max, max });
      expect(hero.system).toMatchObject({
        endurance: full(NEW_HERO.endurance),
        will: full(NEW_HERO.will),
        wealth: NEW_HERO.wealth,
      });
      const inHand = owned(hero, "gear").filter(({ system }) => system.kind === "weapon" && system.equipped);
      expect(inHand.filter(({ system }) => !system.ranged)).toHaveLength(1);
      expect(hero.prototypeToken.actorLink).toBe(true);
    }
  });

  it.each(actors.map((actor) => [actor.name, actor]))("%s can use all that they have", (_, actor) => {
    const rules = RULESETS[actor.system.ruleset];
    const skills = owned(actor, "skill");
    expect(keys(skills)).toEqual(expect.arrayContaining([...rules.fixedSkills]));
    expect(skillsOf(rules.id)).toEqual(expect.arrayContaining(keys(skills)));
    const levels = actor.type === "god" ? rules.levels.god : rules.levels.mortal;
    expect(skills.filter(({ system }) => !isWithin(system.level, levels))).toEqual([]);
    for (const { system } of owned(actor, "gear")) {
      if (system.kind === "weapon") expect(keys(skills)).toContain(rules.fightingSkill(system.skill));
    }
    for (const { system } of owned(actor, "spell")) {
      expect(system.kind).toBe(rules.id === "kaboom" ? "spell" : "ritual");
      expect(keys(skills)).toContain(system.kind === "spell" ? system.skill : "lore");
    }
    for (const { name, system } of owned(actor, "ability")) {
      expect(system.cost, name).toBeLessThanOrEqual(actor.system.will.max);
      expect(system.skills.length === 0 || system.skills.some((key) => keys(skills).includes(key)), name).toBe(true);
    }
    const look = { hero: "friend/hero", god: "neutral/god", creature: `foe/${actor.system.kind}` }[actor.type];
    const src = actor.img.replace("/icons/", `/tokens/${look}/`);
    expect(actor.prototypeToken).toMatchObject({ name: actor.name, texture: { src } });
  });

  it("has Kaboom heroes who can all notice an ambush, and casters who can all hurt or heal", () => {
    for (const hero of following("kaboom", entries("heroes"))) {
      expect(owned(hero, "skill").find(({ system }) => system.key === "noticing")?.system.level).toBeGreaterThan(1);
      const spells = owned(hero, "spell").map(({ system }) => system);
      expect(spells.length === 0 || spells.some(({ power, harm, heal }) => power <= 2 && (harm || heal))).toBe(true);
    }
  });

  it("has gods of both ranks, each divine in something and none in everything", () => {
    expect(new Set(entries("gods").map(({ system }) => system.rank)).size).toBe(2);
    for (const god of entries("gods"))
      expect(new Set(owned(god, "skill").map(({ system }) => system.divine)).size).toBe(2);
  });

  it.each(RULESET_IDS)("has people, fey, spirits and monsters for %s, with unlinked tokens", (ruleset) => {
    const creatures = following(ruleset, entries("bestiary"));
    expect(new Set(creatures.map(({ system }) => system.kind)).size).toBe(4);
    expect(creatures.filter(({ prototypeToken }) => prototypeToken.actorLink)).toEqual([]);
  });

  it.each(RULESET_IDS)(
    "has thirty foes and every god for %s, each saying how it fights and what it wants",
    (ruleset) => {
      const [foes, gods] = ["bestiary", "gods"].map((name) => following(ruleset, entries(name)));
      const count = (is) => foes.filter(is).length;
      expect(foes.length).toBeGreaterThanOrEqual(30);
      expect(gods).toHaveLength(entries("gods").length / 2);
      expect(count(({ system }) => system.nameless)).toBeGreaterThanOrEqual(8);
      expect(count(({ system }) => system.endurance.max >= 20)).toBeGreaterThanOrEqual(3);
      expect(count((foe) => owned(foe, "gear").some(({ system }) => system.ranged))).toBeGreaterThanOrEqual(6);
      expect(count((foe) => owned(foe, "spell").length > 0)).toBeGreaterThanOrEqual(5);
      expect(count((foe) => owned(foe, "trait").length > 0)).toBeGreaterThanOrEqual(12);
      for (const { system } of [...foes, ...gods]) expect(system.description).toMatch(/>Fights\.<.*>Wants\.</s);
    },
  );

  it("has a round token for a hero of each living", () => {
    for (const { img } of entries("livings"))
      expect(heroToken(img)).toBe(img.replace("/icons/", "/tokens/friend/hero/"));
  });
});
