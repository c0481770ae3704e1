import { bestTwo } from "./best-two.ts";
import { kaboom } from "./kaboom.ts";
import type { Ruleset, RulesetId } from "./ruleset.ts";

export const RULESETS: Readonly<Record<RulesetId, Ruleset>> = { kaboom, bestTwo };
