import type { Character } from "../../../documents/actor.ts";
import { harm } from "../../../rules/change.ts";
import { ritualResult } from "../../../rules/magic.ts";
import { Refusal, type RefusalDetails } from "../../../rules/refusal.ts";
import { entry, ofSide } from "../../../rules/test-state.ts";
import { nameOf, vitalsOf } from "../characters.ts";
import { isInFight, requireStanding, runningCombats } from "../fights.ts";
import { requireItem } from "../owned-items.ts";
import { landOnTargets, targetsOf, withOwnSpell } from "./spell-targets.ts";
import { actorOn, type StakeRules } from "./stake-rules.ts";

/** Tells the user which fight to end. */
function whichFight(caster: Character): RefusalDetails {
  const [combat] = runningCombats(caster);
  const name = nameOf(caster);
  if (!combat) return { name, wording: "SW.RefusalWording.inOpenExchange" };
  return combat.scene ? { name, scene: combat.scene.name, wording: "SW.RefusalWording.inFightOnScene" } : { name };
}

export const ritualStake: StakeRules = {
  releasesItself: false,
  comesAfter: ({ stake }) => stake.kind === "ritual",

  othersChanged: targetsOf,

  precondition(card, caster) {
    if (isInFight(caster)) throw new Refusal("inFight", whichFight(caster));
    requireStanding(caster);
    const { name, system } = requireItem(caster, "spell", card.stake.subject);
    const { cost, stages, progress } = system;
    const will = caster.system.will.value;
    if (progress >= stages) throw new Refusal("ritualComplete", { name });
    if (cost > will) throw new Refusal("tooLittleWill", { name, cost, will });
    return { ...withOwnSpell(card, caster), log: [entry("attempt", { cost, throws: ofSide(card.sides, 0).pool })] };
  },

  async consequence(card, outcome) {
    const caster = actorOn(card, 0);
    if (!caster) return {};
    const { stages, endurance } = ritualResult(outcome);
    const item = caster.owned("spell").find(({ id }) => id === card.stake.subject);
    const progress = item && stages > 0 ? Math.min(item.system.stages, item.system.progress + stages) : null;
    const attempt = { ...harm(vitalsOf(caster), endurance), item: card.stake.subject, progress };
    const landed = progress === card.stake.stages ? (await landOnTargets(card, outcome)).changes : [];
    return { changes: [attempt, ...landed] };
  },
};
