import { termsIn } from "../../src/rules/abilities.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { owned } from "./packs.ts";

/** A compendium actor as `odds.battle` takes one. */
export function fighterOf(actor) {
  const rules = RULESETS[actor.system.ruleset];
  const gear = owned(actor, "gear").flatMap(({ system }) => (system.equipped ? [system] : []));
  const has = (kind) => gear.some((one) => one.kind === kind);
  const [weapon, ranged] = [false, true].map((far) => gear.find((one) => one.kind === "weapon" && one.ranged === far));
  const skillFor = (arm) => rules.fightingSkill(arm?.skill ?? null);
  const diceIn = (key) => owned(actor, "skill").find(({ system }) => system.key === key)?.system.level || 1;
  return {
    dice: diceIn(skillFor(weapon)),
    ...(ranged && { shot: diceIn(skillFor(ranged)) }),
    dodge: diceIn("athletics"),
    endurance: actor.system.endurance.max,
    will: actor.system.will.max,
    hero: actor.type === "hero",
    weapon: weapon?.lethality ?? "unarmed",
    shield: has("shield"),
    protection: ["plate", "armour"].find(has) ?? "none",
    abilities: owned(actor, "ability")
      .filter(({ system: { skills } }) => skills.length === 0 || skills.includes(skillFor(weapon)))
      .map(({ system }) => termsIn(rules.id, system)),
  };
}
