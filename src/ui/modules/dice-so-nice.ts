// Written against Dice So Nice's module/Dice3D.js, DiceColors.js and main.js.
import { KABOOM_DIE_COLOURS } from "../../dice/kaboom-roll.ts";
import { selfCheckerOf } from "../../documents/self-check-mark.ts";
import { worldRuleset } from "../../platform/settings.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { RULESET_IDS, type RulesetId } from "../../rules/ruleset.ts";

export interface Dice3d {
  addColorset(colours: Readonly<Record<string, string>>, mode: "default" | "preferred"): Promise<void>;
}

const COLOURS: Readonly<Record<RulesetId, Record<string, string>>> = {
  bestTwo: { foreground: "#251d30", background: "#f4ecda", edge: "#d0c09d" },
  kaboom: { foreground: "#f2ebdc", background: "#37306b", edge: "#5a4a9a" },
};

const KABOOM_DIE = { foreground: "#2a1206", background: "#ff8a3d", edge: "#ffd9a0" };

export async function setUpDice(dice3d: Dice3d): Promise<void> {
  // A world can be set to show players the shapes of secret dice, and older releases know no flag to skip a message.
  Hooks.on("diceSoNiceMessagePreProcess", (id, decision) => {
    const message = game.messages.get(id);
    if (message && selfCheckerOf(message)) decision.willTrigger3DRoll = false;
  });
  const common = { category: game.system.title, outline: "none", texture: "none", material: "plastic" };
  await dice3d.addColorset(
    { ...common, ...KABOOM_DIE, name: KABOOM_DIE_COLOURS, description: "SW.Modules.kaboomDie" },
    "default",
  );
  for (const id of RULESET_IDS) {
    // The module gives the preferred set only to users who have chosen no look of their own.
    const colours = { ...common, ...COLOURS[id], name: `${SYSTEM_ID}-${id}`, description: `SW.Ruleset.${id}` };
    await dice3d.addColorset(colours, id === worldRuleset() ? "preferred" : "default");
  }
}
