import { harm } from "../../../rules/change.ts";
import { spellCost } from "../../../rules/magic.ts";
import { vitalsOf } from "../characters.ts";
import { requireStanding } from "../fights.ts";
import { drawBacklash } from "./backlash.ts";
import { landOnTargets, targetsOf, withOwnSpell } from "./spell-targets.ts";
import { actorOn, type StakeRules } from "./stake-rules.ts";

export const spellStake: StakeRules = {
  releasesItself: false,
  comesAfter: ({ stake }) => stake.kind === "spell",

  othersChanged: targetsOf,

  precondition(card, caster) {
    requireStanding(caster);
    return withOwnSpell(card, caster);
  },

  async consequence(card, outcome) {
    const caster = actorOn(card, 0);
    const { endurance, backlash } = spellCost(outcome, card.stake.power);
    if (!backlash) return landOnTargets(card, outcome);
    const drawn = await drawBacklash(backlash);
    return { backlash: drawn, changes: caster ? [harm(vitalsOf(caster), endurance)] : [] };
  },
};
