import type { Measure, Need, Possession } from "../marks/need.ts";
import { quantityOf } from "./gear.ts";
import { amountOf, hasAbility, learntLevel } from "./hero.ts";
import { counterAt, type Moment } from "./place.ts";

const HAS: Readonly<Record<Possession, (moment: Moment, key: string) => boolean>> = {
  codeword: ({ place }, key) => place.codewords.some((held) => held.key === key),
  gear: ({ hero }, key) => hero.gear.some((held) => held.key === key),
  living: ({ hero }, key) => hero.livings.includes(key),
  ability: ({ hero }, key) => hasAbility(hero.abilities, key),
  spell: ({ hero }, key) => hero.spells.includes(key),
};

const MEASURES: Readonly<Record<Measure, (moment: Moment, key: string) => number>> = {
  counter: ({ place }, key) => counterAt(place, key),
  skill: ({ hero }, key) => learntLevel(hero, key),
  quantity: ({ hero }, key) => quantityOf(hero.gear, key),
};

function isMet(need: Need, moment: Moment): boolean {
  if ("anyOf" in need) return need.anyOf.some(({ key }) => HAS[need.what](moment, key));
  if (!("of" in need)) return amountOf(moment.hero, need.what) >= need.least;
  const value = MEASURES[need.what](moment, need.of.key);
  return value >= need.least && value <= need.most;
}

export const holds = (need: Need, moment: Moment): boolean => isMet(need, moment) !== need.unless;
