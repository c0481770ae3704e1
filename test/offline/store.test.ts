import { expect, test } from "vitest";
import { pack } from "../../src/book/packed.ts";
import { draftOf, readSave, writeSave } from "../../src/offline/save.ts";
import { begin, playInStory } from "../../src/offline/session.ts";
import { Store } from "../../src/offline/store.ts";
import { editionOf } from "../../src/view/edition/edition.ts";
import { playablePage, SLOTS } from "../../src/view/edition/playable.ts";
import { bookOf, heroOf, numbered } from "../book/helpers.ts";
import { supplies } from "./supplies.ts";

const draftFrom = (...bodies) => {
  const book = bookOf(`---\ntitle: Hall\n---\n${numbered(...bodies)}`);
  return draftOf(book, pack(book));
};
const DRAFT = draftFrom("The gate is open. [2]", "The hall is cold and smells of wet dgos. [3]", "The cellar.");
const FIRST = begin(DRAFT.book, { name: "Ada", hero: heroOf() });
const SECOND = playInStory({ book: DRAFT.book }, FIRST, { move: "choose", choice: "0" });

function storage() {
  const items = new Map();
  const shelf = {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
  };
  return { shelf, open: (draft = DRAFT) => new Store(draft, () => shelf) };
}

test("a save finds its place in a new draft, from storage and from a file", () => {
  const next = draftFrom(
    "The gate is open. [2]",
    "A porch. [3]",
    "The hall is cold and smells of wet dogs. [4]",
    "The cellar.",
  );
  const { open } = storage();
  open().save(SECOND);
  const found = { place: "kept", session: { progress: { section: "3" } } };
  expect(open(next).load().loaded).toMatchObject(found);
  expect(readSave(next, writeSave(DRAFT, SECOND, true))).toMatchObject(found);
});

test("a file that is no use says why", () => {
  const text = writeSave(DRAFT, SECOND);
  const faulty = [
    "",
    "[1]",
    text.slice(0, 200),
    text.replace('"wealth":2', '"wealth":9'),
    text.replace('"format":1', '"format":2'),
    writeSave(DRAFT, { name: "Ada" }),
  ];
  expect(faulty.map((source) => readSave(DRAFT, source))).toEqual([
    "notASave",
    "notASave",
    "damaged",
    "damaged",
    "newer",
    "damaged",
  ]);
});

test("a damaged save gives way to its copy, and is set aside rather than overwritten", () => {
  const { shelf, open } = storage();
  const store = open();
  store.save(SECOND);
  shelf.items.set(store.key, "{broken");
  expect(store.load()).toMatchObject({ news: "restored", loaded: { session: SECOND } });
  shelf.items.delete(`copy:${store.key}`);
  expect(store.load()).toEqual({ news: "damaged", loaded: null });
  expect(store.save(FIRST)).toBeNull();
  expect(shelf.getItem(`damaged:${store.key}`)).toBe("{broken");
});

test("a save is set aside when its book changes to the other game", () => {
  const { shelf, open } = storage();
  open().save(SECOND);
  const [kaboom, kept] = [draftFrom("[[/book rules=kaboom]] The gate. [2]", "The hall."), shelf.getItem(open().key)];
  const store = open(kaboom);
  expect(store.load()).toEqual({ loaded: null, news: "otherGame" });
  store.save(begin(kaboom.book, { name: "Ada", hero: heroOf({ ruleset: "kaboom" }) }));
  expect(shelf.getItem(`damaged:${store.key}`)).toBe(kept);
});

test("a newer save is never overwritten", () => {
  const { shelf, open } = storage();
  const [store, newer] = [open(), writeSave(DRAFT, SECOND).replace('"format":1', '"format":2')];
  shelf.items.set(store.key, newer);
  expect([store.load().news, store.save(FIRST), shelf.getItem(store.key)]).toEqual(["newer", "newer", newer]);
});

test("full storage keeps the save before, and blocked storage says so", () => {
  const { shelf, open } = storage();
  const store = open();
  store.save(FIRST);
  shelf.setItem = () => {
    throw new DOMException("", "QuotaExceededError");
  };
  expect([store.save(SECOND), store.isStale(), open().load().loaded?.session]).toEqual(["full", false, FIRST]);
  const blocked = new Store(DRAFT, () => {
    throw new DOMException("", "SecurityError");
  });
  expect([blocked.load().news, blocked.save(FIRST), blocked.isStale()]).toEqual(["blocked", "blocked", false]);
});

test("a tab can tell that another has saved", () => {
  const { open } = storage();
  const [one, other] = [open(), open()];
  one.save(FIRST);
  expect([one.isStale(), other.isStale()]).toEqual([false, true]);
});

test("nothing that an author writes reaches the page as mark-up", () => {
  const book = {
    ...bookOf(numbered("[[/picture https://example.com/a.png]]")),
    title: `</title>$& ${SLOTS.book}`,
    lang: 'fr"><script>',
    cover: 'data:image/png;base64,A"<',
  };
  const slots = [SLOTS.title, SLOTS.book, SLOTS.pictures, SLOTS.lang].join("|");
  const [title, text, pictures, lang] = playablePage(slots, book, editionOf(book, supplies)).split("|");
  expect(lang).toBe("en");
  expect([title, pictures]).toEqual([`&#60;/title&#62;$&#38; ${SLOTS.book}`, ""]);
  expect(text).toMatch(/^[\w+/=]+$/);
});
