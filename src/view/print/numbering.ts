// New numbers for a printed book, so that no section is beside one that it leads to.
import { contentsOf } from "../../book/contents.ts";
import { targetsOf } from "../../book/marks/kinds.ts";
import { type Book, marksIn, type Section } from "../../book/model.ts";
import { seededRandom } from "../../odds/seeded.ts";

/** Sections this close are likely to be on one page, where a reader's eye falls on both. */
const NEAR = 6;
const SWAPS_FOR_EACH = 40;
/** A section that very many others lead to must be beside some of them. */
const MOST_NEIGHBOURS = 20;

export interface Numbering {
  /** The start is first. */
  readonly order: readonly Section[];
  /** A broken link gets a number that no section has. */
  readonly numberOf: (id: string) => number;
}

export function numberingOf(book: Book, seed: number): Numbering {
  const random = seededRandom(seed);
  const sections = [...contentsOf(book).values()].map(({ section }) => section);
  const order = sections
    .map((section) => ({ section, lot: section.id === book.start ? -1 : random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ section }) => section);
  const places = new Map(order.map(({ id }, place) => [id, place]));
  const neighbours = new Map(sections.map(({ id }): [string, string[]] => [id, []]));
  for (const { id, blocks } of sections) {
    for (const to of marksIn(blocks).flatMap(({ mark }) => targetsOf(mark))) {
      if (to === id || !places.has(to)) continue;
      for (const [one, other] of [
        [id, to],
        [to, id],
      ] as const)
        if ((neighbours.get(one)?.length ?? 0) < MOST_NEIGHBOURS) neighbours.get(one)?.push(other);
    }
  }

  const crowding = ({ id }: Section): number =>
    (neighbours.get(id) ?? []).reduce(
      (total, other) => total + Math.max(0, NEAR - Math.abs((places.get(id) ?? 0) - (places.get(other) ?? 0))) ** 3,
      0,
    );
  const put = (section: Section, place: number) => places.set((order[place] = section).id, place);
  const anyButFirst = () => 1 + Math.floor(random() * (order.length - 1));
  for (let swap = 0; swap < SWAPS_FOR_EACH * order.length; swap++) {
    const [here, there] = [anyButFirst(), anyButFirst()];
    const [one, other] = [order[here], order[there]];
    if (!one || !other || crowding(one) === 0) continue;
    const before = crowding(one) + crowding(other);
    put(one, there);
    put(other, here);
    if (crowding(one) + crowding(other) <= before) continue;
    put(one, here);
    put(other, there);
  }
  return { order, numberOf: (id) => 1 + (places.get(id) ?? places.set(id, places.size).get(id) ?? 0) };
}
