// No input makes a reader throw or hang, or puts live mark-up in a journal. SW_FUZZ multiplies the runs.
import fc from "fast-check";
import { parseFragment } from "parse5";
import { expect, test } from "vitest";
import { checkBook } from "../../src/book/check/check.ts";
import { fromPages, toPages } from "../../src/book/pages.ts";
import { textsOf } from "../../src/book/plain-text.ts";
import { readBook } from "../../src/book/read/read-book.ts";
import { fixture } from "./helpers.ts";

const times = Number(process.env.SW_FUZZ ?? 1);
const runs = (count) => ({ numRuns: count * times, seed: 16 });
const timeout = 20_000 * times;

const PIECES = [
  ..."\n¦\n\n¦1¦2¦ ¦## ¦# ¦### ¦:: ¦[[¦]]¦[[/¦go ¦test lore 7 ¦\"¦'¦{¦}¦{#¦%¦[¦]¦(¦)¦](#¦*¦**¦_¦`¦<¦>¦|¦->¦\\¦&#0;¦&#xD800;¦&lt;¦turn to ¦au ¦---\n¦a: ¦- ¦é¦__proto__¦<tw-passagedata name=¦</¦![¦]: #¦\n|-|-|\n".split(
    "¦",
  ),
  ...'<!--¦-->¦<script>¦</script>¦<style>¦<b>¦</b>¦<div hidden>¦</div>¦<a href=#1>¦<a href="javascript:x">¦</a>¦<img src=x onerror=y>¦<img src="javascript:x">¦<li>¦<table>¦<td>¦<br>¦<svg onload=y>¦@UUID[¦[[1d6]]'.split(
    "¦",
  ),
  ...'\n:: W [widget]\n<<widget "w">>¦<</widget>>¦<<w 1>>¦<</w>>¦_args[0]¦_contents¦<<goto $a>>¦{a: ¦(either: 1, "b")¦ is ¦ + ¦\f¦1: ¦<<¦>>¦<<if $a>>¦<<else>>¦<</if>>¦<<set $a to ¦<<link "a" "A">>¦<</link>>¦<<switch $a>>¦<<case 1>>¦<<include "B">>¦(a:¦(if: $a)[¦(else:)[¦(set: $a to 1)¦(set: $a to "x")¦(link: "a")[¦(go-to: "A")¦(display: "B")¦$a¦ or ¦//¦\'\'¦@@¦/*¦*/¦[img[¦\n[if a]\n¦\n--\n¦<%¦\n:: B\n'.split(
    "¦",
  ),
];
const story = (format) => `:: StoryData\n{"format":"${format}"}\n:: A\n`;
const OPENINGS = [
  "",
  "1\n",
  "## 1\n",
  "# T\nrevision: 1\n### 1\n",
  ":: A\n",
  ...["Harlowe", "SugarCube", "Chapbook", "Snowman"].map(story),
  "<tw-storydata><tw-passagedata name=A>",
];

const ALLOWED =
  /^(?:#.*|p|h3|ul|li|blockquote|hr|em|strong|table|thead|tbody|tr|th|td|img (?:src|alt)(?: (?:src|alt))?)$/;

function liveMarkUp(node) {
  const shape = [node.nodeName, ...(node.attrs ?? []).map(({ name }) => name)].join(" ");
  const runs = node.attrs?.some(
    ({ name, value }) => name === "src" && /^\s*(?:javascript|vbscript|data:text)/i.test(value),
  );
  const enriched = /@\w{1,40}\[|\[\[(?!\/)/.test(node.value ?? "");
  return [
    ...(ALLOWED.test(shape) && !runs && !enriched ? [] : [shape]),
    ...(node.childNodes ?? []).flatMap(liveMarkUp),
  ];
}

function survives(text) {
  for (const { book } of [readBook(Buffer.from(text)), fromPages([{ name: text.slice(0, 50), html: text }], "")]) {
    if (!book) continue;
    expect(checkBook(book).every(({ line }) => line >= 0)).toBe(true);
    expect(book.sections.map(({ id }) => id)).toContain(book.start);
    expect([...textsOf(book)].join()).not.toMatch(/[\ufdd0-\ufdd2]/);
    expect(toPages(book).flatMap(({ html }) => liveMarkUp(parseFragment(html)))).toEqual([]);
  }
}

test("any bytes", { timeout }, () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 300 }), (bytes) => "book" in readBook(bytes)),
    runs(300),
  );
});

const jumble = (maxLength) =>
  fc.array(fc.constantFrom(...PIECES), { maxLength, size: "max" }).map((all) => all.join(""));

test("any jumble of syntax", { timeout }, () => {
  fc.assert(
    fc.property(fc.constantFrom(...OPENINGS), jumble(60), (opening, text) => survives(opening + text)),
    runs(400),
  );
});

test("a real book with a part replaced", { timeout }, () => {
  const books = Object.keys(JSON.parse(fixture("as-written/expected.json"))).map((name) =>
    fixture(`as-written/${name}`),
  );
  fc.assert(
    fc.property(fc.constantFrom(...books), fc.nat(1200), fc.nat(40), jumble(4), (book, at, cut, text) =>
      survives(book.slice(0, at % book.length) + text + book.slice((at % book.length) + cut)),
    ),
    runs(200),
  );
});

test("long runs of what makes parsers recurse or backtrack", { timeout }, () => {
  const long = (opening, piece) => `${opening}x${piece.repeat(10_000)}x`;
  for (const piece of ["[", "[[/", "*a ", "> ", "<div>", "<a ", "<!--", " ", "[a](", "\u0301\u0323"])
    survives(long("## 1\n", piece));
  for (const piece of ["[", "(a:", "(if: $a)[", "{a", "(else:)[]x"]) survives(long(story("Harlowe"), piece));
  for (const piece of ["<<", '<<a "', "<<if $a>>", "/*", "[img[", "[[a]["]) survives(long(story("SugarCube"), piece));
  for (const piece of ["<<w>>", "<<", "/*", "<a ", "_args[0]"])
    survives(long(':: A\n<<w "a">>\n:: W [widget]\n<<widget "w">>', piece));
});
