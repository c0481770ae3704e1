// A target's own test against a spell. `subject` is the id of the spell's card.
import { judge } from "../../../rules/judge.ts";
import { isSuccess } from "../../../rules/outcome.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { resistDifficulty } from "../../../rules/spells.ts";
import { ofSide } from "../../../rules/test-state.ts";
import { requireTest } from "../cards.ts";
import { nameOf } from "../characters.ts";
import { awaitedOn, hasResisted, resistanceOf } from "../resisting.ts";
import { spellChangeFor } from "./spell-targets.ts";
import { actorOn, type StakeRules } from "./stake-rules.ts";

export const resistStake: StakeRules = {
  releasesItself: false,

  precondition(card, target) {
    const message = requireTest(card.stake.subject);
    if (!awaitedOn(message).some(({ actor }) => actor === target.uuid)) throw new Refusal("stale");
    if (resistanceOf(message, target.uuid) || hasResisted(message, target))
      throw new Refusal("alreadyResisted", { name: nameOf(target) });
    const spell = message.system.card;
    const { name, power, spell: action, effects } = spell.stake;
    const cast = ofSide(judge(spell), 0).outcome;
    // Copied, so that deleting the spell's card is no way out of it.
    return {
      ...card,
      difficulty: resistDifficulty(power),
      stake: { ...card.stake, name, power, spell: action, effects, cast },
    };
  },

  consequence(card, outcome) {
    const target = actorOn(card, 0);
    const { cast, subject } = card.stake;
    const spell: ChatMessage.Implementation | undefined = game.messages.get(subject);
    if (!target || !cast || (spell?.is("test") && spell.system.settlement.reversed)) return {};
    const change = spellChangeFor(target, card.stake, cast, isSuccess(outcome));
    return { changes: [{ ...change, dependsOn: [...change.dependsOn, subject] }] };
  },
};
