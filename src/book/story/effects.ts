// What each gain and loss does.
import { termsIn } from "../../rules/abilities.ts";
import { clamp } from "../../rules/numbers.ts";
import { contentsOf } from "../contents.ts";
import type { CounterMark, EffectMark, GearMark } from "../marks/mark.ts";
import { MOST_COUNT } from "../marks/need.ts";
import type { Book } from "../model.ts";
import { quantityOf, withLess, withMore } from "./gear.ts";
import { adjusted, type Gear, hasAbility, remedied, withCondition, withLevels } from "./hero.ts";
import { counterAt, type Moment, type Place } from "./place.ts";

function gearAfter(
  gear: readonly Gear[],
  { key, name, kind, weapon, gain, count }: GearMark,
  times: number,
): readonly Gear[] {
  if (!gain) return withLess(gear, key, (count || 1) * times);
  const quantity = count > 0 ? count * times : Number(quantityOf(gear, key) === 0);
  return withMore(gear, { key, name, kind, weapon, quantity, id: "", source: "" });
}

/** A limit stops a gain or a loss. It does not pull back a counter that is already past it. */
function countersAfter(place: Place, { key, set, by, min, max }: CounterMark, times: number): Place["counters"] {
  const before = counterAt(place, key);
  const limits = set ? { min: -MOST_COUNT, max } : { min: Math.min(min, before), max: Math.max(max, before) };
  const value = clamp((set ? 0 : before) + by * times, limits);
  const index = place.counters.findIndex((counter) => counter.key === key);
  return index < 0 ? [...place.counters, { key, value }] : place.counters.with(index, { key, value });
}

/** `times` is what its dice came to, if it has any. */
export function applyEffect(book: Book, moment: Moment, effect: EffectMark, times = 1): Moment {
  const { place, hero } = moment;
  switch (effect.verb) {
    case "amount": {
      const after = adjusted(hero, effect.what, effect.by * times);
      const out = after.endurance.value === 0 && contentsOf(book).has(effect.out);
      return { ...moment, place: out ? { ...place, forced: effect.out } : place, hero: after };
    }
    case "codeword": {
      const { key, name, gain } = effect;
      if (place.codewords.some((held) => held.key === key) === gain) return moment;
      const codewords = gain ? [...place.codewords, { key, name }] : place.codewords.filter((held) => held.key !== key);
      return { ...moment, place: { ...place, codewords } };
    }
    case "counter":
      return { ...moment, place: { ...place, counters: countersAfter(place, effect, times) } };
    case "gear":
      return { ...moment, hero: { ...hero, gear: gearAfter(hero.gear, effect, times) } };
    case "skill":
      return { ...moment, hero: withLevels(hero, effect.key, effect.by) };
    case "ability": {
      const { key, name } = effect;
      if (hasAbility(hero.abilities, key)) return moment;
      const ability = {
        id: `book-${key}`,
        name,
        ...termsIn(hero.ruleset, { ...effect, kaboomStep: effect.step }),
        skills: effect.skills.map((skill) => skill.key),
      };
      return { ...moment, hero: { ...hero, abilities: [...hero.abilities, ability] } };
    }
    case "wound":
      return { ...moment, hero: withCondition(hero, "wounded", effect.gain) };
    case "rest": {
      const rested = adjusted(adjusted(hero, "endurance", Infinity), "will", Infinity);
      return { ...moment, hero: { ...remedied(rested, "rest"), recovered: false }, rested: true };
    }
  }
}
