// Throwing one of the odds lab's mechanics to chat.
import { facesOn } from "../../dice/pool-roll.ts";
import type { Mechanic, MechanicId } from "../../odds/mechanics.ts";
import { locale, t } from "../../platform/i18n.ts";
import { audienceFor, currentMode } from "../../platform/modes.ts";
import { save } from "../../platform/socket.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { bestTwo } from "../../rules/best-two.ts";
import { kaboom } from "../../rules/kaboom.ts";
import { inlineParticipant } from "../../rules/participant.ts";
import type { GodRank } from "../../rules/ruleset.ts";
import { labRollText } from "../../view/card/lab-roll.ts";
import { speakerFor } from "../world/card-data.ts";
import { planDice } from "./plans.ts";
import { plan, startTest } from "./start-test.ts";

type Thrower = (mechanic: Mechanic, skill: number, difficulty: number) => Promise<unknown>;

const divine =
  (rank: GodRank): Thrower =>
  ({ id }, pool, difficulty) => {
    const skillLabel = `SW.Mechanic.${id}.name`;
    const side = { name: game.user.name, skillName: t(skillLabel), skillLabel, pool, keep: bestTwo.keep(rank) };
    return startTest(plan(bestTwo, [inlineParticipant(side)], { difficulty }));
  };

/** A mechanic of another game has no card: it is an ordinary roll, which Foundry draws, and hides when private. */
const ordinary =
  (formula: (skill: number) => string): Thrower =>
  async (mechanic, skill, difficulty) => {
    const audience = audienceFor(currentMode());
    const roll = await new foundry.dice.Roll(formula(skill)).evaluate({ allowInteractive: !audience.blind });
    const { result, success } = mechanic.read(skill, difficulty, facesOn(roll.dice));
    const labRoll = { mechanic: mechanic.id, skill, difficulty, success };
    return save(() =>
      ChatMessage.create({
        speaker: speakerFor(null, game.user.name),
        flavor: foundry.utils.escapeHTML(labRollText(locale, labRoll)),
        flags: { [SYSTEM_ID]: { labRoll } },
        content: String(result),
        rolls: [JSON.stringify(roll)],
        sound: CONFIG.sounds.dice,
        ...audience,
      }),
    );
  };

const THROWERS: Readonly<Record<MechanicId, Thrower>> = {
  kaboom: (_, dice, difficulty) => startTest(planDice(kaboom, dice, difficulty)),
  bestTwo: (_, dice, difficulty) => startTest(planDice(bestTwo, dice, difficulty)),
  bestThree: divine("lesser"),
  bestFour: divine("greater"),
  d20Under: ordinary(() => "1d20"),
  d100Under: ordinary(() => "1d100"),
  highestOfThree: ordinary((skill) => `3d4kh1 - 1 + ${skill}`),
  highestDie: ordinary((skill) => `${skill}d6kh1`),
};

/** Posts one throw, to the audience that the chat is set to. */
export const rollMechanic: Thrower = (mechanic, skill, difficulty) =>
  THROWERS[mechanic.id](mechanic, skill, difficulty);
