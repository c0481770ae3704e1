import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { winChanceOf } from "../../src/book/chance/chance.ts";
import { seededRandom } from "../../src/odds/seeded.ts";
import { checkBook } from "../../src/book/check/check.ts";
import { shuffled, toMarkdown } from "../../src/book/export.ts";
import { fromPages, toPages } from "../../src/book/pages.ts";
import { redraft } from "../../src/book/redraft.ts";
import { bookOf, essence, fixture, gameOf, heroOf, linksOf, numbered } from "./helpers.ts";

const PIECES = [
  ...'word|é| | |\n|\n\n|\n- |\n> |\n#### |\n***\n|*|**|_|<em>|</em>|<b>|`|\\|<|&|&amp;|&lt;|!|[|]|(|)|{|}|#|%5b;|:|.|-|=|§|1|2|7|"|turn to |see | or |[2]|[[|@UUID[|[on](#2)|[[Two]]|[[a*b->Odd {x}]]'.split(
    "|",
  ),
  "[[/go 2 if=gear:“Boat hook”,rope unless=wealth:2 secret]]{A *label*}",
  "[[/test lore 7 bonus=-1 living=smith,sailor pass=1 fail=2]]",
  "[[/fight win=1 lose=2 flee=9 skill=axes]]",
  '[[/foe "Old god" dice=5 endurance=18 rank=lesser athletics=2 weapon=monstrous shield deadly]]',
  '[[/ritual Rite 2 6 stages=3 will=0 time="a night" pass=1 fail=2]]',
  "[[/lose endurance 2 out=2]]",
  "[[/gain gear Plate plate]]",
  "[[/gain gear Axe weapon=heavy]]",
  "[[/lose codeword X]]",
  "[[/gain wound]]",
  "[[/rest if=living:healer]]",
  "[[/end good]]{Fin}",
  "[[/back]]",
  '[[/if counter:"Old hours":..4 gear:rations:2]]',
  "[[/unless ability:lucky,eager if=skill:lore:2..3]]",
  "[[/elseif counter:x:-2]]",
  "[[/else]]",
  "[[/endif]]",
  "[[/set counter Hours -3 secret]]",
  "[[/lose 1d6+1 counter Hours min=-9 max=20]]",
  "[[/show counter Hours]]",
  "[[/gain gear Rations count=2d6]]",
  "[[/lose gear Rations count=all]]",
  "[[/lose endurance d6 out=2]]",
  "[[/gain skill lore 2]]",
  '[[/gain ability "Sea Legs" effect=raise step=3 skills=a,b]]',
  "[[/go 2 gain=codeword:x lose=counter:y:2 set=counter:z:-1]]",
  "[[/random 1 2 3]]",
  "[[/random 2d6 2-6=1 7=2 8-12=3]]",
  '[[/riddle answer="an echo,42" pass=2 fail=1]]',
  "[[/cast Spark 2 skill=kilncraft heal=1 pass=1 fail=2 catastrophe=3]]",
  "[[/cast Spark 2 skill=kilncraft harm=3 targets=2]]",
  "[[/fight together win=1 lose=2]]",
  '[[/end bad "The Long Drop"]]',
  "[[/picture maps/ford.png]]{The ford}",
  "[[/nonsense]]",
];
const body = fc.array(fc.constantFrom(...PIECES), { maxLength: 25, size: "max" }).map((pieces) => pieces.join(""));
const books = fc
  .tuple(fc.integer({ min: 0, max: 2 }), body, body, body)
  .map(([form, intro, a, b]) =>
    [
      `# Title\n\n${intro}\n\n## 1\n\n${a}\n\n## A *second* part {#2}\n\n${b}\n\n## 3`,
      `Title\n\n${intro}.\n\n1\n\n${a}.\n\n2\n\n${b}.\n\n3`,
      `:: 1. One\n${a}\n:: Two\n${b}\n:: Odd \\{x\\}\n${intro}`,
    ].at(form),
  )
  .map((source) => bookOf(source ?? ""));
const FIXTURES = ["lantern.txt", "ford.md", "mill.twee", "mill.html"].map((name): [ReturnType<typeof bookOf>] => [
  bookOf(fixture(name)),
]);

describe("Markdown export", () => {
  test("reads back as the same book", () => {
    fc.assert(
      fc.property(books, (book) => {
        expect(essence(bookOf(toMarkdown(book)))).toEqual(essence(book));
      }),
      { numRuns: 200, examples: [...FIXTURES, [bookOf("## 1\n<em>-</em>")]] },
    );
  });

  test("shuffling changes the numbers and nothing else", () => {
    const game = gameOf(fixture("ford.md"));
    const book = bookOf(toMarkdown(shuffled(game.book, seededRandom(3))));
    expect(book.sections.map(({ id }) => id).join()).toBe("1,2,3,4,5,6,7");
    expect(linksOf(book)).not.toEqual(linksOf(game.book));
    expect(checkBook(book)).toEqual([]);
    const chance = (of: typeof book) => Reflect.get(winChanceOf({ ...game, book: of }, heroOf()), "chance");
    expect(chance(book)).toBeCloseTo(chance(game.book), 12);
  });

  test("a shuffled book prints each link's new number, and a broken link stays broken", () => {
    const text = toMarkdown(
      shuffled(bookOf("## 10\nTurn to 20, [run](#20), [go to 20](#20) or see 2.\n## 20"), () => 0),
    );
    expect(text).toContain("Turn to [2](#2), [run (2)](#2), [go to 2](#2) or see [3](#3).");
  });
});

describe("the journal", () => {
  test("reads back as the same book", () => {
    fc.assert(
      fc.property(books, (book) => {
        expect(essence(fromPages(toPages(book), book.title).book)).toEqual(essence(book));
      }),
      { numRuns: 200, examples: FIXTURES },
    );
  });

  test("holds a book's HTML as text", () => {
    const [, page] = toPages(bookOf(numbered("&lt;img src=x onerror=alert(1)> [[/go 1]]{<script>}")));
    expect(page.html).toBe("<p>&lt;img src=x onerror=alert(1)&gt; [[/go 1]]{&lt;script&gt;}</p>");
  });

  test("breaks up what a journal would make a roll or a link of, and reads it back whole", () => {
    const book = bookOf(numbered("[[1d6]] [[/r 1d6]] @UUID[Macro.a]{b} [[/go 1]]{@Embed[c]}"));
    const pages = toPages(book);
    expect(pages[1].html.match(/\[\[\S*|@\w+\[/g)).toEqual(["[[/go"]);
    expect(essence(fromPages(pages, "").book)).toEqual(essence(book));
  });

  test("reads what a rich-text editor makes of it", () => {
    const html = `<p style="x">[[/go&nbsp;<strong>2</strong> if=gear:&ldquo;old rope&rdquo;]]<span>{Climb}</span><br>Or turn to <em>3</em>.</p>
      <ul>\n<li><p>Wait: 2</p></li></ul><p></p><p>@UUID[.abc]{Dragged} <a href="#2">by hand</a></p>
      <section class="secret"><p>Note to self: turn to 9.</p></section><video src="map.webm"></video>`;
    const reading = fromPages(
      [
        { name: "1", html },
        { name: "2. The Mill", html: "" },
        { name: " §3 ", html: "", id: "abc" },
      ],
      "T",
    );
    expect(reading.book && linksOf(reading.book)).toEqual({ 1: ["2", "3", "2", "3", "2"], 2: [], 3: [] });
    expect(reading).toMatchObject({ findings: [{ code: "leftOut", section: "1" }] });
  });

  test("follows pages that are added, renamed and moved", () => {
    const [introduction, one, two] = toPages(bookOf(`---\nstart: 2\n---\n${numbered("Turn to 2.", "Turn to 1.")}`));
    const pages = [
      { name: "Attic", html: "<p>[[/go cellar]]</p>" },
      { ...two, name: "Cellar" },
      one,
      { ...introduction, name: "Preface" },
    ];
    const { book } = fromPages(pages, "T");
    expect(book?.start).toBe("Cellar");
    expect(book && linksOf(book)).toEqual({ Attic: ["Cellar"], Cellar: ["1"], 1: ["Cellar"] });
  });
});

describe("a new draft", () => {
  const stored = (book) => toPages(book).map((page, at) => ({ ...page, id: `page${at}` }));

  test("reads as that draft whatever the old one was, and uses no page twice", () => {
    fc.assert(
      fc.property(books, books, (former, book) => {
        const pages = redraft(book, stored(former));
        const ids = pages.flatMap(({ id }) => id ?? []);
        expect(new Set(ids).size).toBe(ids.length);
        expect(essence(fromPages(pages, book.title).book)).toEqual(essence(book));
      }),
      { numRuns: 60 },
    );
  });

  test("keeps a renumbered section's page, an unchanged one's picture, and a changed one's notes", () => {
    const [picture, note] = ['<img src="a.png">', '<section class="secret" id="x"><p>Note</p></section>'];
    const old = stored(bookOf(numbered("Gate. Turn to 2.", "Yard."))).map((page) => ({
      ...page,
      html: picture + note + page.html,
    }));
    expect(redraft(bookOf(numbered("A new gate. Turn to 3.", "Dog.", "Yard.")), old)).toMatchObject([
      { id: "page0" },
      { id: "page1", html: `<p>A new gate. Turn to [[/go 3]].</p>${note}` },
      { id: undefined },
      { id: "page2", name: "3", html: old[2].html },
    ]);
  });

  test("rewrites a link that leant on a page's former name", () => {
    const old = stored(bookOf(numbered("[[/go 2]]{On}", "Yard."))).map((page) =>
      page.name === "2" ? { ...page, name: "7" } : page,
    );
    const { book } = fromPages(redraft(fromPages(old, "").book, old), "");
    expect(linksOf(book)).toEqual({ 1: ["7"], 7: [] });
  });
});
