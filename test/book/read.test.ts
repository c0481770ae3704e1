import { describe, expect, test } from "vitest";
import { checkBook } from "../../src/book/check/check.ts";
import { readBook } from "../../src/book/read/read-book.ts";
import { bookOf, essence, fixture, linksOf, numbered, read } from "./helpers.ts";

const codes = (source: string) =>
  read(source).findings.flatMap((one) => [one, ...(one.repeats ?? [])].map(({ code, line }) => `${code}@${line}`));
const refusal = (bytes: Uint8Array) => Reflect.get(readBook(bytes), "refusal")?.code;

describe("numbered prose", () => {
  test("reads sections and worded links, and not ages, counts or scores", () => {
    const { book, findings } = read(fixture("lantern.txt"));
    expect(book).toMatchObject({ title: "The Lantern Café", start: "1" });
    expect(linksOf(book)).toEqual({ 1: ["4", "7"], 4: ["12", "7"], 7: ["4", "99"], 12: [], 30: ["12"] });
    expect(findings).toEqual([]);
  });

  test.each(["2", "2.", "§2", "§ 2", "**2**", "**2.**", "== 2 ==", "==2==[north]", "  002  ", "SECTION 2"])(
    "begins a section at %j",
    (line) => {
      expect(linksOf(bookOf(`1\nTurn to 2.\n${line}\nDone.`))).toEqual({ 1: ["2"], 2: [] });
    },
  );

  test.each([
    ["TURN TO 2", ["2"]],
    ["Turn to\n2.\nOr not.", ["2"]],
    ["Turn back to paragraph 2 at once.", ["2"]],
    ["You can get to 2.", ["2"]],
    ["Go to the end at 2 or back to 3.", ["2", "3"]],
    ["Go on to 2 (left) or 3 (right).", ["2", "3"]],
    ["Fight him [turn to 2].", ["2"]],
    ["- Wake up to 2", ["2"]],
    ["- Ask for gold: 2", ["2"]],
    ["- Gold: 2", []],
    ["Your luck will return to 2.", []],
    ["Roll 2d6; go to 2.5 metres; it costs $2.", []],
    ["Go and pick a number from 1 to 3.", []],
    ["At the age of 2, you see 3 wolves.", []],
  ])("reads the links in %j", (text, links) => {
    expect(linksOf(bookOf(`1\n${text}\n\n2\nTwo.\n\n3\nThree.`))[1]).toEqual(links);
  });

  test("warns, by line, of what it had to guess", () => {
    expect(codes("1\nA door.\nOpen it (2).\n\n2\nWe meet at 1.")).toEqual(["maybeLink@3", "maybeLink@6"]);
    expect(codes("§1\nThe stone says\n\n1984\n\n§2\nTwo.\n\n§3\nThree.")).toEqual(["maybeSection@4"]);
    expect(codes("1\nA.\n2\nB.\n77\nC.\n3\nD.\n4\nE.")).toContain("outOfOrder@5");
  });

  test("starts where the introduction says, or else at 0 or 1", () => {
    expect(bookOf("Turn to 2 to begin.\n\n1\nA.\n\n2\nB.").start).toBe("2");
    expect(bookOf("0\nA.\n\n1\nB.").start).toBe("0");
    expect(bookOf("5\nA.\n\n1\nB.").start).toBe("1");
  });
});

describe("Markdown", () => {
  test("reads front matter, headings, links and mark-up", () => {
    const { book, findings } = read(fixture("ford.md"));
    expect(book).toMatchObject({ title: "The Ford", author: "Nobody", start: "1", rules: "bestTwo" });
    expect(linksOf(book)).toMatchObject({ 1: ["3", "4", "2", "5"], 2: ["3"], 3: ["6", "5", "4", "6", "5"], 4: ["1"] });
    expect(book.sections[2]).toMatchObject({ id: "3", title: "The Far Bank", line: 20 });
    expect(book.sections[0].blocks[0].spans[1]).toEqual({ kind: "text", text: "flood", em: true, strong: false });
    expect([...findings, ...checkBook(book)]).toEqual([]);
  });

  test("reads named sections, and keeps the title and introduction out of them", () => {
    const book = bookOf(
      "# My Book\n\nBegin at [first_room].\n\n# first_room\n\nGo to [Last_Room] or [no_room].\n\n# attic\n\n# last_room\n",
    );
    expect(book).toMatchObject({ title: "My Book", start: "first_room" });
    expect(linksOf(book)).toEqual({ first_room: ["last_room", "no_room"], attic: [], last_room: [] });
    expect(
      linksOf(bookOf("# Tale\n## Rules\nNone.\n## The Gate\n[In](#the-old-mill)\n### Aside\n## The Old Mill\nEnd.")),
    ).toEqual({
      "The Gate": ["The Old Mill"],
      "The Old Mill": [],
    });
  });

  test("finds an id anywhere in a heading", () => {
    expect(bookOf("## 1\n## The {#2 .wide} Mill").sections[1]).toMatchObject({ id: "2", title: "The Mill" });
  });

  test("finds no section in a title that begins with a number, or in fenced text", () => {
    expect(linksOf(bookOf("# 1001 Nights\n\n## 1\n\n```\n## 9\n```\n\n## 2\n"))).toEqual({ 1: [], 2: [] });
  });

  test("reports what it does not carry over", () => {
    const source =
      "---\nstart: 9\nrules: chess\n---\n## 1\n<b onclick=x>\n![map](javascript:m)\n[web](http://a.example)\n## Appendix\n## 2";
    expect(codes(source)).toEqual(["missingStart@0", "badSettings@1", "leftOut@7", "webLink@8", "headingNotSection@9"]);
  });
});

describe("Twine", () => {
  test("reads Twee's links, escapes and special passages", () => {
    const book = bookOf(fixture("mill.twee"));
    expect(book).toMatchObject({ title: "The Mill", start: "Gate" });
    expect(linksOf(book)).toEqual({
      Start: ["Gate"],
      Gate: ["Door \\o/", "Yard", "Sign [old]"],
      "Door \\o/": ["Yard"],
      Yard: ["Road", "Door \\o/", "Road"],
      "Sign [old]": [],
      Road: [],
    });
    expect(codes(fixture("mill.twee"))).toEqual(["leftOut@10", "webLink@19"]);
    expect(checkBook(book).map(({ code, section }) => `${code} ${section}`)).toEqual([
      "unreachable Start",
      "deadEnd Road",
    ]);
  });

  test("reads a published story, and nothing in its scripts", () => {
    const book = bookOf(fixture("mill.html"));
    expect(book).toMatchObject({ title: "The Mill", start: "Miller's gate" });
    expect(linksOf(book)).toEqual({ Road: [], "Miller's gate": ["Road", "Nowhere"] });
    expect(book.sections[0].blocks[0].spans).toMatchObject([{ text: "You walk home & sleep." }]);
  });
});

describe("mark-up", () => {
  const markIn = (text: string) => Reflect.get(bookOf(numbered(text, "Two.")).sections[0].blocks[0].spans[0], "mark");

  test("forgives case, curly quotes, word order and missing quotes", () => {
    expect(markIn("[[/GAIN Gear “Boat hook” WEAPON=Light]]")).toMatchObject({
      key: "boat-hook",
      kind: "weapon",
      weapon: "light",
    });
    expect(markIn("[[/lose 2 will]]")).toMatchObject({ what: "will", by: -2 });
    expect(markIn("[[/gain gear Shield]]")).toMatchObject({ name: "Shield", kind: "kit" });
    expect(markIn("[[/test Sleight of Hand 2\npass=2 fail=2]]")).toMatchObject({ skill: { key: "sleight-of-hand" } });
  });

  test.each([
    ["[[/dance]]", "markUnknown"],
    ["[[/constructor]]", "markUnknown"],
    ["[[/test lore 7]]", "markMissing"],
    ["[[/test lore 99 pass=2 fail=2]]", "markBadValue"],
    ["[[/gain wealth two]]", "markBadValue"],
    ["[[/go 2 if=hat:red]]", "markBadValue"],
    ["[[/go 2 iff=gear:rope]]", "markUnknownWord"],
    ["[[/rest twice]]", "markUnknownWord"],
    ['[[/gain gear "Rope]]', "markUnclosed"],
    ["[[/rest] now", "markUnclosed"],
  ])("reports %s and keeps it as text", (text, code) => {
    const { book, findings } = read(numbered(`First.\n${text}`, "Two."));
    expect(findings).toMatchObject([{ code, line: 4, section: "1" }]);
    expect(book.sections[0].blocks[0].spans).toMatchObject([{ text: `First. ${text}` }]);
  });
});

describe("files as people save them", () => {
  const cp1252 = (text: string) =>
    Buffer.from(
      text.replace(/[’“”—]/g, (sign) => ({ "’": "\x92", "“": "\x93", "”": "\x94", "—": "\x97" })[sign] ?? ""),
      "latin1",
    );
  const SAVES = {
    bom: (text: string) => Buffer.from(`\ufeff${text}`),
    utf16: (text: string) => Buffer.from(`\ufeff${text}`, "utf16le"),
    utf16BigEndianNoBom: (text: string) => Buffer.from(text, "utf16le").swap16(),
    cp1252,
    crlf: (text: string) => Buffer.from(text.replaceAll("\n", "\r\n")),
    cr: (text: string) => Buffer.from(text.replaceAll("\n", "\r")),
    nbsp: (text: string) => Buffer.from(text.replaceAll(" ", "\u00a0")),
    trailingSpaces: (text: string) => Buffer.from(text.replaceAll("\n", " \t\n")),
    colourCodes: (text: string) => Buffer.from(text.replace(/^.+$/gm, "\x1b[1;31m$&\x1b[0m")),
    decomposed: (text: string) => Buffer.from(text.normalize("NFD")),
  };

  test.each(Object.entries(SAVES))("%s reads the same in every form", (_, save) => {
    for (const text of ["lantern.txt", "ford.md", "mill.twee", "mill.html"].map(fixture)) {
      expect(essence(read(save(text)).book)).toEqual(essence(bookOf(text)));
    }
  });

  test("warns of damaged bytes", () => {
    expect(read(Buffer.concat([Buffer.from("1\ncafé café\n"), Buffer.from([0xff])])).findings).toMatchObject([
      { code: "badBytes", line: 3 },
    ]);
  });

  test("refuses what is not a book, with the reason", () => {
    for (const start of ["%PDF-1.7", "{\\rtf1", "PK\x03\x04", "\xd0\xcf\x11\xe0"])
      expect(refusal(Buffer.from(`${start}\n1\nA`, "latin1"))).toBe("wordProcessor");
    expect(refusal(Uint8Array.from({ length: 999 }, (_, at) => at % 251))).toBe("notText");
    expect(refusal(Buffer.from(" \n"))).toBe("empty");
    expect(refusal(Buffer.from("# Notes\n\nBuy milk."))).toBe("noSections");
    expect(refusal(Buffer.alloc(20 * 2 ** 20 + 1, "1\n"))).toBe("tooLarge");
    expect(refusal(Buffer.from("1\nA\n" + "-\n".repeat(600_000)))).toBe("tooManyLines");
    for (const opener of ["", "## ", ":: "]) {
      expect(refusal(Buffer.from(Array.from({ length: 50_001 }, (_, at) => `${opener}${at}\n`).join("")))).toBe(
        "tooManySections",
      );
    }
  });
});
