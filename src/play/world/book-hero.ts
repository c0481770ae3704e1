import {
  type Book,
  carryOver,
  type Gear,
  type Hero,
  type Progress,
  requireSameRules,
  type SavedVitals,
  withOutsideChanges,
} from "../../book/play.ts";
import type { Character } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../rules/refusal.ts";
import { keysOf } from "../../rules/skill-key.ts";
import { willSpent } from "../../rules/test-state.ts";
import { meansOf, vitalsOf } from "./characters.ts";
import { poolBonusOf } from "./participants.ts";
import { cardForStep, readingOf } from "./readings.ts";
import { skillsOf } from "./skills.ts";

/** What is not equipped is still carried, but counts for nothing in a fight. */
const gearOf = (item: Item.OfType<"gear">): Gear => ({
  key: item.key,
  name: item.name,
  kind: item.system.equipped ? item.system.kind : "kit",
  weapon: item.system.lethality,
  source: JSON.stringify(item.toObject()),
});

/** An actor as a gamebook sees one, Active Effects included. */
export function bookHero(actor: Character): Hero {
  const { ruleset, wealth, advances } = actor.system;
  const { endurance, will, conditions } = vitalsOf(actor);
  const [skills, livings] = [actor.owned("skill"), actor.owned("living")];
  return {
    ruleset,
    skills: skillsOf(actor).flatMap(({ level, item }) =>
      keysOf(skills, item).map((key) => ({
        key,
        level: level + poolBonusOf(actor),
        divinity: item.system.divine ? actor.rank : null,
      })),
    ),
    livings: livings.flatMap((living) => keysOf(livings, living)),
    abilities: meansOf(actor).abilities,
    gear: actor
      .owned("gear")
      .filter(({ system }) => system.quantity > 0)
      .map(gearOf),
    endurance,
    will,
    wealth,
    advances,
    conditions,
  };
}

/** Will that is spent on the card which the story waits for is the book's doing, and so is counted back in. */
export function vitalsAt(actor: Character, uuid: string, step: number, hero: Hero): SavedVitals {
  const card = cardForStep(actor, uuid, step)?.system.card;
  const will = hero.will.value + (card ? willSpent(card, 0) : 0);
  return { endurance: hero.endurance.value, will, conditions: hero.conditions };
}

/** A hero's progress as it now stands: pages may have been renamed or deleted, and the hero played elsewhere. */
export function progressIn(book: Book, actor: Character, uuid: string): Progress | undefined {
  const reading = readingOf(actor, uuid);
  if (!reading) return undefined;
  const hero = bookHero(actor);
  const now = vitalsAt(actor, uuid, reading.progress.step, hero);
  return withOutsideChanges(carryOver(book)(reading.progress).progress, hero, reading.left, now);
}

/** Refuses a hero of the other game, unless the book has no dice. */
export function requireSuited(book: Book, hero: Hero): void {
  try {
    requireSameRules(book, hero);
  } catch {
    throw new Refusal("wrongRuleset", { name: book.title, ruleset: t(`SW.Ruleset.${hero.ruleset}`) });
  }
}
