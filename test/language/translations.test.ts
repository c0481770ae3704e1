import { describe, expect, test } from "vitest";
import manifest from "../../system.json" with { type: "json" };
import { faultsIn, flattened, languageTags, readLanguage } from "../../tools/build/language.ts";
import { lapsesIn, readGlossary } from "./glossary.ts";

const english = { A: { greet: "Hello, {name}", dice: { one: "A die for {name}", other: "{count} dice for {name}" } } };

test.each([
  [{}, []],
  [{ greet: "{name}, salut", dice: { one: "Un dé : {name}", many: "{name} : {count} de dés" } }, []],
  [{ greet: "Salut, {nom}" }, ["A.greet lacks {name}", "A.greet has {nom}, which is never filled in"]],
  [
    { dice: { few: "{count} kości", other: "Kości: {name}" } },
    ["A.dice.few lacks {name}", "A.dice.other lacks {count}"],
  ],
  [{ wave: "Coucou" }, ["A.wave is not a key in English"]],
])("the translation %j has the faults %j", (A, faults) => {
  expect(faultsIn({ A }, english)).toEqual(faults);
});

test("a copy of the English, which is where a translator starts, has no faults", async () => {
  const strings = await readLanguage("en");
  expect(faultsIn(strings, strings)).toEqual([]);
});

test("a text that strays from the glossary is found, unless it is an exception", () => {
  const original = new Map(Object.entries({ a: "Spend will", b: "2 Will", c: "It will do", d: "{will}", e: "Will" }));
  const french = new Map(
    Object.entries({ a: "Volonté", b: "2 courage {volonté}", c: "Ça ira", d: "{will}", e: "Vol." }),
  );
  const glossary = { will: { is: "volonté", except: ["e"] } };
  expect(lapsesIn(french, original, { will: { notIn: ["c"] } }, glossary)).toEqual([
    'b lacks "volonté" for "will": 2 courage {volonté}',
  ]);
});

const tags = await languageTags();
const flat = async (tag) => new Map(flattened(await readLanguage(tag)));

describe.each(tags.filter((tag) => tag !== "en"))("%s", (tag) => {
  test("is in the manifest, which says that it is model-translated and unreviewed", () => {
    const row = manifest.languages.find(({ lang }) => lang === tag);
    expect(row).toMatchObject({ path: `lang/${tag}.json`, flags: { translation: "model-translated, unreviewed" } });
  });

  test("has English's placeholders", async () => {
    expect(faultsIn(await readLanguage(tag), await readLanguage("en"))).toEqual([]);
  });

  test("keeps to its glossary", async () => {
    const [terms, glossary] = [readGlossary(), readGlossary(tag)];
    expect(Object.keys(glossary)).toEqual(expect.arrayContaining(Object.keys(terms)));
    expect(lapsesIn(await flat(tag), await flat("en"), terms, glossary)).toEqual([]);
  });
});
