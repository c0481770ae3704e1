import { checkBook } from "../../../src/book/check/check.ts";
import { readBook } from "../../../src/book/read/read-book.ts";
import type { Job, Suite } from "../suite.ts";

const PROSE =
  "The road bends *north* past 3 drowned willows, and the rain comes on again. You count 12 crows on the mill roof, " +
  "and none of them looks at you. Somebody has left a lantern burning in the yard, though it is hardly noon.";

type Form = (id: number, next: number, far: number) => string;

const FORMS: Readonly<Record<string, Form>> = {
  prose: (id, next, far) => `${id}\n\n${PROSE}\n\nIf you knock, turn to ${next}. Otherwise go back to ${far}.`,
  Markdown: (id, next, far) =>
    `## ${id}\n\n${PROSE} [[/gain codeword c${id}]]\n\n- [Knock](#${next})\n- [[/test lore 5 pass=${next} fail=${far}]]`,
  Twee: (id, next, far) => `:: ${id}\n${PROSE}\n[[Knock->${next}]] or [[leave|${far}]].`,
};

/** A sound book that is one great loop, with links across it and one way out. */
function bookOf(form: Form, sections: number): Uint8Array {
  const body = Array.from({ length: sections - 1 }, (_, at) => form(at + 1, at + 2, 1 + ((at * 7919) % sections)));
  const [lastHeading] = form(sections, 1, 1).split("\n");
  return new TextEncoder().encode([...body, `${lastHeading}\n[[/end good]]`].join("\n\n"));
}

function readAndCheck(bytes: Uint8Array): number {
  const reading = readBook(bytes);
  if (!reading.book) throw new Error(`The book was refused: ${reading.refusal.code}.`);
  const [finding] = reading.findings.concat(checkBook(reading.book));
  if (finding) throw new Error(`The book should be sound, but has ${JSON.stringify(finding)}.`);
  return reading.book.sections.length;
}

/** Answers with the share of the sections that were read, so that books of two sizes can be seen to agree. */
const job =
  (form: Form, sections: number): Job =>
  async () => {
    const bytes = bookOf(form, sections);
    return () => readAndCheck(bytes) / sections;
  };

export const cases: Suite = Object.entries(FORMS).flatMap(([name, form]) => [
  { name: `${name}, 1,000 sections`, ours: job(form, 1000), budgetMs: 1000 },
  {
    name: `${name}, 10,000 sections`,
    ours: job(form, 10_000),
    // At most 12 times as long, rounded against us.
    peer: { name: "1,000 sections", job: job(form, 1000), targetRatio: 0.084 },
  },
]);
