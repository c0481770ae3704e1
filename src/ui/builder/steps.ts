import { listOf, t, tCount } from "../../platform/i18n.ts";
import { NEW_HERO, pointsLeft } from "../../rules/new-hero.ts";
import type { DraftState } from "./draft.ts";
import { gearStep } from "./gear-step.ts";
import { outfitItems } from "./outfit.ts";
import { abilityStep, livingStep } from "./pick-steps.ts";
import { pointsText } from "./skill-step.ts";

export const STEPS = ["skills", "livings", "abilities", "gear"] as const;
export type Step = (typeof STEPS)[number];

export const PICK_STEPS = { livings: livingStep, abilities: abilityStep, gear: gearStep };

/** Whether a step is done, with what was chosen in it or what is still wanted. */
export function progressOf(state: DraftState, step: Step): { done: boolean; status: string } {
  const { rules, build, offers } = state;
  if (step === "skills") return { done: pointsLeft(rules, build) === 0, status: pointsText(state) };
  if (step === "gear") return { done: true, status: tCount("SW.Builder.itemsChosen", outfitItems(state).length) };
  const wanted = NEW_HERO[step] - build[step].length;
  const names = build[step].map((key) => (step === "livings" ? offers.living : offers.ability).get(key)?.name ?? key);
  return {
    done: wanted === 0,
    status: wanted > 0 ? t("SW.Builder.toChoose", { count: wanted }) : listOf(names.sort()),
  };
}
