// The fighters on the board, as a forecast takes them.
import { rulesOf } from "../../../documents/actor.ts";
import type { Battle, Soldier } from "../../../odds/battle/soldier.ts";
import { ruleOptions } from "../../../platform/settings.ts";
import { actsOnTest } from "../../../rules/abilities.ts";
import { SHOT_DEFENCE } from "../../../rules/shot.ts";
import { meansOf } from "../characters.ts";
import { fightingSkill, participant, rangedWeaponOf, shootingSkill } from "../participants.ts";
import { type Skill, skillOrUntrained } from "../skills.ts";
import { extrasOf, type Member } from "./roster.ts";

export function soldierOf(member: Member, endurance = member.actor.system.endurance.value): Soldier {
  const { actor } = member;
  const sideWith = (skill: Skill) => participant(actor, skill, { ...extrasOf(member), forced: true });
  const poolOf = (skill: Skill) => ({ dice: sideWith(skill).pool, keep: skill.keep });
  const { pool, keep, shield, hero, weapon, protection, skill, acceptsAlone, untrained } = sideWith(
    fightingSkill(actor),
  );
  const { will, abilities } = meansOf(actor);
  const bow = rangedWeaponOf(actor);
  return {
    dice: pool,
    keep,
    endurance,
    shield,
    hero,
    weapon,
    protection,
    will: acceptsAlone || untrained ? 0 : will,
    abilities: abilities
      .filter((ability) => actsOnTest(ability, skill, true))
      .map(({ effect, cost, step = 1 }) => ({ effect, cost, step })),
    shot: bow ? { ...poolOf(shootingSkill(actor)), weapon: bow.system.lethality } : null,
    dodge: poolOf(skillOrUntrained(actor, SHOT_DEFENCE)),
  };
}

/** The party against the foes, as they stand, hidden ones included. Null unless there are some of each, in one game. */
export function battleOn(members: readonly Member[]): Battle | null {
  const standing = members.filter((member) => member.standing && member.team !== "neutral");
  const [rules, ...others] = new Set(standing.map(({ actor }) => rulesOf(actor)));
  const side = (team: Member["team"]) => standing.filter((member) => member.team === team).map((one) => soldierOf(one));
  const [a, b] = [side("party"), side("foes")];
  return rules && others.length === 0 && a.length > 0 && b.length > 0 ? { rules, options: ruleOptions(), a, b } : null;
}
