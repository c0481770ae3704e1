import { checkBook } from "../../../src/book/check/check.ts";
import type { Book } from "../../../src/book/model.ts";
import { fromPages } from "../../../src/book/pages.ts";
import type { ParsedBook } from "../../../src/book/read/draft.ts";
import { readBook } from "../../../src/book/read/read-book.ts";
import type { Job, Suite } from "../suite.ts";

const PROSE =
  "The road bends *north* past 3 drowned willows, and the rain comes on again. You count 12 crows on the mill roof, " +
  "and none of them looks at you. Somebody has left a lantern burning in the yard, though it is hardly noon.";

type Form = (id: number, next: number, far: number) => string;

const FORMS: Readonly<Record<"prose" | "markdown" | "twee", Form>> = {
  prose: (id, next, far) => `${id}\n\n${PROSE}\n\nIf you knock, turn to ${next}. Otherwise go back to ${far}.`,
  markdown: (id, next, far) =>
    `## ${id}\n\n${PROSE} [[/gain codeword c${id}]]\n\n- [Knock](#${next})\n- [[/test lore 5 pass=${next} fail=${far}]]`,
  twee: (id, next, far) => `:: ${id}\n${PROSE}\n[[Knock->${next}]] or [[leave|${far}]].`,
};

/** A sound book that is one great loop, with links across it and one way out. */
function bookOf(form: Form, sections: number): string[] {
  const body = Array.from({ length: sections - 1 }, (_, at) => form(at + 1, at + 2, 1 + ((at * 7919) % sections)));
  const [lastHeading] = form(sections, 1, 1).split("\n");
  return [...body, `${lastHeading}\n[[/end good]]`];
}

function published(passages: readonly string[]): string {
  const tags = passages.map((passage, at) => {
    const text = passage.slice(passage.indexOf("\n") + 1).replaceAll(">", "&gt;");
    return `<tw-passagedata pid="${at + 1}" name="${at + 1}">${text}</tw-passagedata>`;
  });
  return `<tw-storydata name="Loop" startnode="1">${tags.join("")}</tw-storydata>`;
}

const bytesOf = (form: Form, sections: number, join = (parts: string[]) => parts.join("\n\n")): Uint8Array =>
  new TextEncoder().encode(join(bookOf(form, sections)));

function soundBook(reading: ParsedBook): Book {
  if (!reading.book) throw new Error(`The book was refused: ${reading.refusal.code}.`);
  const [finding] = reading.findings.concat(checkBook(reading.book));
  if (finding) throw new Error(`The book should be sound, but has ${JSON.stringify(finding)}.`);
  return reading.book;
}

/** Makes a book of some size, untimed, and gives the way to read it. */
type Source = (sections: number) => () => ParsedBook;

const file =
  (form: Form, join?: (parts: string[]) => string): Source =>
  (sections) => {
    const bytes = bytesOf(form, sections, join);
    return () => readBook(bytes);
  };

/** Written directly, since making the pages from a book would warm up the code that is timed. */
const journal: Source = (sections) => {
  const pages = bookOf(FORMS.prose, sections).map((text, at) => ({
    name: String(at + 1),
    html: `<p>${text.split(/\n+/).slice(1).join("</p><p>").replace("*north*", "<em>north</em>")}</p>`,
  }));
  return () => fromPages(pages, "Loop");
};

const SOURCES: Readonly<Record<string, Source>> = {
  prose: file(FORMS.prose),
  Markdown: file(FORMS.markdown),
  Twee: file(FORMS.twee),
  "Twine HTML": file(FORMS.twee, published),
  journal,
};

/** Answers with the share of the sections that were read, so that books of two sizes can be seen to agree. */
const job =
  (source: Source, sections: number): Job =>
  async () => {
    const read = source(sections);
    return () => soundBook(read()).sections.length / sections;
  };

export const cases: Suite = Object.entries(SOURCES).flatMap(([name, source]) => [
  { name: `${name}, 1,000 sections`, ours: job(source, 1000), budgetMs: 1000 },
  {
    name: `${name}, 10,000 sections`,
    ours: job(source, 10_000),
    // At most 12 times as long, rounded against us.
    peer: { name: "1,000 sections", job: job(source, 1000), targetRatio: 0.084 },
  },
]);
