import { change } from "../../../rules/change.ts";
import { endedBy } from "../../../rules/conditions.ts";
import { isSuccess } from "../../../rules/outcome.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { testsAbout } from "../cards.ts";
import { characterAt, nameOf, requireCharacter, vitalsOf } from "../characters.ts";
import type { StakeRules } from "./stake-rules.ts";

export const treatmentStake: StakeRules = {
  releasesItself: false,
  othersChanged: ({ stake }) => [stake.subject],

  precondition(card, healer) {
    if (healer.has("dead")) throw new Refusal("outOfFight", { name: nameOf(healer) });
    const patient = requireCharacter(card.stake.subject);
    const name = nameOf(patient);
    const underWay = testsAbout(patient.uuid).some(
      ({ system }) => system.stake.kind === "treatment" && !system.settled,
    );
    if (!patient.has("wounded")) throw new Refusal("notWounded", { name });
    if (patient.system.treated || underWay) throw new Refusal("alreadyTreated", { name });
    return card;
  },

  consequence(card, outcome) {
    const patient = characterAt(card.stake.subject);
    if (!patient) return {};
    const who = vitalsOf(patient);
    return {
      changes: [
        change(who, {
          treated: true,
          dependsOn: ["wounded"],
          sheds: isSuccess(outcome) ? endedBy("treatment", who.conditions) : [],
        }),
      ],
    };
  },
};
