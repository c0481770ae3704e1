// A test on its card, with nobody but the reader to answer to.
import type { Hero } from "../book/story/hero.ts";
import type { Game, Place } from "../book/story/place.ts";
import { type Roller, stakeFor, type TestThrow, thrownTest } from "../book/story/test.ts";
import type { Means } from "../rules/abilities.ts";
import { type Card, NO_SETTLEMENT, type Source } from "../rules/card.ts";
import { CONDITION_RULES } from "../rules/conditions.ts";
import { beginFreeSecondChance } from "../rules/free-second-chance.ts";
import { land, makeMove, type Move } from "../rules/moves.ts";
import { sum } from "../rules/numbers.ts";
import { inlineParticipant } from "../rules/participant.ts";
import { RULESETS } from "../rules/rulesets.ts";
import { accept, isDue } from "../rules/settling.ts";
import { isPending, willSpent } from "../rules/test-state.ts";
import { undo } from "../rules/undo.ts";
import type { NamedHero } from "../book/cast.ts";

export type CardMove = Move | { readonly move: "accept" } | { readonly move: "undo" };

/** What the outside world gives the player. */
export interface Table extends Game {
  readonly roll: Roller;
  readonly skillName: (key: string) => string;
}

/** The hero pays for a card when it is settled, so what it has cost so far is taken off here. */
export const meansOn = (card: Card, { will, abilities }: Hero): Means => ({
  will: will.value - willSpent(card, 0),
  abilities,
});

function sourcesOf(
  { book, skillName }: Table,
  hero: Hero,
  { skill, dice, living, bonus }: TestThrow["hero"],
): Source[] {
  const level = hero.skills.find(({ key }) => key === skill)?.level ?? RULESETS[book.rules].levels.mortal.min;
  const sources: Source[] = [
    { kind: "skill", name: skillName(skill), dice: level },
    { kind: "living", name: skillName(living), dice: Number(living !== "") },
    { kind: "bonus", name: "", dice: bonus },
    ...hero.conditions.map((name): Source => ({ kind: "condition", name, dice: CONDITION_RULES[name].dice })),
  ];
  sources.push({ kind: "limit", name: "", dice: dice - sum(sources.map((source) => source.dice)) });
  return sources.filter((source) => source.kind === "skill" || source.dice !== 0);
}

/** Throws any dice that a move has paid for, lets a foe take its second chance, and settles the card if nothing can change it. */
function playedOut({ book, roll }: Table, hero: Hero, changed: Card): Card {
  let card = changed;
  for (let next: Card | null = card; next; next = beginFreeSecondChance(card)) {
    const pending = next.log.find(isPending);
    card = pending ? land(next, roll(pending.throws, RULESETS[book.rules].faces)) : next;
  }
  const means = card.sides.map((_, side) => (side === 0 ? meansOn(card, hero) : null));
  return { ...card, settled: isDue(card, means) };
}

export function throwCard(table: Table, { name, hero }: NamedHero, place: Place, dice: TestThrow): Card {
  const test = thrownTest(table, dice, table.roll);
  const skillName = table.skillName(dice.hero.skill);
  const ours = { name, hero: true, sources: sourcesOf(table, hero, dice.hero) };
  const theirs = { name: "foe" in dice ? dice.name : "", acceptsAlone: true };
  return playedOut(table, hero, {
    ...test,
    sides: test.sides.map((side, at) => inlineParticipant({ ...side, skillName, ...(at === 0 ? ours : theirs) })),
    stake: stakeFor(table.book, place, dice, skillName),
    settlement: NO_SETTLEMENT,
    revision: 0,
    orders: [],
    request: "",
    owed: [],
  });
}

export function moveOnCard(table: Table, hero: Hero, card: Card, move: CardMove): Card {
  if (move.move === "accept") return playedOut(table, hero, accept(card, 0));
  return playedOut(table, hero, move.move === "undo" ? undo(card, 0) : makeMove(card, 0, move, meansOn(card, hero)));
}
