import {
  type Book,
  carryOver,
  type Gear,
  type Hero,
  type Progress,
  type SavedVitals,
  withOutsideChanges,
} from "../../book/play.ts";
import { withSheetRecovery } from "../../book/story/outside.ts";
import { savedVitals } from "../../book/story/progress.ts";
import type { Reading } from "../../book/story/saved.ts";
import { suits } from "../../book/story/transitions.ts";
import type { Character } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../rules/refusal.ts";
import { keysOf } from "../../rules/skill-key.ts";
import { willSpent } from "../../rules/test-state.ts";
import { meansOf, vitalsOf } from "./characters.ts";
import { poolBonusOf } from "./participants.ts";
import { cardForStep, readingOf, readingsOf } from "./readings.ts";
import { skillsOf } from "./skills.ts";

/** What is not equipped is still carried, but counts for nothing in a fight. */
const gearOf = (item: Item.OfType<"gear">): Gear => ({
  key: item.key,
  name: item.name,
  kind: item.system.equipped ? item.system.kind : "kit",
  weapon: item.system.lethality,
  quantity: item.system.quantity,
  id: item.id ?? "",
  source: JSON.stringify(item.toObject()),
});

/** An actor as a gamebook sees one, Active Effects included. */
export function bookHero(actor: Character): Hero {
  const { ruleset, wealth, advances, recovered } = actor.system;
  const { endurance, will, conditions } = vitalsOf(actor);
  const [skills, livings] = [actor.owned("skill"), actor.owned("living")];
  return {
    ruleset,
    skills: skillsOf(actor).flatMap(({ level, item }) =>
      keysOf(skills, item).map((key) => ({
        key,
        level: level + poolBonusOf(actor),
        learnt: item.system._source.level,
        divinity: item.system.divine ? actor.rank : null,
      })),
    ),
    livings: livings.flatMap((living) => keysOf(livings, living)),
    abilities: meansOf(actor).abilities,
    spells: actor.owned("spell").map(({ key }) => key),
    gear: actor
      .owned("gear")
      .filter(({ system }) => system.quantity > 0)
      .map(gearOf),
    endurance,
    will,
    wealth,
    advances,
    conditions,
    recovered,
  };
}

/** Adds back will spent on the awaited card, or it would count as spent outside the book. */
export function vitalsAt(actor: Character, uuid: string, step: number, hero: Hero): SavedVitals {
  const card = cardForStep(actor, uuid, step)?.system.card;
  return { ...savedVitals(hero), will: hero.will.value + (card ? willSpent(card, 0) : 0) };
}

/** A reading's progress, with what has happened to the hero since its latest step carried into it. */
export function caughtUp(actor: Character, reading: Reading, hero: Hero): Progress {
  const now = vitalsAt(actor, reading.book, reading.progress.step, hero);
  const isLatest = readingsOf(actor).at(-1)?.book === reading.book;
  return withOutsideChanges(
    reading.progress,
    hero,
    isLatest ? withSheetRecovery(reading.left, now, hero) : reading.left,
    now,
  );
}

/** A hero's progress as it now stands: pages may have been edited or deleted, and the hero played elsewhere. */
export function progressIn(book: Book, actor: Character, uuid: string): Progress | undefined {
  const reading = readingOf(actor, uuid);
  if (!reading) return undefined;
  const hero = bookHero(actor);
  return carryOver(book)(caughtUp(actor, reading, hero), hero).progress;
}

/** Refuses a hero of the other game, unless the book has no dice. */
export function requireSuited(book: Book, hero: Hero): void {
  if (suits(book, hero.ruleset)) return;
  throw new Refusal("wrongRuleset", { name: book.title, ruleset: t(`SW.Ruleset.${hero.ruleset}`) });
}
