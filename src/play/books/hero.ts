import type { Gear, Hero } from "../../book/play.ts";
import type { Character } from "../../documents/actor.ts";
import { meansOf, vitalsOf } from "../characters.ts";
import { poolBonusOf } from "../participants.ts";
import { skillsOf } from "../skills.ts";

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
  return {
    ruleset,
    skills: skillsOf(actor).map(({ key, level, item }) => ({
      key,
      level: level + poolBonusOf(actor),
      divinity: item.system.divine ? actor.rank : null,
    })),
    livings: actor.owned("living").map(({ key }) => key),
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
