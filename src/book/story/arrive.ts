import { contentsOf } from "../contents.ts";
import type { EffectMark, Need } from "../marks/mark.ts";
import type { Book } from "../model.ts";
import { adjusted, amountOf, withCondition } from "./hero.ts";
import { AT_REST, type Moment } from "./place.ts";

export function holds(need: Need, { place, hero }: Moment): boolean {
  if ("least" in need) return amountOf(hero, need.what) >= need.least !== need.unless;
  const has = (key: string) =>
    need.what === "living"
      ? hero.livings.includes(key)
      : (need.what === "gear" ? hero.gear : place.codewords).some((held) => held.key === key);
  return need.anyOf.some(({ key }) => has(key)) !== need.unless;
}

function having<T extends { readonly key: string }>(list: readonly T[], item: T, gain: boolean): readonly T[] {
  const index = list.findIndex(({ key }) => key === item.key);
  if (gain) return index < 0 ? [...list, item] : list;
  return index < 0 ? list : list.toSpliced(index, 1);
}

function apply(book: Book, { place, hero }: Moment, effect: EffectMark): Moment {
  switch (effect.verb) {
    case "amount": {
      const after = adjusted(hero, effect.what, effect.by);
      const out = after.endurance.value === 0 && contentsOf(book).has(effect.out);
      return { place: out ? { ...place, forced: effect.out } : place, hero: after };
    }
    case "codeword": {
      const { key, name, gain } = effect;
      return { place: { ...place, codewords: having(place.codewords, { key, name }, gain) }, hero };
    }
    case "gear": {
      const { key, name, kind, weapon, gain } = effect;
      return { place, hero: { ...hero, gear: having(hero.gear, { key, name, kind, weapon, source: "" }, gain) } };
    }
    case "wound":
      return { place, hero: withCondition(hero, "wounded", effect.gain) };
    case "rest":
      return { place, hero: adjusted(adjusted(hero, "endurance", Infinity), "will", Infinity) };
  }
}

/** Turns to a section. This is the only place where its gains and losses happen, so they happen once a visit. */
export function arrive(book: Book, { place, hero }: Moment, section: string): Moment {
  const skipped: number[] = [];
  const { codewords, rituals } = place;
  let moment: Moment = {
    hero,
    place: { section, previous: place.section, forced: "", skipped, ...AT_REST, codewords, rituals },
  };
  for (const [index, effect] of contentsOf(book).get(section)?.effects.entries() ?? []) {
    if (effect.needs.every((need) => holds(need, moment))) moment = apply(book, moment, effect);
    else skipped.push(index);
  }
  return moment;
}
