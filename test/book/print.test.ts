import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { contentsOf } from "../../src/book/contents.ts";
import { targetsOf } from "../../src/book/marks/kinds.ts";
import { marksIn } from "../../src/book/model.ts";
import { printedText } from "../../src/book/read/printed.ts";
import { EXAMPLE_BOOK } from "../../src/cli/example-book.ts";
import { editionOf } from "../../src/view/edition/edition.ts";
import { numberingOf } from "../../src/view/print/numbering.ts";
import { printPage } from "../../src/view/print/page.ts";
import { PAGINATE, PAGINATE_HASH } from "../../src/view/print/paginate.ts";
import { supplies } from "../offline/supplies.ts";
import { bookOf, fixture, numbered } from "./helpers.ts";

const printed = (book, seed = 1) => printPage(book, editionOf(book, supplies), { seed });
const print = (source, seed) => printed(bookOf(source), seed);
const wordsOf = (source) => printedText(print(source)).replace(/\\(.)/g, "$1");
const bundled = readFileSync("packs/books/mother-ballast-sits-down.md", "utf8");

const graphOf = (book, rename) =>
  [...contentsOf(book)]
    .flatMap(([id, { section }]) =>
      [...new Set(marksIn(section.blocks).flatMap(({ mark }) => targetsOf(mark)))].map(
        (to) => `${rename(id)}>${rename(to)}`,
      ),
    )
    .sort();

const SPELLS = numbered(
  "[[/book rules=kaboom]] [[/cast Spark 2 skill=fire pass=2 fail=3 catastrophe=4]] [[/foe Rat dice=1 endurance=2 deadly]] [[/cast Jab 1 skill=fire harm=2]] [[/fight win=2 lose=3]]",
  "[[/go 3 set=counter:gold:4 unless=counter:gold:1..2]]{Pay 3 coins} or [[/go 4 gain=codeword:a]]{not}, as you like. [[/riddle answer=3]]",
  "[[/back]] Take [the door](#1), then [[/go 2]], or this: [[/go 4]].",
  "[[/end good]]",
);

test.each([
  ["the bundled book", bundled],
  ...[
    "devices.md",
    "mill.twee",
    "lantern.txt",
    "as-written/prose-french.txt",
    "as-written/prose-link-lists.txt",
    "as-written/magebook.md",
  ].map((name) => [name, fixture(name)]),
  ...Object.keys(supplies.languages).flatMap((lang) => [
    [`the example, in ${lang},`, EXAMPLE_BOOK, lang],
    [`a book of spells, in ${lang},`, SPELLS, lang],
  ]),
])("%s reads back from its printed words as the same graph", (_, source, lang = "") => {
  const book = { ...bookOf(source), lang };
  const [page, { numberOf }] = [printed(book), numberingOf(book, 1)];
  const back = bookOf(page);
  expect([back.start, back.sections.length, graphOf(back, String)]).toEqual([
    "1",
    book.sections.length,
    graphOf(book, numberOf),
  ]);
  expect(printedText(page).replace(/\\(.)/g, "$1")).not.toMatch(/\[\[|SW\.|[{}\ufdd0]|undefined/);
});

test("marks are sentences, and old numbers are rewritten wherever they name a section", () => {
  const source = `---\nlinks: marked\n---\n## 5\n[[/test social 7 pass=5 fail=9]]\n\n[Turn to 9 if you dare](#9)\n\nOr go to 9: [pay 9 coins](#9).\n## 9`;
  for (const words of [
    "Test Social against 7. If you pass, turn to 1; if not, to 2.",
    "Turn to 2 if you dare",
    "Or go to 2: pay 9 coins (turn to 2).",
  ])
    expect(wordsOf(source)).toContain(words);
});

test("a condition is whole clauses, and a count has its plural", () => {
  const words = wordsOf(
    numbered(
      "[[/gain advances 1]] [[/lose advances 1d6]] [[/go 1 unless=gear:rope,oar if=counter:hours:2..4 if=living:sailor,smith]]",
    ),
  );
  expect(words).toContain("Gain 1 advance. Lose 1d6 advances.");
  expect(words).toMatch(
    /If you do not carry Rope, you do not carry Oar, your figure for Hours is from 2 to 4, and your living is Sailor or Smith, turn to 1/,
  );
});

test("an introduction leads to the start once", () => {
  for (const introduction of ["Welcome.", "Turn to 12 to begin."])
    expect(wordsOf(`${introduction}\n\n## 12\n[[/end good]]`).match(/Turn to \d+/g)).toEqual(["Turn to 1"]);
});

test("gives away no title, secret choice, secret codeword or answer, and prints only the rules in use", () => {
  const words = wordsOf(
    `## 1\n[[/gain codeword poisoned secret]] [[/go 2 if=codeword:poisoned secret]]{Ask for the antidote} [[/riddle answer=echo pass=2]]\n## The Butler Did It {#2}`,
  );
  expect(words).not.toMatch(/poisoned|antidote|echo|butler|fight|Ready heroes/i);
  expect(words).toMatch(/Tick the codeword Acorn\. If you have the codeword Acorn, turn to 2\..*sum is 31/);
});

test("a seed fixes the order, in which no section is beside one that it leads to", () => {
  const book = bookOf(bundled);
  const beside = graphOf(book, numberingOf(book, 7).numberOf).filter(
    (link) => Math.abs(link.split(">").reduce((a, b) => a - b)) === 1,
  );
  expect(beside).toEqual([]);
  expect([print(bundled, 7) === print(bundled, 7), print(bundled, 7) === print(bundled, 8)]).toEqual([true, false]);
});

test("runs no script but its own", () => {
  const page = print(
    `---\ntitle: </title><script>a\nlang: '"><script>b'\n---\n## 1\n&lt;script> [[/go 1]]{<script>} ![" onload="c](https://a.example/b.png)`,
  );
  expect(page.match(/<script|<img|https:/g)).toEqual(["<script"]);
  expect(PAGINATE_HASH).toBe(`sha256-${createHash("sha256").update(PAGINATE).digest("base64")}`);
});

test("the sheet has a box for Recover only where a hero can have it", () => {
  const withAbility = (effect) => print(numbered(`[[/gain ability Grit effect=${effect}]] [[/end good]]`));
  expect(withAbility("recover")).toContain("Recover used");
  expect(withAbility("raise")).not.toContain("Recover used");
});
