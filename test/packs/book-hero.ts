import { termsIn } from "../../src/rules/abilities.ts";
import { skillKey } from "../../src/rules/skill-key.ts";
import { owned } from "./packs.ts";

/** A compendium hero as a book sees one. */
export const bookHero = (actor) => ({
  ruleset: actor.system.ruleset,
  skills: owned(actor, "skill").map(({ system }) => ({ key: system.key, level: system.level, divinity: null })),
  livings: owned(actor, "living").map(({ system }) => system.key),
  abilities: owned(actor, "ability").map(({ _id, name, system }) => ({
    id: _id,
    name,
    skills: system.skills,
    ...termsIn(actor.system.ruleset, system),
  })),
  gear: owned(actor, "gear").map(({ _id, name, system }) => ({
    key: skillKey(name),
    name,
    kind: system.kind,
    weapon: system.lethality,
    quantity: system.quantity,
    id: _id,
    source: "",
  })),
  endurance: actor.system.endurance,
  will: actor.system.will,
  wealth: actor.system.wealth,
  advances: actor.system.advances,
  spells: owned(actor, "spell").map(({ name }) => skillKey(name)),
  conditions: [],
  recovered: false,
});
