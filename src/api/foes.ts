import type { Character } from "../documents/actor.ts";
import { worldRuleset } from "../platform/settings.ts";
import { makeFoes } from "../play/builder/typed-foes.ts";
import { Refusal } from "../rules/refusal.ts";
import { RULESET_IDS } from "../rules/ruleset.ts";
import { RULESETS } from "../rules/rulesets.ts";

/** Makes a creature of each line of text, for the world's game unless `ruleset` names the other. */
export async function creature(text: unknown, { ruleset }: { ruleset?: unknown } = {}): Promise<Character[]> {
  const id = RULESET_IDS.find((one) => one === (ruleset ?? worldRuleset()));
  if (!id) throw new Refusal("badRuleset", { value: JSON.stringify(ruleset) });
  return makeFoes(typeof text === "string" ? text : "", RULESETS[id]);
}
