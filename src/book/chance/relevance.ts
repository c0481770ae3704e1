import { components } from "../check/graph.ts";
import { startOf, waysOf } from "../check/ways.ts";
import { type ArrivalStep, type Contents, contentsOf } from "../contents.ts";
import { isChallenge, isEffect } from "../marks/kinds.ts";
import { AMOUNT_NAMES, type Choice, type Need } from "../marks/mark.ts";
import type { Book } from "../model.ts";
import { amountOf, carries, hasAbility, protectionOf, suffers } from "../story/hero.ts";
import { type Moment, visitState } from "../story/place.ts";

/** A set of facts about a moment, one bit for each. */
type Facts = bigint;

function factsOfNeed(need: Need): string[] {
  if ("of" in need) return [`${need.what === "quantity" ? "gear" : need.what}:${need.of.key}`];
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

/** What an effect settles, whatever went before. */
function factsSet({ mark: effect, within }: ArrivalStep): string[] {
  if (!isEffect(effect) || within >= 0 || effect.needs.length > 0) return [];
  if (effect.verb === "counter") return effect.set ? [`counter:${effect.key}`] : [];
  if (effect.verb === "rest") return ["endurance", "will"];
  if (effect.verb === "wound") return ["wound"];
  return effect.verb === "codeword" ? [`codeword:${effect.key}`] : [];
}

/** The facts that can still make a difference after arriving at each section. */
function liveFacts(book: Book, bitOf: (fact: string) => Facts): Map<Contents, Facts> {
  const setOf = (facts: readonly string[]) => facts.reduce((set, fact) => set | bitOf(fact), 0n);
  const ways = waysOf(book);
  const after = new Map<Contents, Facts>();
  const before = new Map<Contents, Facts>();
  const update = (here: Contents): boolean => {
    const live = ways(here).reduce((set, to) => set | (before.get(to) ?? 0n), setOf(here.choices.flatMap(factsRead)));
    if (after.get(here) === live) return false;
    after.set(here, live);
    before.set(
      here,
      here.steps.reduceRight((set, step) => (set & ~setOf(factsSet(step))) | setOf(factsRead(step.mark)), live),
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
 * again, or endurance when no fight is left, is what keeps the count of states small.
 */
export function momentNamer(book: Book): (moment: Moment) => string {
  const bits = new Map<string, Facts>();
  const bitOf = (fact: string): Facts => {
    const bit = bits.get(fact) ?? 1n << BigInt(bits.size);
    bits.set(fact, bit);
    return bit;
  };
  const live = liveFacts(book, bitOf);
  const contents = contentsOf(book);
  const effects = [...contents.values()].flatMap((here) => here.effects);
  const gearMarks = effects.filter((effect) => effect.verb === "gear");
  const teaches = effects.some(({ verb }) => verb === "skill");
  const taught = effects.flatMap((effect) => (effect.verb === "ability" ? [effect.key] : []));
  const guards = (kind: string) => kind !== "kit" && kind !== "weapon";
  const guarding = new Map(
    gearMarks.filter(({ kind, gain }) => gain && guards(kind)).map(({ key, kind }) => [key, kind]),
  );
  // Which shield or armour is carried matters only if it can be lost, or can shut out another of the same name.
  const fickle = new Set(
    gearMarks.filter(({ gain, key, kind }) => !gain || guarding.get(key) !== kind).map(({ key }) => key),
  );
  const goesBack = [...contents.values()].some(({ choices }) => choices.some(({ verb }) => verb === "back"));

  return ({ place, hero }) => {
    const here = contents.get(place.section);
    // While an arrival waits for dice, its later steps may yet read anything.
    const facts = place.paused < 0 ? ((here && live.get(here)) ?? 0n) : -1n;
    const matters = (fact: string) => (facts & (bits.get(fact) ?? 0n)) !== 0n;
    const held: string[] = [];
    for (const { key } of place.codewords) if (matters(`codeword:${key}`)) held.push(`c${key}`);
    for (const { key, stages } of place.rituals) if (matters(`ritual:${key}`)) held.push(`r${key}:${stages}`);
    for (const { key, value } of place.counters) if (matters(`counter:${key}`)) held.push(`n${key}:${value}`);
    for (const { key, level } of teaches ? hero.skills : [])
      if (matters("levels") || matters(`skill:${key}`)) held.push(`s${key}:${level}`);
    for (const key of taught) if (matters(`ability:${key}`) && hasAbility(hero.abilities, key)) held.push(`a${key}`);
    const defends = matters("defence");
    for (const { key, kind, quantity } of hero.gear) {
      if (matters(`gear:${key}`) || (defends && fickle.has(key) && (guards(kind) || guarding.has(key))))
        held.push(`g${key}:${kind}:${quantity}`);
    }
    const parts: (string | number)[] = held.sort();
    if (defends) parts.push(protectionOf(hero), Number(carries(hero, "shield")));
    if (matters("wound")) parts.push(Number(suffers(hero, "wounded")));
    for (const what of AMOUNT_NAMES) if (matters(what)) parts.push(amountOf(hero, what));
    if (goesBack && here?.choices.some(({ verb }) => verb === "back")) parts.push(place.previous);
    parts.push(visitState(book, place), place.section);
    return parts.join("\n");
  };
}
