import { harm } from "../../../rules/change.ts";
import { ritualResult } from "../../../rules/magic.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { entry, ofSide } from "../../../rules/test-state.ts";
import { vitalsOf } from "../characters.ts";
import { isInFight, requireStanding } from "../fights.ts";
import { requireItem } from "../skills.ts";
import { actorOn, type StakeRules } from "./stake-rules.ts";

export const ritualStake: StakeRules = {
  releasesItself: false,

  precondition(card, caster) {
    if (isInFight(caster)) throw new Refusal("inFight");
    requireStanding(caster);
    const { name, system } = requireItem(caster, "spell", card.stake.subject);
    const { cost, stages, progress } = system;
    const will = caster.system.will.value;
    if (progress >= stages) throw new Refusal("ritualComplete", { name });
    if (cost > will) throw new Refusal("tooLittleWill", { name, cost, will });
    return { ...card, log: [entry("attempt", { cost, throws: ofSide(card.sides, 0).pool })] };
  },

  consequence(card, outcome) {
    const caster = actorOn(card, 0);
    if (!caster) return {};
    const { stages, endurance } = ritualResult(outcome);
    const item = caster.owned("spell").find(({ id }) => id === card.stake.subject);
    const progress = item && stages > 0 ? Math.min(item.system.stages, item.system.progress + stages) : null;
    return { changes: [{ ...harm(vitalsOf(caster), endurance), item: card.stake.subject, progress }] };
  },
};
