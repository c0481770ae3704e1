import type { RuleOptions } from "../rules/options.ts";
import type { KaboomResult } from "../rules/outcome.ts";
import type { Ruleset } from "../rules/ruleset.ts";

export const OMENS: readonly KaboomResult[] = ["top", "plain", "bottom"];

/** The chance of each thing that the Kaboom die can show; always plain where none is thrown. */
export function omenChances(rules: Ruleset, options: RuleOptions): Record<KaboomResult, number> {
  const faces = rules.kaboomFaces(options);
  if (faces === null) return { top: 0, plain: 1, bottom: 0 };
  return { top: 1 / faces, plain: (faces - 2) / faces, bottom: 1 / faces };
}
