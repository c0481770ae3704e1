import { endedBy } from "../../rules/conditions.ts";
import { components } from "../check/graph.ts";
import { startOf, waysOf } from "../check/ways.ts";
import { type ArrivalStep, type Contents, contentsOf } from "../contents.ts";
import { isChallenge, isEffect } from "../marks/kinds.ts";
import { type Choice, MOST_COUNT, type Need } from "../marks/mark.ts";
import { kindNeeded } from "../marks/need.ts";
import type { Book } from "../model.ts";
import { amountOf, carries, hasAbility, type Hero, protectionOf, suffers } from "../story/hero.ts";
import { type Moment, visitState } from "../story/place.ts";
import { recoverAbility } from "../story/recover.ts";

export interface Namer {
  readonly nameOf: (moment: Moment) => { name: string; willMatters: boolean };
  /** The most facts that matter in any one section. */
  readonly widest: number;
}

/** A set of facts about a moment, one bit for each. */
type Facts = bigint;

function factsOfNeed(need: Need): string[] {
  if ("of" in need) return [`${kindNeeded(need)}:${need.of.key}`];
  if ("least" in need) return [need.what];
  return need.what === "living" || need.what === "spell" ? [] : need.anyOf.map(({ key }) => `${need.what}:${key}`);
}

function factsRead(mark: Choice | ArrivalStep["mark"]): string[] {
  const facts = "needs" in mark ? mark.needs.flatMap(factsOfNeed) : [];
  if (isChallenge(mark)) facts.push("wound", "levels");
  if (mark.verb === "cast") facts.push("endurance");
  if (mark.verb === "fight") facts.push("endurance", "defence");
  if (mark.verb === "ritual") facts.push("endurance", "will", `ritual:${mark.key}`);
  if (mark.verb === "amount" && mark.out) facts.push("endurance");
  return facts;
}

/** Whether will is asked for, paid or changed in a section, other than by abilities. */
export const touchesWill = ({ steps, choices }: Contents): boolean =>
  [...steps.map(({ mark }) => mark), ...choices].some(
    (mark) =>
      mark.verb === "rest" || (mark.verb === "amount" && mark.what === "will") || factsRead(mark).includes("will"),
  );

/** For each number that can only rise, the value past which no condition can tell one from another. */
function ceilingsOf(all: readonly Contents[]): (fact: string) => number {
  const ceilings = new Map<string, number>();
  const raise = (fact: string, to: number) => ceilings.set(fact, Math.max(to, ceilings.get(fact) ?? 0));
  for (const { steps, choices } of all) {
    const sets = choices.flatMap((choice) => (choice.verb === "go" ? choice.sets : []));
    for (const mark of [...steps.map((step) => step.mark), ...choices, ...sets]) {
      if (mark.verb === "amount" && mark.by < 0) raise(mark.what, Infinity);
      if (mark.verb === "counter" && !mark.set && mark.by < 0) raise(`counter:${mark.key}`, Infinity);
      for (const need of "needs" in mark ? mark.needs : []) {
        if ("least" in need)
          raise(factsOfNeed(need).join(), "most" in need && need.most < MOST_COUNT ? need.most + 1 : need.least);
      }
    }
  }
  return (fact) => ceilings.get(fact) ?? Infinity;
}

/** What an effect settles, whatever went before. */
function factsSet({ mark: effect, within }: ArrivalStep): string[] {
  if (!isEffect(effect) || within >= 0 || effect.needs.length > 0) return [];
  if (effect.verb === "counter") return effect.set ? [`counter:${effect.key}`] : [];
  if (effect.verb === "rest") return ["endurance", "will"];
  if (effect.verb === "wound") return ["wound"];
  return effect.verb === "codeword" ? [`codeword:${effect.key}`] : [];
}

/** The facts that can still make a difference after arriving at each section. */
function liveFacts(book: Book, bitOf: (fact: string) => Facts, factsUsed: typeof factsRead): Map<Contents, Facts> {
  const setOf = (facts: readonly string[]) => facts.reduce((set, fact) => set | bitOf(fact), 0n);
  const ways = waysOf(book);
  const after = new Map<Contents, Facts>();
  const before = new Map<Contents, Facts>();
  const update = (here: Contents): boolean => {
    const live = ways(here).reduce((set, to) => set | (before.get(to) ?? 0n), setOf(here.choices.flatMap(factsUsed)));
    if (after.get(here) === live) return false;
    after.set(here, live);
    before.set(
      here,
      here.steps.reduceRight((set, step) => (set & ~setOf(factsSet(step))) | setOf(factsUsed(step.mark)), live),
    );
    return true;
  };
  for (const group of components(startOf(book), ways)) {
    for (let changed = true; changed;) changed = group.filter(update).length > 0;
  }
  return after;
}

/**
 * Names moments so that two with the same future have the same name. Forgetting a codeword that is never asked for
 * again, or endurance when no fight is left, is what keeps the count of states small. Will is not in the name.
 */
export function momentNamer(book: Book, first: Hero): Namer {
  const bits = new Map<string, Facts>();
  const bitOf = (fact: string): Facts => {
    const bit = bits.get(fact) ?? 1n << BigInt(bits.size);
    bits.set(fact, bit);
    return bit;
  };
  const contents = contentsOf(book);
  const effects = [...contents.values()].flatMap((here) => here.effects);
  const gearMarks = effects.filter((effect) => effect.verb === "gear");
  const teaches = effects.some(({ verb }) => verb === "skill");
  const taught = effects.flatMap((effect) => (effect.verb === "ability" ? [effect.key] : []));
  const spends = first.abilities.length + taught.length > 0;
  const recovers =
    recoverAbility(first) ?? effects.find((effect) => effect.verb === "ability" && effect.effect === "recover");
  const live = liveFacts(book, bitOf, (mark) => {
    const facts = factsRead(mark);
    return (spends && isChallenge(mark)) || (recovers && facts.includes("endurance")) ? [...facts, "will"] : facts;
  });
  const ceilingOf = ceilingsOf([...contents.values()]);
  const known = new Map<Facts, (fact: string) => boolean>();
  function testFor(facts: Facts): (fact: string) => boolean {
    const set = new Set([...bits].flatMap(([fact, bit]) => (facts & bit ? [fact] : [])));
    const test = (fact: string) => set.has(fact);
    known.set(facts, test);
    return test;
  }
  const guards = (kind: string) => kind !== "kit" && kind !== "weapon";
  const guarding = new Map(
    gearMarks.filter(({ kind, gain }) => gain && guards(kind)).map(({ key, kind }) => [key, kind]),
  );
  // Which shield or armour is carried matters only if it can be lost, or can shut out another of the same name.
  const fickle = new Set(
    gearMarks.filter(({ gain, key, kind }) => !gain || guarding.get(key) !== kind).map(({ key }) => key),
  );
  // Exhaustion goes with endurance, which is named apart.
  const passing = endedBy("rest", first.conditions).filter((condition) => condition !== "exhausted");
  const goesBack = [...contents.values()].some(({ choices }) => choices.some(({ verb }) => verb === "back"));

  const nameOf: Namer["nameOf"] = ({ place, hero }) => {
    const here = contents.get(place.section);
    // While an arrival waits for dice, its later steps may yet read anything.
    const facts = place.paused < 0 ? ((here && live.get(here)) ?? 0n) : -1n;
    const matters = known.get(facts) ?? testFor(facts);
    const held: string[] = [];
    for (const { key } of place.codewords) if (matters(`codeword:${key}`)) held.push(`c${key}`);
    for (const { key, stages } of place.rituals) if (matters(`ritual:${key}`)) held.push(`r${key}:${stages}`);
    for (const { key, value } of place.counters)
      if (matters(`counter:${key}`)) held.push(`n${key}:${Math.min(value, ceilingOf(`counter:${key}`))}`);
    for (const { key, level } of teaches ? hero.skills : [])
      if (matters("levels") || matters(`skill:${key}`)) held.push(`s${key}:${level}`);
    for (const key of taught)
      if ((matters("will") || matters(`ability:${key}`)) && hasAbility(hero.abilities, key)) held.push(`a${key}`);
    const defends = matters("defence");
    for (const { key, kind, quantity } of hero.gear) {
      if (matters(`gear:${key}`) || (defends && fickle.has(key) && (guards(kind) || guarding.has(key))))
        held.push(`g${key}:${kind}:${quantity}`);
    }
    const parts: (string | number)[] = held.sort();
    if (defends) parts.push(protectionOf(hero), Number(carries(hero, "shield")));
    if (matters("wound")) parts.push(Number(suffers(hero, "wounded")));
    for (const condition of passing) parts.push(Number(suffers(hero, condition)));
    if (matters("endurance")) parts.push(hero.endurance.value, Number(hero.recovered));
    for (const what of ["wealth", "advances"] as const)
      if (matters(what)) parts.push(Math.min(amountOf(hero, what), ceilingOf(what)));
    if (goesBack && here?.choices.some(({ verb }) => verb === "back")) parts.push(place.previous);
    parts.push(visitState(book, place), place.section);
    return { name: parts.join("\n"), willMatters: matters("will") };
  };
  const widest = [...new Set(live.values())].reduce(
    (most, facts) => Math.max(most, facts.toString(2).replaceAll("0", "").length),
    0,
  );
  return { nameOf, widest };
}
