// The kinds of fault that the books in fixtures/as-written stand for, in other wordings.
import { describe, expect, test } from "vitest";
import { checkBook } from "../../src/book/check/check.ts";
import { plainText } from "../../src/book/plain-text.ts";
import { readBook } from "../../src/book/read/read-book.ts";
import { withoutFloods, withoutRepeats } from "../../src/book/repeats.ts";
import { located } from "../../src/cli/book-file.ts";
import { bookOf, linksOf, numbered, read } from "./helpers.ts";

const firstText = (source) => plainText(bookOf(source).sections[0].blocks);
const story = (format, text) => `:: StoryData\n{"format":"${format}"}\n:: A\n${text}\n:: B\nBee.\n:: C\nSea.`;

describe("worded links", () => {
  test.each([
    ["- Ouvrir la porte au 2", ["2"]],
    ["– Fuir : 2", ["2"]],
    ["Vous pouvez fuir au 2 ou combattre au 3.", ["2", "3"]],
    ["Rendez-vous alors au\n2.", ["2"]],
    ["Rendez-vous au 2 rue des Lilas, du 2 au 3.", []],
    ["Votre chance passe à 2.", []],
    ["Lesen Sie bitte bei 2 weiter, sonst geht es weiter mit 3.", ["2", "3"]],
    ["Du gehst zu 2 Wachen. Laut § 3 ist das verboten.", []],
    ["Vai subito al 2 senza indugio, oppure al 3.", ["2", "3"]],
    ["Torna al 2 piano.", []],
    ["Una porta conduce al 2, le altre portano al 3.", ["2", "3"]],
    ["Do you run? Turn to 2 Do you hide? Turn to 3", ["2", "3"]],
    ["Vai al paragrafo n. 2 oppure vai al punto 3.", ["2", "3"]],
    ["Allez au paragraphe n° 2. Go to section number 3.", ["2", "3"]],
    ["Si oui, c'est au 2 que vous irez. Sinon, RDV 3.", ["2", "3"]],
    ["Votre total passe à 2. Sua energia vai para 3.", []],
    ["Mach bei 2 weiter, oder schlage 3 auf.", ["2", "3"]],
    ["Begib dich zu 2. Schlage 3 auf einmal.", ["2"]],
    ["Vai al 2, o fuggi all’3. Sali al 2.º piano, al 3 maggio.", ["2", "3"]],
    ["Infilati al 2. Apri la porta (3).", []],
    ["Leggete il Capitolo 2 Altrimenti vai all' 3", ["2", "3"]],
    ["Continúa en la página 2 o en la 3.", ["2", "3"]],
    ["Vuelve al 2 de mayo. Ve a 3 soldados.", []],
    ["Avance para a seção 2 caso fuja.", ["2"]],
    ["Vá para 2 ou 3.", ["2", "3"]],
    ["You've a 2. Big Al 3.", []],
    ["Turn to 2, 3 coins the poorer.", ["2"]],
    ["Turn to 2 or 3 guards will catch you.", ["2"]],
    ["He turns to page 2 of the hymnal. Turn to page 3 of this book.", ["3"]],
    ["You live at number 2. Under § 3, you may stay.", []],
  ])("in %j", (text, links) => {
    expect(linksOf(bookOf(`1\n${text}\n\n2\nTwo.\n\n3\nThree.`))[1]).toEqual(links);
  });

  describe("in a wording that is doubtful on its own", () => {
    const bookWith = (wording, first = "") =>
      read(
        numbered(`${first} ${[2, 3, 4].map((to) => wording.replace("#", to)).join(" ")}`, "Two.", "Three.", "Four."),
      );

    test.each(["Apri la porta (#)?", "Scendi al # Oppure", "Forse è sporco. Paragrafo #\n\n", "Dann eben zu #."])(
      "are links where %j is the only way to several sections",
      (wording) => {
        const { book, findings } = bookWith(wording);
        expect([linksOf(book)[1], findings]).toEqual([["2", "3", "4"], []]);
      },
    );

    test("stay doubts where other links lead there", () => {
      const { book, findings } = bookWith("Arrows (#).", "Turn to 2 or 3.");
      expect([linksOf(book)[1], findings]).toMatchObject([["2", "3"], [{ code: "maybeLink" }]]);
    });
  });

  test("a number after a colon is a section only where one is due", () => {
    const ids = (source) => bookOf(source).sections.map(({ id }) => id);
    expect(ids("Begin here:\n\n1\nThe dials:\n\n3\n\n1\n\nChoose:\n\n2\nTwo.\n\n3\nThree.")).toEqual(["1", "2", "3"]);
    expect(ids("Abschnitt 1\nEins.\n\nAbschnitt 2\nHier starb er\n\n1698")).toEqual(["1", "2"]);
    expect(ids("1\nTurn to 2000.\n\n2\nTwo.\n\n3\nThree.\n\n2000\nThe end.")).toContain("2000");
  });
});

describe("numbered prose", () => {
  test("from a PDF does not take its page numbers for sections", () => {
    const pages = ["The Well", "Rules.\n\n1\nTurn to 2.", "2\nDown you go.", "Turn to 3.\n\n3\nWater."];
    const book = bookOf(pages.map((page, at) => `${page}\n\n      ${at + 1}\n\f`).join(""));
    expect(book.sections.map(({ id }) => id)).toEqual(["1", "2", "3"]);
    expect(linksOf(bookOf("1\nTurn to 2.\n\f2\nTurn to 3.\n\f3\nThe end.\n"))).toEqual({ 1: ["2"], 2: ["3"], 3: [] });
  });

  test.each(["#: ", "#. ", "#) ", "**#** ", "**#.** ", "§# – ", "# ", "[#]\n"])(
    "may begin a section with %j and its text",
    (form) => {
      const sections = ["A door. Turn to 2.", "A hall.\nTurn to 4.", "A pit.", "A stair. Turn to 3."];
      const text = sections.map((body, at) => form.replace("#", at + 1) + body).join("\n\n");
      const book = bookOf(`The Keep\n\n1. Take a pencil.\n2. Take dice.\n\n${text}`);
      expect(linksOf(book)).toEqual({ 1: ["2"], 2: ["4"], 3: [], 4: ["3"] });
      expect([plainText(book.sections[0].blocks), plainText(book.introduction)]).toEqual([
        "A door. Turn to 2.",
        expect.stringContaining("Take dice."),
      ]);
    },
  );

  test("does not lose a section to a number in its introduction", () => {
    const { book, findings } = read(
      "Your score is this.\n\n2\n\nRead on.\n\n1\nTurn to 2.\n\n2\nTurn to 3.\n\n3\nThe end.",
    );
    expect([linksOf(book), findings]).toMatchObject([{ 1: ["2"], 2: ["3"] }, [{ code: "maybeSection", line: 3 }]]);
  });

  test("does not lose sections to the cells of a table", () => {
    const { book, findings } = read(
      "Roll\n1\nRat\n2\nWolf\n3\nBear\n\nRead on.\n\n1\nTurn to 2.\n\n2\nTurn to 3.\n\n3\nEnd.",
    );
    expect(book.sections.map(({ blocks }) => plainText(blocks))).toEqual(["Turn to 2.", "Turn to 3.", "End."]);
    expect(findings).toMatchObject([{ code: "maybeSection", line: 2 }]);
  });

  test("is not made of a list that nothing leads to", () => {
    expect(readBook(Buffer.from("1. Eggs\n2. Milk\n3. Flour\n4. Salt")).refusal.code).toBe("noSections");
  });
});

describe("Markdown and HTML", () => {
  test.each([
    ["A <font color=red size = 3>red</font> <sigh> x<y", "A red <sigh> x<y"],
    ['One <span\n  class="a>b">word</span> <!-- x\n\n## 9\n --> more', "One word more"],
    ["A key.<TODO/> A lock.", "A key. A lock."],
    ["<p>_One_</p><p>Two<br>Three</p>", "One\nTwo\nThree"],
    ["<div hidden>No <div>no</div></div><audio src=a>No sound</audio>Yes<video src=b> too", "Yes too"],
    ["`<b>` \\<!-- shown -->", "<b> <!-- shown -->"],
    ["[//]: # (a note)\n\\newpage\n[Guard]: Halt!", "[Guard]: Halt!"],
    ["<!-- never closed\n\nShown.", "Shown."],
  ])("%j is %j", (source, text) => expect(firstText(numbered(source, "Two."))).toBe(text));

  test("keeps emphasis, lists and lines through tags", () => {
    const { book, findings } = read(numbered("<!--\n\n--><ul><li><b>a\n<li>b</b></ul>\n\n[[/dance]]"));
    const strong = (text) => ({ kind: "item", spans: [{ text, strong: true }] });
    expect(book.sections[0].blocks).toMatchObject([strong("a"), strong("b"), { kind: "paragraph" }]);
    expect(findings).toMatchObject([{ code: "markUnknown", line: 8 }]);
  });

  test("reads pictures, and tables with their empty cells", () => {
    const cells = (source) =>
      bookOf(numbered(source)).sections[0].blocks.map((block) => `${block.kind} ${plainText([block])}`);
    const table = ["table A", "cell ", "row b|c", "cell d e", "paragraph After"];
    expect(cells("| A | |\n|:--|--|\n| b\\|c | d<br>e |\nAfter")).toEqual(table);
    expect(cells("<table>\n<tr><th>A<th>\n\n<tr><td>b|c</td><td><p>d</p>\n\ne</td></tr></table>After")).toEqual(table);
    const [{ spans }] = bookOf(numbered("![A *map*][m]<IMG SRC=b.gif>\n\n[m]: <a b.png>")).sections[0].blocks;
    expect(spans).toMatchObject([{ mark: { src: "a%20b.png", label: "A map" } }, { mark: { src: "b.gif" } }]);
  });

  test("links by reference, anchor, slug, tag and double brackets", () => {
    const source = `## 1\n[a][x] <a href="#deep">b</a> [c](#4-inout) [[#5|d]] [e](#cave)\n\n[X]: #2\n## 2\n## 3\n<a id=deep></a>Text\n## 4. In/Out\n<h2>5</h2>\n\n<a name="cave"></a>\n## The Dark`;
    expect(linksOf(bookOf(source))[1]).toEqual(["2", "3", "4", "5", "The Dark"]);
  });

  test("a Magebook book reads its opening chapters in order, and its flags are endings", () => {
    const book = bookOf(
      '# T\nauthor: Anon\n\n### Intro\nHi.\n### Rules\n[group]:<> ("A")\n```\nNote\n```\n### 1\n[2]\n### 2\n![][flag-final]',
    );
    expect(book).toMatchObject({ title: "T", author: "Anon", start: "Intro" });
    expect(linksOf(book)).toEqual({ Intro: ["Rules"], Rules: ["1"], 1: ["2"], 2: [] });
    expect([plainText(book.sections[1].blocks), checkBook(book)]).toEqual(["1", []]);
  });
});

test("a Magebook link with no words shows its chapter's title, or else its number", () => {
  const source =
    "# T\nrevision: 1\n\n### 1\nGo to [](#low) or [](#2).\n### The Cellar {#low}\nDark.\n### Roof {#2}\nWet.";
  expect(firstText(source)).toBe("Go to The Cellar or 2.");
});

describe("Twine's formats", () => {
  test("a passage that only offers to restart is an ending, not a loop", () => {
    const book = bookOf(':: A\n[[B]]\n:: B\nThe end. (link: "Again")[(restart:)]');
    expect(checkBook(book)).toMatchObject([{ code: "deadEnd", section: "B" }]);
  });

  test.each([
    ["Harlowe", '(link: "Knock")[Thud.(go-to: "B")] (link-goto: "//Run//", "C")', "Knock Run", ["B", "C"]],
    ["Harlowe", '(link: "Look")[ A door. [[B]]]', "Look A door. B", ["B"]],
    ["Harlowe", "{One\nline}\\\n and `[more]` <a href='http://a.example/(b:'>here</a>", "One line and [more] here", []],
    ["Harlowe", '(font: "A")+(color: red)[[Go->B]] (click: ?x)[Hm.] <<Ciao>>', "Go Hm. <<Ciao>>", ["B"]],
    ["Harlowe", "#Big\n==>\n''Bold'' and 1//2", "Big\nBold and 1//2", []],
    [
      "SugarCube",
      '<<link "Go >> on" "B">><<audio "x" play>><</link>> <<button [[Or|C]]>><</button>>',
      "Go >> on Or",
      ["B", "C"],
    ],
    ["SugarCube", '<a data-passage="B">Here</a> <<timed 2s>><<goto "C">><</timed>>', "Here C", ["B", "C"]],
    ["SugarCube", '<<nobr>>One\nline<</nobr>><<silently>>No<</silently>> """//x//""" $$5', "One line //x// $5", []],
    ["SugarCube", "*One\n*Two\n@@#a;.b;color:red;Red@@ http://a.example//b", "One\nTwo\nRed http://a.example//b", []],
    ["SugarCube", "One<<br>>Two\n<<if true>>* [[B]]<</if>> <<timed 1s>>\\Late<</timed>>", "One\nTwo\nB Late", ["B"]],
    ["SugarCube", '[[Go|B][$a to 1][$b to 2]] <<link "On">><<run Engine.play("C")>><</link>>', "Go On", ["B", "C"]],
    ["SugarCube", "|!Coins|!Way|h\n|2|[[Go|B]]|\nThen a | b", "Coins\nWay\n2\nGo\nThen a | b", ["B"]],
    ["SugarCube", "[[Wait|passage()]]", "Wait", ["A"]],
    ["Harlowe", `Look.(dialog: "A ''rose''.", "OK")(set: $a to "See [[B]].")$a`, "Look.\nA rose.\nSee B.", []],
    ["Chapbook", "[note]\nNo.\n[continue]\nYes {link to: 'B', label: 'on'}", "Yes on", ["B"]],
    ["Snowman", "// No.\n<% s.a = 1 %>Yes [[B]]", "Yes B", ["B"]],
  ])("%s: %j", (format, source, text, links) => {
    expect([firstText(story(format, source)), linksOf(bookOf(story(format, source))).A]).toEqual([text, links]);
  });

  test("a passage that is only ever included is text, not a section", () => {
    const book = bookOf(story("Harlowe", 'A (display: "B") [[C]]'));
    expect([plainText(book.sections[0].blocks), Object.keys(linksOf(book))]).toEqual(["A Bee. C", ["A", "C"]]);
  });
});

test("one cause gives one warning, with a count and some places", () => {
  const passages = Array.from(
    { length: 700 },
    (_, at) => `:: ${at}\n<<${at === 400 ? "fade" : "audio"}>>[[/go ${at + 1} if=codeword:key]]`,
  );
  const { book, findings } = read(`${passages.join("\n")}\n:: 700\n[[/end good]]`);
  expect(withoutRepeats([...findings, ...checkBook(book)]).map(located)).toEqual([
    expect.stringMatching(/^line 2, .*<<audio>>.* 699 more: line 802 \(“<<fade>>”\), line 4, .*…\.$/),
    expect.stringMatching(/“key”.* 699 more/),
  ]);
});

test("hundreds of sections that nothing leads to are not listed one by one", () => {
  const lines = withoutFloods(checkBook(bookOf(numbered(...Array(300).fill("[[/end good]]"))))).map(located);
  expect([lines.length, lines.at(-1)]).toEqual([20, expect.stringMatching(/section 21: Nothing leads.* 279 more/)]);
});

test.each([
  ['<html><div id="storeArea"><div tiddler="Start">', "otherTool"],
  ["*choice\n  #Go\n    *goto a", "otherTool"],
  ["<h1>Tale</h1><p>Once.</p>", "webPage"],
])("%j is refused as %s", (text, code) => expect(readBook(Buffer.from(text)).refusal.code).toBe(code));
