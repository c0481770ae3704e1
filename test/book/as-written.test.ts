// Small books in the forms that authors really use. expected.json says why each is here, and how it must be read.
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { toMarkdown } from "../../src/book/export.ts";
import { fromPages, toPages } from "../../src/book/pages.ts";
import { run } from "../../src/cli/run.ts";
import { bookOf, essence, fixture } from "./helpers.ts";

const cwd = fileURLToPath(new URL("fixtures/as-written", import.meta.url));
const books = Object.entries(JSON.parse(fixture("as-written/expected.json")));

function check(name) {
  let said = "";
  const say = (text) => (said += text);
  return { code: run(["book", "check", name, "--json", "--text"], { cwd, print: say, complain: say }), said };
}

test.each(books.filter(([, { refusal }]) => !refusal))("%s reads right", (name, expected) => {
  const { sections, start, links, text, brokenLinks } = JSON.parse(check(name).said);
  expect({ sections, start, links: links.toSorted(), brokenLinks }).toEqual({
    sections: expected.sections,
    start: expected.start,
    links: expected.links.toSorted(),
    brokenLinks: [],
  });
  const seen = Object.values(text).join("\n");
  for (const words of expected.shows ?? []) expect(seen).toContain(words);
  for (const words of expected.hides ?? []) expect(seen).not.toContain(words);

  const book = bookOf(fixture(`as-written/${name}`));
  expect(essence(bookOf(toMarkdown(book)))).toEqual(essence(book));
  expect(essence(fromPages(toPages(book), book.title).book)).toEqual(essence(book));
});

test.each(books.filter(([, { refusal }]) => refusal))("%s is refused for what it is", (name, { refusal }) => {
  expect(check(name)).toEqual({ code: 2, said: expect.stringContaining(refusal) });
});
