// What a reader writes down: the book's codewords and counters, under the names that are printed.
import type { CodewordMark, CounterMark, Mark, Name } from "../../book/marks/mark.ts";
import { namesNeeded } from "../../book/marks/need.ts";
import { type Book, marksIn } from "../../book/model.ts";
import { capitalised, type Locale } from "../locale.ts";

export type RecordKind = "codeword" | "counter";

/** By key, in the order of their printed names. */
export type Records = Readonly<Record<RecordKind, ReadonlyMap<string, string>>>;

export const allMarks = ({ sections }: Book): Mark[] =>
  sections.flatMap(({ blocks }) =>
    marksIn(blocks).flatMap(({ mark }) => [mark, ...(mark.verb === "go" ? mark.sets : [])]),
  );

/** One that the screen would keep from the reader must be written down on paper, so it gets a name that says nothing. */
export function recordsOf(book: Book, { t, lang }: Locale, random: () => number): Records {
  const marks = allMarks(book);
  const words = t("SW.Print.blindNames").split(" ");
  const taken = new Set(marks.flatMap((mark) => ("key" in mark ? [mark.key] : [])));
  let used = 0;
  function blindName(): string {
    for (;;) {
      const [word = "", round] = [words[used % words.length], Math.floor(used++ / words.length)];
      const name = round === 0 ? word : `${word}-${round + 1}`;
      if (!taken.has(name.toLowerCase())) return name;
    }
  }
  function named(kind: RecordKind): Map<string, string> {
    const changes = marks.filter((mark): mark is CodewordMark | CounterMark => mark.verb === kind);
    const read: Name[] = marks.flatMap((mark) => [
      ...("needs" in mark ? mark.needs.flatMap((need) => namesNeeded(need, kind)) : []),
      ...(mark.verb === "show" && kind === "counter" ? [mark] : []),
    ]);
    const names = new Map([...read, ...changes.toReversed()].map(({ key, name }) => [key, name]));
    const open = new Set(changes.filter(({ secret }) => !secret).map(({ key }) => key));
    const hidden = [...new Set(changes.map(({ key }) => key))].filter((key) => !open.has(key));
    for (const { key } of hidden.map((one) => ({ key: one, lot: random() })).sort((a, b) => a.lot - b.lot))
      names.set(key, blindName());
    const printed = [...names].map(([key, name]): [string, string] => [key, capitalised(name)]);
    return new Map(printed.sort((a, b) => a[1].localeCompare(b[1], lang)));
  }
  return { codeword: named("codeword"), counter: named("counter") };
}
