import { cp, mkdir, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { compile } from "../../tools/build/packs/compile.ts";
import { idOf } from "../../tools/build/packs/ids.ts";
import { buildPacks, readPacks } from "../../tools/build/packs/index.ts";
import { inProject, writeInto } from "../../tools/build/paths.ts";
import { loadPackage } from "../../tools/table/server/package.ts";
import { packs } from "./packs.ts";

const scratch = await mkdtemp(join(tmpdir(), "packs-test-"));
afterAll(() => rm(scratch, { recursive: true, force: true }));

const TYPES = {
  skills: "Item",
  gear: "Item",
  heroes: "Actor",
  tables: "RollTable",
  macros: "Macro",
  adventures: "Adventure",
};
const entry = { name: "Thing", icon: "knapsack", description: "A thing." };
const skill = { ...entry, slug: "swords", type: "skill" };
const gear = { ...entry, slug: "sword", type: "gear" };
const hero = { ...entry, slug: "hero", type: "hero", system: { ruleset: "kaboom" } };

/** Reads a small project. `sources` gives each pack's entries, and `files` any other file. */
async function read(sources, files = {}) {
  const root = await mkdtemp(join(scratch, "project-"));
  const all = { skills: [skill], gear: [gear], ...sources };
  const declared = Object.keys(all).map((name) => ({
    name,
    type: TYPES[name] ?? "JournalEntry",
    path: `packs/${name}`,
    system: "s",
  }));
  const manifest = { id: "s", version: "1.0.0", compatibility: { minimum: "13.347" }, packs: declared };
  await writeInto(join(root, "system.json"), JSON.stringify(manifest));
  for (const [name, entries] of Object.entries(all))
    await writeInto(join(root, "packs", name, "a.yml"), stringify({ entries }));
  for (const [path, text] of Object.entries(files)) await writeInto(join(root, path), text);
  return Object.fromEntries((await readPacks(root)).map(({ name, documents }) => [name, documents]));
}

describe("a sound source", () => {
  it("keeps its id when it is renamed and moved", async () => {
    const before = await read({});
    const after = await read({
      gear: [
        { ...gear, slug: "other" },
        { ...gear, name: "Sabre" },
      ],
    });
    expect(after.gear[1]).toMatchObject({ name: "Sabre", _id: before.gear[0]._id });
  });

  it("has its links turned into UUIDs", async () => {
    const built = await read({ gear: [{ ...gear, description: "Use *[Swords](skills:swords)* &\nwin." }] });
    expect(built.gear[0].system.description).toBe(
      `<p>Use <em>@UUID[Compendium.s.skills.Item.${idOf("skills", "swords")}]{Swords}</em> &amp; win.</p>`,
    );
  });

  it("gives an actor the traits that are written on it", async () => {
    const trait = { slug: "many-arms", name: "Many arms", description: "Six.", adds: { "system.skills.swords": 1 } };
    const [{ items }] = (await read({ heroes: [{ ...hero, traits: [trait] }] })).heroes;
    expect(items).toMatchObject([
      {
        type: "trait",
        name: "Many arms",
        system: { description: "<p>Six.</p>" },
        effects: [{ transfer: true, changes: [{ key: "system.skills.swords", value: "1" }] }],
      },
    ]);
  });

  it("gives an actor copies of the items it names, with their overrides and effects", async () => {
    const built = await read({
      gear: [{ ...gear, system: { cost: 2 }, adds: { "system.poolBonus": 1 } }],
      heroes: [
        { ...hero, skills: { swords: 3 }, items: [{ from: "gear:sword", name: "Heirloom", system: { quantity: 2 } }] },
      ],
    });
    const [{ _id, items }] = built.heroes;
    expect(items).toMatchObject([
      { system: { key: "swords", level: 3 } },
      { name: "Heirloom", system: { cost: 2, quantity: 2, equipped: true } },
    ]);
    expect(items[1].effects).toMatchObject([
      {
        _key: `!actors.items.effects!${_id}.${items[1]._id}.${items[1].effects[0]._id}`,
        transfer: true,
        changes: [{ key: "system.poolBonus", mode: 2, value: "1" }],
      },
    ]);
    expect(built.gear[0].system).toMatchObject({ quantity: 1, equipped: false });
  });
});

describe("a source for both games", () => {
  const foe = {
    ...entry,
    slug: "foe",
    type: "creature",
    description: "Hits on {{7 // 2}}. See [itself](heroes:foe).",
    items: ["gear:sword"],
    bestTwo: { skills: { swords: 2 } },
    kaboom: { skills: { swords: 5 }, items: [{ from: "gear:sword", slug: "spare" }] },
  };

  it("makes an entry for each, with its own figures, words and links", async () => {
    const { heroes } = await read({ heroes: [foe] });
    expect(heroes.map(({ system, items }) => [system.ruleset, items[0].system.level, items.length])).toEqual([
      ["bestTwo", 2, 2],
      ["kaboom", 5, 3],
    ]);
    for (const [index, { _id, system }] of heroes.entries())
      expect(system.description).toMatch(new RegExp(`on ${[7, 2][index]}\\..*${_id}`));
  });

  it("keeps the id that it was released with, which a search by name finds first", async () => {
    const [added, released] = (await read({ heroes: [{ ...foe, released: "kaboom" }] })).heroes;
    expect(released._id).toBe(idOf("heroes", "foe"));
    expect(added._id > released._id).toBe(true);
  });

  it.each([
    ["a missing game", { heroes: [{ ...foe, kaboom: undefined }] }, /needs a part for kaboom/],
    [
      "a link from an entry of no game",
      { heroes: [foe], gear: [{ ...gear, description: "[A](heroes:foe)" }] },
      /differs between/,
    ],
    [
      "words for each game in an entry of none",
      { gear: [{ ...gear, description: "{{a // b}}" }] },
      /needs a part for each/,
    ],
  ])("fails on %s", (_, sources, message) => expect(read(sources)).rejects.toThrow(message));
});

describe("an adventure", () => {
  const map = {
    name: "Hut",
    size: "6 6",
    backdrop: "day",
    entrances: ["2,2"],
    areas: [{ ground: "earth", edge: "stone", box: "1 1 4 4" }],
  };
  const adventure = {
    slug: "tale",
    name: "Tale",
    folder: "Tale",
    caption: "A tale.",
    description: "A tale.",
    maps: ["hut"],
    journals: [{ slug: "one", name: "One", document: "tale.md" }],
  };
  const tale = (text, changes = {}) =>
    read(
      { heroes: [hero], adventures: [adventure] },
      { "tale.md": `# Start {#start}\n\n${text}`, "assets/maps/hut.yml": stringify({ ...map, ...changes }) },
    );

  it("has boxes, secrets and words to read aloud", async () => {
    const { adventures } = await tale("> Aloud.\n\n> [!SECRET] Hush\n> See [this](#start).\n\n> [!RULE]\n> A rule.");
    expect(adventures[0].journal[0].pages[0].text.content.replaceAll("\n", "")).toMatch(
      /<blockquote><p>Aloud.*<section class="secret" id="secret-\w+"><p class="sw-box-title">Hush<.*@UUID\[JournalEntry\..*<aside class="sw-box sw-box-rule"><p>A rule/,
    );
  });

  it.each([
    ["a token in a wall", "Hello.", { tokens: [{ actor: "heroes:hero", at: ["0.5,2"] }] }, /hut.yml: .*is in a wall/],
    ["a token of nobody", "Hello.", { tokens: [{ actor: "cast:bob", at: ["2,2"] }] }, /dead link.*cast:bob/],
    ["a note for no page", "Hello.", { notes: [{ at: "2,2", page: "end" }] }, /dead link.*"end"/],
    ["a link to no page", "[End](#end)", {}, /tale.md, start: dead link.*#end/],
    ["a fight with nobody", "[[/foes 2 cast:bob]]", {}, /dead link.*cast:bob/],
    ["a spell that nobody wrote", "[[/cast fire ball bonus=1]]", {}, /dead link.*"fire ball"/],
    ["a misspelt command", "[[/tset swords 2]]", {}, /dead link.*"\/tset"/],
    ["a handout that has gone", "[[/handout #end]]", {}, /dead link.*no page "#end"/],
    ["a missing map", "![Moon](map:moon)", {}, /missing image.*moon/],
    ["an unknown box", "> [!TIP]\n> Duck.", {}, /no kind of box "TIP"/],
  ])("fails the build on %s", (_, text, changes, message) => expect(tale(text, changes)).rejects.toThrow(message));
});

describe("the build fails on", () => {
  it.each([
    ["a missing slug", { slug: undefined }, /"slug" is missing/],
    ["a malformed slug", { slug: "Long Sword" }, /must be lower-case/],
    ["a blank name", { name: " " }, /"name" is missing/],
    ["a name that would be trimmed", { name: "Sword " }, /would be trimmed/],
    ["a misspelt key", { sytem: {} }, /"sytem" is not one of/],
    ["an unknown type", { type: "vehicle" }, /no Item type "vehicle"/],
    ["a dead link", { description: "[Axes](skills:axes)" }, /a\.yml, sword: dead link.*skills:axes/],
    ["a link written as a UUID", { description: "@UUID[Item.abc]" }, /so that they can be checked/],
    ["a test link to no skill", { description: "[[/test axes 2]]" }, /dead link.*skills:axes/],
    ["a weapon with an unknown skill", { system: { skill: "axes" } }, /dead link.*skills:axes/],
    ["an ability with an unknown skill", { type: "ability", system: { skills: ["axes"] } }, /dead link/],
    ["an effect on an unknown skill", { adds: { "system.skills.axes": 1 } }, /dead link/],
    ["an effect on anything else", { adds: { "system.will.value": 1 } }, /cannot change system.will.value/],
    ["an effect that is no number", { adds: { "system.will.max": "lots" } }, /whole number/],
    ["a missing icon", { icon: "no-such-icon" }, /missing image/],
    ["an icon that is only a glyph", { icon: "check-mark" }, /missing image/],
    ["a missing picture", { description: "![A sword](sword.png)" }, /missing image/],
    ["HTML, whose links go unchecked", { description: '<img src="sword.png">' }, /write Markdown/],
    ["a key that would be pruned", { system: { weight: 3 } }, /would drop system.weight/],
    ["a number that would be clamped", { system: { cost: -1 } }, /change system.cost from -1 to 0/],
    ["a number that would be rounded", { system: { cost: 1.2 } }, /change system.cost from 1.2 to 1/],
    ["text that would be trimmed", { type: "spell", system: { castingTime: " Noon" } }, /change system.castingTime/],
    ["a value that would be rejected", { system: { kind: "hat" } }, /data model rejects/],
  ])("%s", async (_, fault, message) => {
    await expect(read({ gear: [{ ...gear, ...fault }] })).rejects.toThrow(message);
  });

  it.each([
    ["an actor with no rule set", { system: {} }, /"ruleset" is missing/],
    ["an actor's unknown item", { items: ["gear:axe"] }, /dead link.*gear:axe/],
    ["an actor's item that is no item", { items: ["heroes:hero"] }, /is not an item/],
    ["an actor's doubled item", { items: ["gear:sword", "gear:sword"] }, /same id/],
    ["an override that would be clamped", { skills: { swords: 31 } }, /system.level from 31 to 30/],
    ["a nested key that would be pruned", { system: { ruleset: "kaboom", will: { min: 0 } } }, /drop system.will.min/],
    ["a divine skill that the actor lacks", { divine: ["swords"] }, /not among its skills/],
  ])("%s", async (_, fault, message) => {
    await expect(read({ heroes: [{ ...hero, ...fault }] })).rejects.toThrow(message);
  });

  const result = { slug: "ouch", name: "Ouch", description: "It hurts." };
  const journal = (page) => ({ rules: [{ slug: "rules", name: "Rules", document: "rules.md", pages: [page] }] });
  const rules = { "rules.md": "### Tests\n\nSee [fights](#fights).\n" };
  const book = (text) => ({ "packs/books/book.md": `---\ntitle: Book\n---\n\n${text}` });

  it.each([
    ["a slug used in two files", {}, { "packs/gear/b.yml": stringify({ entries: [gear] }) }, /b\.yml.*same id.*a\.yml/],
    ["an empty pack", { gear: [] }, {}, /has no entries/],
    ["an undeclared pack", {}, { "packs/hats/a.yml": "" }, /packs\/hats is not declared/],
    ["a file that would be skipped", {}, { "packs/gear/b.yaml": "" }, /would be skipped/],
    ["broken YAML", {}, { "packs/gear/b.yml": "entries: [" }, /b\.yml cannot be read/],
    ["a doubled table result", { tables: [{ ...entry, slug: "t", results: [result, result] }] }, {}, /same id/],
    [
      "a macro that does not parse",
      { macros: [{ slug: "m", name: "M", icon: "knapsack", command: "(" }] },
      {},
      /does not parse/,
    ],
    ["a page whose section has gone", journal({ slug: "p", heading: "Fights" }), rules, /no section "Fights"/],
    ["a link to a page that has gone", journal({ slug: "p", heading: "Tests" }), rules, /dead link.*#fights/],
    [
      "a book with a finding",
      { books: [] },
      book("## 1\n\n[[/go 2]] [[/go 3]]\n\n## 2\n\n[[/end good]]"),
      /brokenLink/,
    ],
    [
      "a book with a missing picture",
      { books: [] },
      book("## 1\n\n![A](pictures/a.svg) [[/end good]]"),
      /missing image/,
    ],
    ["a book with a bad mark", { books: [] }, book("## 1\n\n[[/dance]] [[/end good]]"), /markUnknown/],
    ["a book with no sections", { books: [] }, book("Notes."), /cannot be read as a book/],
  ])("%s", async (_, sources, files, message) => {
    await expect(read(sources, files)).rejects.toThrow(message);
  });

  it("a document that the compiler skips", async () => {
    const livings = packs.find(({ name }) => name === "livings");
    const documents = livings.documents.with(0, { ...livings.documents[0], _key: undefined });
    await expect(compile({ ...livings, documents }, join(scratch, "skipped"))).rejects.toThrow(/holds 5 records.* 6 /);
  });
});

it("compiles packs from which a host reads back every document, with nothing to object to", async () => {
  const out = join(scratch, "dist");
  await mkdir(out);
  await cp(inProject("system.json"), join(out, "system.json"));
  await buildPacks(out);
  const built = await loadPackage(out);
  expect(built.problems).toEqual([]);
  const stored = (documents) =>
    JSON.parse(JSON.stringify(documents, (key, value) => (key === "_key" ? undefined : value)));
  const byId = (documents) => Object.fromEntries(documents.map((document) => [document._id, document]));
  for (const { name, documents, folders } of packs) {
    expect(byId(built.packs.get(name).documents)).toMatchObject(byId(stored(documents)));
    expect(byId(built.packs.get(name).folders)).toMatchObject(byId(stored(folders)));
  }
});

it("keeps every id that worlds may link to", async () => {
  const promised = JSON.parse(await readFile(inProject("test/packs/fixtures/ids.json"), "utf8"));
  const ids = Object.fromEntries(packs.map(({ name, documents }) => [name, documents.map(({ _id }) => _id)]));
  expect(Object.keys(promised)).toEqual(expect.arrayContaining(Object.keys(ids)));
  for (const [name, named] of Object.entries(promised)) {
    expect(Object.entries(named).filter(([, id]) => !ids[name].includes(id))).toEqual([]);
  }
});
