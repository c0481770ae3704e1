// Reading what follows `/harm` or `/heal`, and the options of a test that has harm at stake.
import { amountFormula, readAmount } from "../../rules/amount.ts";
import type { WeaponClass } from "../../rules/final-blow.ts";
import { readLethality } from "../../rules/harm.ts";
import { Mistake } from "./mistake.ts";

export interface HarmCommand {
  readonly amount: string;
  readonly lethality: WeaponClass | null;
  /** It is for the party, whoever is targeted or selected. */
  readonly party: boolean;
  /** It is for whoever is targeted, and otherwise for nobody. */
  readonly target: boolean;
}

export function amountFrom(text: string): string {
  const amount = readAmount(text);
  if (!amount) throw new Mistake("amount", text);
  return amountFormula(amount);
}

export function lethalityFrom(word: string): WeaponClass {
  const lethality = readLethality(word);
  if (!lethality) throw new Mistake("lethality", word);
  return lethality;
}

export function readHarmCommand(verb: "harm" | "heal", body: string): HarmCommand {
  const words = body.split(/\s+/).filter(Boolean);
  const whom = words.find((word) => /^(party|target)$/i.test(word));
  const [option, second] = words.filter((word) => word.includes("="));
  const lethality = verb === "harm" ? /^lethality=(.*)$/i.exec(option ?? "")?.[1] : undefined;
  const spare = lethality === undefined ? option : second;
  if (spare !== undefined) throw new Mistake("spare", spare);
  const amount = words.filter((word) => word !== option && word !== whom).join(" ");
  if (!amount) throw new Mistake("missing");
  return {
    amount: amountFrom(amount),
    lethality: lethality === undefined ? null : lethalityFrom(lethality),
    party: whom?.toLowerCase() === "party",
    target: whom?.toLowerCase() === "target",
  };
}
