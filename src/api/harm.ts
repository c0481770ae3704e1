// Harm and healing from a macro. `amount` is a number, or dice such as "1d6+1".
import { type HarmOptions, sendHarm } from "../play/actions/harm.ts";
import { charactersIn } from "./tests.ts";

export const harm = async (actors: unknown, amount: unknown, options: HarmOptions = {}) =>
  sendHarm("harm", charactersIn(actors), amount, options);

export const heal = async (actors: unknown, amount: unknown, options: Pick<HarmOptions, "mode"> = {}) =>
  sendHarm("heal", charactersIn(actors), amount, options);
