import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { watchBook } from "../../src/cli/book-build.ts";
import { run } from "../../src/cli/run.ts";
import { SUPPLIES_PATH } from "../../src/view/edition/edition.ts";
import { GENERATOR, PLAYER_PATH, SLOTS } from "../../src/view/edition/playable.ts";
import { PRINT_FONTS } from "../../src/view/print/page.ts";
import { readLanguage, withFallback } from "../../tools/build/language.ts";
import { heroOf } from "../book/helpers.ts";

const english = await readLanguage("en");
let [folder, said] = ["", ""];
const at = (path) => join(folder, path);
const read = (path) => fs.readFileSync(at(path), "utf8");
const say = (text) => (said += `${text}\n`);
const host = () => ({ root: at("package"), cwd: folder, print: say, complain: say });

function write(path, text) {
  fs.mkdirSync(dirname(at(path)), { recursive: true });
  fs.writeFileSync(at(path), text);
}

function book(line) {
  said = "";
  return { code: run(["book", ...line.split(" ")], host()), said };
}

beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), "sw-build-"));
  const heroes = [1, 2].map((level) => ({
    id: `level-${level}`,
    name: `Level ${level}`,
    about: "",
    hero: heroOf({}, level),
  }));
  const cast = { heroes, skills: [], livings: [], abilities: [] };
  const fr = withFallback({ SW: { Print: { go: "Rendez-vous au {to}." } } }, english);
  write(
    `package/dist/${SUPPLIES_PATH}`,
    JSON.stringify({ casts: { bestTwo: cast, kaboom: cast }, languages: { en: english, fr } }),
  );
  write(`package/dist/${PLAYER_PATH}`, [GENERATOR, ...Object.values(SLOTS)].join("\n"));
  for (const font of PRINT_FONTS) write(`package/dist/${font}`, "font");
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

test("a new book is sound, builds both ways with its picture, and is never written over", () => {
  expect(book("new").code).toBe(0);
  expect(book("check my-book.md")).toMatchObject({ code: 0 });
  expect([book("build my-book.md").code, book("build my-book.md --print --paper letter --out a/b.html").code]).toEqual([
    0, 0,
  ]);
  for (const page of ["my-book.html", "a/b.html"])
    expect(read(page)).toMatch(/Dark Lighthouse[^]*data:image\/svg\+xml/);
  expect(read("a/b.html")).toContain("size: Letter");
  write("my-book.md", "## 1");
  for (const line of [
    "new",
    "build my-book.md --out my-book.md",
    "build my-book.md --print --paper B9",
    "build my-book.md --seed 2",
    "build my-book.md --json",
  ])
    expect([line, book(line).code, read("my-book.md")]).toEqual([line, 2, "## 1"]);
});

test("replaces its own pages, and none of the author's files", () => {
  write("a.twee", ":: Start\n[[/end good]]");
  for (const file of ["a.html", "notes.md"]) write(file, "mine");
  for (const line of ["build a.twee", "build a.twee --out notes.md", "build a.twee --print --out a.pdf"])
    expect([line, book(line).code]).toEqual([line, 2]);
  expect([read("a.html"), read("notes.md"), fs.existsSync(at("a.pdf"))]).toEqual(["mine", "mine", false]);
  for (const line of [
    "build a.twee --out a.html",
    "build a.twee",
    "build a.twee --out site/",
    "build a.twee --out site",
  ])
    expect([line, book(line).code]).toEqual([line, 0]);
  expect(read("site/a.html")).toBe(read("a.html"));
});

test("a book with no title goes by its file's name, so that it has a save of its own", () => {
  write("lantern.md", "## 1\n[[/end good]]");
  expect(book("build lantern").said).toContain("Did you mean lantern.md?");
  book("build lantern.md");
  expect(read("lantern.html").split("\n")).toContain("lantern");
});

test("the check tells of a missing picture, which is no finding", () => {
  write("a.md", "## 1\n![](none.png) [[/end good]]");
  expect(book("check a.md")).toEqual({ code: 0, said: expect.stringContaining("none.png is left out") });
});

test("a broken link is refused with its finding, unless forced", () => {
  write("a.md", "## 1\nTurn to 9.");
  expect(book("build a.md")).toEqual({ code: 1, said: expect.stringMatching(/leads to 9[^]*--force/) });
  expect(fs.existsSync(at("a.html"))).toBe(false);
  expect([book("build a.md --force").code, fs.existsSync(at("a.html"))]).toEqual([0, true]);
});

test("takes pictures from the book's own folder, and nothing else", () => {
  for (const path of ["private.svg", "book/art/my map.svg"]) write(path, "<svg/>");
  write("book/notes.png", "password");
  fs.symlinkSync(at("private.svg"), at("book/link.svg"));
  const outside = ["../private.svg", "..%2Fprivate.svg", at("private.svg"), "link.svg"];
  const sources = ["art/my%20map.svg", "notes.png", "none.png", "https://a.example/a.png", ...outside];
  write("book/a.md", `## 1\n${sources.map((src) => `![](${src})`).join("\n")}[[/end good]]`);
  const { code, said: notes } = book("build book/a.md --print");
  expect([code, notes.match(/left out/g).length, read("book/a-print.html").match(/<img /g).length]).toEqual([0, 7, 1]);
});

test("prints in the book's language where the system has it", () => {
  write("a.md", "---\nlang: fr-CA\n---\n## 1\n[Oui](#1)");
  expect(book("build a.md --print").said).not.toContain("English");
  expect(read("a-print.html")).toMatch(/lang="fr-CA"[^]*Rendez-vous au/);
});

test("--watch builds again after a draft that cannot be read, and tells once of a language that is lacking", async () => {
  write("a.md", "---\nlang: sv\n---\n# First\n## 1");
  const stop = watchBook("a.md", {}, host());
  try {
    // The watcher takes its first look after this turn of the event loop.
    await new Promise((resolve) => setTimeout(resolve, 100));
    write("a.md", "");
    await vi.waitFor(() => expect(said).toContain("empty"), 10_000);
    expect(read("a.html")).toContain("First");
    write("a.md", "---\nlang: sv\n---\n# Second\n## 1");
    await vi.waitFor(() => expect(read("a.html")).toContain("Second"), 10_000);
    expect(said.match(/.*English.*/g)).toEqual([expect.stringMatching(/"sv".*: en, fr\.$/)]);
  } finally {
    stop();
  }
});

test("--chance is for a ready hero", () => {
  write("a.md", "## 1\n[[/test lore 5 pass=2 fail=3]]\n## 2\n[[/end good]]\n## 3\n[[/end bad]]");
  expect(JSON.parse(book("check a.md --json --chance").said).chance).toEqual({
    value: expect.closeTo(1 / 6, 12),
    margin: 0,
  });
  expect(book("check a.md --hero 2").said).toContain(
    "Level 2 reaches a good ending 72.2% of the time, spending will. That is exact",
  );
  expect(book("check a.md --hero Zed")).toMatchObject({ code: 2, said: expect.stringContaining("Level 1, Level 2") });
});
