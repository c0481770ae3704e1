import type { MechanicId } from "../../odds/mechanics.ts";
import type { Locale } from "../locale.ts";

/** An ordinary roll from the odds lab. Its message keeps this in a flag, so that each viewer reads their own language. */
export interface LabRoll {
  readonly mechanic: MechanicId;
  readonly skill: number;
  readonly difficulty: number;
  readonly success: boolean;
}

export function labRollText({ t }: Locale, { mechanic, skill, difficulty, success }: LabRoll): string {
  const name = t(`SW.Mechanic.${mechanic}.name`);
  return t(success ? "SW.Lab.rolled.success" : "SW.Lab.rolled.failure", { name, skill, difficulty });
}
