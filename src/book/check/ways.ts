import { type Contents, contentsOf } from "../contents.ts";
import { targetsOf } from "../marks/kinds.ts";
import type { Choice, EffectMark } from "../marks/mark.ts";
import type { Book } from "../model.ts";
import { reversedGraph } from "./graph.ts";

export type Ways = (from: Contents) => readonly Contents[];

/** The marks that can lead out of a section. An ending's choices are never offered. */
export const exitsOf = ({ choices, effects, ending }: Contents): (Choice | EffectMark)[] => [
  ...(ending ? [] : choices),
  ...effects.filter((effect) => targetsOf(effect).length > 0),
];

/** Where each section can lead, whatever the hero has. `targets` may narrow that. */
export function waysOf(book: Book, targets: (mark: Choice | EffectMark) => readonly string[] = targetsOf): Ways {
  const contents = contentsOf(book);
  const onward = new Map<Contents, Contents[]>();
  for (const from of contents.values()) {
    onward.set(
      from,
      exitsOf(from)
        .flatMap(targets)
        .flatMap((id) => contents.get(id) ?? []),
    );
  }
  const sourcesOf = reversedGraph(contents.values(), (from) => onward.get(from) ?? []);
  for (const [from, known] of onward) {
    if (exitsOf(from).some(({ verb }) => verb === "back")) onward.set(from, known.concat(sourcesOf(from)));
  }
  return (from) => onward.get(from) ?? [];
}

export function startOf(book: Book): Contents[] {
  const start = contentsOf(book).get(book.start);
  return start ? [start] : [];
}
