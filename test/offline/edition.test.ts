import { describe, expect, test } from "vitest";
import { toMarkdown } from "../../src/book/export.ts";
import { fromPages, toPages } from "../../src/book/pages.ts";
import { readerView } from "../../src/book/play.ts";
import { printedText } from "../../src/book/read/printed.ts";
import { begin } from "../../src/offline/session.ts";
import { skillKey } from "../../src/rules/skill-key.ts";
import { withBookKeys } from "../../src/view/edition/cast.ts";
import { editionOf, lacksLanguage, localeIn, pageLang } from "../../src/view/edition/edition.ts";
import { printPage } from "../../src/view/print/page.ts";
import { withFallback } from "../../tools/build/language.ts";
import { bookOf, numbered } from "../book/helpers.ts";
import { supplies } from "./supplies.ts";

const { en } = supplies.languages;
const FRENCH = {
  Skill: { lore: { name: "Savoir" }, athletics: { name: "Athlétisme" } },
  Print: { bonus: { other: "Dés en plus : {count}." } },
  Cast: {
    skill: { swords: "Épées" },
    living: { sailor: "Marin" },
    ability: { lucky: "Veine" },
    gear: { rope: "Corde" },
    spell: { "hot-handle": "Poignée brûlante" },
  },
};
const three = { ...supplies, languages: { en, fr: withFallback({ SW: FRENCH }, en), "pt-BR": en } };
const bookIn = (lang, body = "[[/end good]]", rules = "bestTwo") =>
  bookOf(`---\nlang: "${lang}"\nrules: ${rules}\n---\n${numbered(body)}`);

test.each([
  ["", "en", "en", false],
  ["en-GB", "en", "en-GB", false],
  ["FR", "fr", "fr", false],
  ["fr-CA", "fr", "fr-CA", false],
  ["pt", "pt-BR", "pt", false],
  ["pt-br", "pt-BR", "pt-BR", false],
  ["pt_PT", "pt-BR", "pt-PT", false],
  ["sv", "en", "en", true],
  ["French", "en", "en", true],
  ["__proto__", "en", "en", true],
])("a book in %j has its interface in %s, on a page in %s", (tag, ...expected) => {
  const book = bookIn(tag);
  const edition = editionOf(book, three);
  expect([edition.lang, pageLang(book, edition), lacksLanguage(book, three)]).toEqual(expected);
});

test("a book's language outlasts its journal and its export", () => {
  const { book } = fromPages(toPages(bookIn("pt-BR")), "");
  expect(bookOf(toMarkdown(book)).lang).toBe("pt-BR");
});

test("front matter may say `language`, and is not lost to a colon in the title", () => {
  const { title, lang } = bookOf("---\ntitle: Le gué: un conte\nlanguage: fr\n---\n## 1");
  expect([title, lang]).toEqual(["Le gué: un conte", "fr"]);
});

test("on paper, a story in a language that we lack is marked with its own, and our words within it with ours", () => {
  const book = bookIn("sv", "Du vilar. [[/rest]]");
  expect(printPage(book, editionOf(book, three))).toMatch(
    /<html lang="en">[^]*<p lang="sv">Du vilar\. <span class="do" lang="en">Rest:/,
  );
});

test("a missing key is in English, but no English form joins a translated plural", () => {
  const book = bookIn("fr", "[[/test Lore 7 bonus=1 living=sailor,smith pass=1 fail=1]]");
  expect(printedText(printPage(book, editionOf(book, three)))).toContain(
    "Test Savoir against 7. Dés en plus : 1. Add a die if your living is Marin ou Smith.",
  );
});

describe("a ready hero in French", () => {
  const choices = (...needs) => needs.map((need) => `[[/go 1 if=${need}]]`).join(" ");
  const open = (book, ready) => {
    const { progress, hero } = begin(book, ready);
    return readerView(book, progress, hero).choices.map((choice) => choice.open);
  };

  test.each([
    ["bestTwo", "gear:rope", "ability:lucky", "living:sailor"],
    ["bestTwo", "gear:Corde", "ability:veine", "skill:lore:1"],
    ["kaboom", "skill:swords:2", "spell:hot-handle"],
    ["kaboom", "skill:épées:2", "spell:poignée-brûlante"],
  ])("of %s meets %s and %s", (rules, ...needs) => {
    const book = bookIn("fr", choices(...needs, "gear:echelle"), rules);
    expect(open(book, editionOf(book, three).cast.heroes[0])).toEqual([...needs.map(() => true), false]);
  });

  test("has French things, which a game that was saved in English still has under the book's keys", () => {
    const book = bookIn("fr", choices("gear:corde", "ability:lucky"));
    const { heroes, bookKeys } = editionOf(book, three).cast;
    const names = [...heroes[0].hero.gear, ...heroes[0].hero.abilities].map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(["Corde", "Veine"]));
    const [saved] = supplies.casts.bestTwo.heroes;
    expect(open(book, saved)).toEqual([false, true]);
    expect(open(book, { ...saved, hero: withBookKeys(saved.hero, bookKeys) })).toEqual([true, true]);
  });

  test("keeps the skill that the rules flee with, and the book's own skills keep their accents", () => {
    const body = "[[/test athlétisme 2 pass=1 fail=1]] [[/test pêche 2 pass=1 fail=1]] [[/fight win=1 lose=1 flee=1]]";
    const edition = editionOf(bookIn("fr", body, "kaboom"), three);
    expect(edition.cast.heroes[0].hero.skills.map(({ key }) => key)).toContain("athletics");
    expect(localeIn(edition).skillName("peche")).toBe("Pêche");
  });
});

test.each(Object.entries(supplies.languages))("in %s, no two things of a kind have one name", (_, { SW }) => {
  const fixed = Object.values(SW.Skill).map(({ name }) => name);
  for (const names of [
    fixed,
    ...Object.values(SW.Cast).map(Object.values),
    [SW.Skill.athletics.name, ...Object.values(SW.Cast.skill)],
  ])
    expect(names.map(skillKey).filter((key, at, keys) => keys.indexOf(key) < at)).toEqual([]);
});

test("lang/en/cast.json names what the compendia give a page, as they name it", () => {
  const casts = Object.values(supplies.casts);
  const heroes = casts.flatMap((cast) => cast.heroes);
  const byKey = (things, field = "name") => Object.fromEntries(things.map((one) => [one.key ?? one.id, one[field]]));
  const { spell, ...others } = en.SW.Cast;
  expect(others).toEqual({
    skill: byKey(casts.flatMap(({ skills }) => skills).filter(({ key }) => !(key in en.SW.Skill))),
    living: byKey(casts.flatMap(({ livings }) => livings)),
    ability: byKey([...casts, ...heroes.map(({ hero }) => hero)].flatMap(({ abilities }) => abilities)),
    gear: byKey(heroes.flatMap(({ hero }) => hero.gear)),
    hero: byKey(heroes),
    about: byKey(heroes, "about"),
  });
  expect(new Set(Object.keys(spell))).toEqual(new Set(heroes.flatMap(({ hero }) => hero.spells)));
});
