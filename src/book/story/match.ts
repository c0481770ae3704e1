// Finds each section of an old draft in a new one.
import { type Contents, contentsOf } from "../contents.ts";
import { targetsOf } from "../marks/kinds.ts";
import type { Book, Section } from "../model.ts";
import { remembered } from "../remembered.ts";

export interface Match {
  readonly id: string;
  /** False when it was only the likeliest of several, or the words have changed a good deal. */
  readonly sure: boolean;
}

/** A section's words without its numbers, by which it can be known after renumbering. */
const wordsOf = ({ title, blocks }: Section): string[] =>
  [
    title,
    ...blocks.flatMap(({ spans }) => spans.map((span) => (span.kind === "text" ? span.text : ` ${span.mark.label} `))),
  ]
    .join("")
    .toLowerCase()
    .match(/\p{L}+/gu) ?? [];

/** A word that more sections than this have says nothing of which is which, and would make matching quadratic. */
const MOST_SHARERS = 20;
const SURE_LIKENESS = 0.7;
/** What a section must score, in likeness and links together, to be taken for another. */
const LEAST_SCORE = 0.4;
const LINKS_WEIGHT = 0.5;
/** Only enough to settle a tie. */
const SAME_ID_WEIGHT = 0.01;
const CLEAR_LEAD = 0.1;
const MOST_PASSES = 20;

interface Node {
  readonly id: string;
  readonly text: string;
  readonly words: ReadonlySet<string>;
  readonly to: Node[];
  readonly from: Node[];
  twin?: Node;
}

function nodesOf(book: Book): Map<string, Node> {
  const nodes = new Map<string, Node>();
  const exits = ({ choices, effects }: Contents) => [...choices, ...effects].flatMap(targetsOf);
  for (const [id, { section }] of contentsOf(book)) {
    const words = wordsOf(section);
    nodes.set(id, { id, text: words.join(""), words: new Set(words), to: [], from: [] });
  }
  for (const [id, here] of contentsOf(book)) {
    const source = nodes.get(id);
    for (const target of new Set(exits(here).map((to) => nodes.get(to)))) {
      if (!source || !target) continue;
      source.to.push(target);
      target.from.push(source);
    }
  }
  return nodes;
}

function indexBy(nodes: Iterable<Node>, keys: (node: Node) => Iterable<string>): Map<string, Node[]> {
  const index = new Map<string, Node[]>();
  for (const node of nodes) for (const key of keys(node)) if (!index.get(key)?.push(node)) index.set(key, [node]);
  return index;
}

/** The share of their words that two sections have in common. */
function likeness(a: Node, b: Node): number {
  if (a.text === b.text) return a.text === "" ? LEAST_SCORE : 1;
  return (2 * [...a.words].filter((word) => b.words.has(word)).length) / (a.words.size + b.words.size);
}

/** The share of an old section's links, in and out, that the new one has too. */
function agreement(old: Node, fresh: Node): number {
  const kept = (side: "to" | "from") =>
    old[side].slice(0, MOST_SHARERS).filter(({ twin }) => twin && fresh[side].includes(twin)).length;
  const links = Math.min(MOST_SHARERS, old.to.length) + Math.min(MOST_SHARERS, old.from.length);
  return links === 0 ? 0 : (kept("to") + kept("from")) / links;
}

function matchDrafts(book: Book, former: Book): Map<string, Match> {
  const [olds, news] = [nodesOf(former), nodesOf(book)];
  const matches = new Map<string, Match>();
  function pair(old: Node, fresh: Node, sure: boolean): void {
    [old.twin, fresh.twin] = [fresh, old];
    matches.set(old.id, { id: fresh.id, sure });
  }
  const unpaired = (nodes: Iterable<Node | undefined>) =>
    [...nodes].filter((node): node is Node => node !== undefined && !node.twin);

  const newByText = indexBy(news.values(), ({ text }) => [text]);
  for (const [text, [old, ...others]] of indexBy(olds.values(), (node) => [node.text])) {
    const [fresh, ...rivals] = newByText.get(text) ?? [];
    if (text !== "" && old && fresh && others.length + rivals.length === 0) pair(old, fresh, true);
  }

  const byWord = indexBy(unpaired(news.values()), ({ words }) => words);
  const few = (nodes: readonly Node[] = []) => (nodes.length <= MOST_SHARERS ? nodes : []);
  function bestFor(old: Node) {
    const alike = [...old.words].flatMap((word) => few(byWord.get(word)));
    const linked = [
      ...few(old.from).flatMap(({ twin }) => few(twin?.to)),
      ...few(old.to).flatMap(({ twin }) => few(twin?.from)),
    ];
    const start = old.id === former.start ? news.get(book.start) : undefined;
    const [best, second] = unpaired(new Set([news.get(old.id), start, ...linked, ...alike]))
      .map((fresh) => {
        const links = Math.max(agreement(old, fresh), Number(fresh === start));
        return {
          fresh,
          links,
          score: likeness(old, fresh) + LINKS_WEIGHT * links + SAME_ID_WEIGHT * Number(fresh.id === old.id),
        };
      })
      .sort((a, b) => b.score - a.score);
    if (!best || best.score < LEAST_SCORE) return [];
    const clear = best.score - (second?.score ?? 0) >= CLEAR_LEAD;
    const same = likeness(old, best.fresh) >= SURE_LIKENESS || (best.fresh.id === old.id && best.links === 1);
    return [{ old, ...best, sure: clear && same }];
  }

  // Each sure pair tells of its neighbours, so guesses are left until no more can be learnt.
  for (let pass = 1, guessing = false; pass <= MOST_PASSES; pass++) {
    const before = matches.size;
    guessing ||= pass === MOST_PASSES - 1;
    for (const { old, fresh, sure } of unpaired(olds.values())
      .flatMap(bestFor)
      .sort((a, b) => b.score - a.score)) {
      if ((sure || guessing) && !fresh.twin) pair(old, fresh, sure);
    }
    if (matches.size === before && guessing) break;
    guessing ||= matches.size === before;
  }
  for (const old of unpaired(olds.values())) for (const fresh of unpaired([news.get(old.id)])) pair(old, fresh, false);
  return matches;
}

const renamedIn = remembered(
  ({ sections }: Book) => new Map(sections.toReversed().map(({ formerId, id }) => [formerId, id])),
);

/**
 * Finds a section of the `former` draft by its words and links, and failing those by its id. With no former draft it
 * goes by the id, or by the id that a renamed page had.
 */
export function matcher(book: Book, former: Book | undefined): (id: string) => Match | undefined {
  const matches = former && matchDrafts(book, former);
  return (id) => {
    if (former && contentsOf(former).has(id)) return matches?.get(id);
    const found = contentsOf(book).has(id) ? id : id && renamedIn(book).get(id);
    return found ? { id: found, sure: true } : undefined;
  };
}
