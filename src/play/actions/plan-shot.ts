import type { Character } from "../../documents/actor.ts";
import type { Card } from "../../rules/card.ts";
import { SHOT_DEFENCE } from "../../rules/shot.ts";
import { sharedRound } from "../world/fights.ts";
import { participant, shootingSkill } from "../world/participants.ts";
import { requireShot } from "../world/shooting.ts";
import { skillOrUntrained } from "../world/skills.ts";
import { type FightOptions, sharedRules } from "./plans.ts";
import { plan } from "./start-test.ts";

export interface ShotOptions extends FightOptions {
  readonly cover?: boolean | undefined;
  /** Whether it is at long range. Left out, the map says, if there is one. */
  readonly far?: boolean | undefined;
}

export function planShot(actor: Character, target: Character, options: ShotOptions = {}): Card {
  const rules = sharedRules(actor, target);
  const { weapon, range } = requireShot(actor, target);
  const { living, bonus, theirs } = options;
  const hindrances = { cover: Boolean(options.cover), far: Boolean(options.far ?? range === "far") };
  const shooter = participant(actor, shootingSkill(actor), { living, bonus, ...hindrances, forced: true });
  const dodging = { living: theirs?.living, bonus: theirs?.bonus, forced: true };
  const sides = [
    { ...shooter, weapon: weapon.system.lethality },
    participant(target, skillOrUntrained(target, SHOT_DEFENCE), dodging),
  ];
  return plan(rules, sides, {
    stake: { kind: "shot", name: weapon.name, round: sharedRound(actor, target), subject: options.follows ?? "" },
  });
}
