// A friend pays will to throw one more die into a pool.
import type { Ability, Means } from "./abilities.ts";
import { canImprove } from "./can-improve.ts";
import { fold, throwSize } from "./fold.ts";
import { judge } from "./judge.ts";
import { pause } from "./moves.ts";
import { isSuccess } from "./outcome.ts";
import { Refusal, type RefusalCode } from "./refusal.ts";
import { RULESETS } from "./rulesets.ts";
import { entry, type Helper, ofSide, stands, type TestState, withLog } from "./test-state.ts";

export const HELP_COST = 1;

/** Spells, rituals, treatments, exchanges, shots and books are faced alone. */
const STAKES_WITH_HELP = ["none", "harm", "flight"];

/** Someone who would help, with what the rule asks of them. */
export interface Volunteer extends Helper {
  readonly will: number;
  /** In the skill that is being tested. */
  readonly level: number;
  readonly dead: boolean;
}

export const allowsHelp = ({ stake }: TestState): boolean => STAKES_WITH_HELP.includes(stake?.kind ?? "none");

/** Those whose help stands: on one side, or on either. */
export const helpersOf = (state: Pick<TestState, "log">, side?: number): Helper[] =>
  state.log.flatMap((line) => (stands(line) && line.side === (side ?? line.side) && line.helper) || []);

const hasRoom = (state: TestState, side: number): boolean =>
  throwSize(ofSide(fold(state).hands, side)) < RULESETS[state.ruleset].pool.max;

/** Why someone cannot help a side, pauses aside; null when they can. */
export function helpObstacle(state: TestState, side: number, volunteer: Volunteer): RefusalCode | null {
  if (!allowsHelp(state)) return "noHelpHere";
  if (helpersOf(state, side).length > 0) return "alreadyHelped";
  if (volunteer.dead || helpersOf(state).some(({ actor }) => actor === volunteer.actor)) return "cannotHelp";
  if (volunteer.level < RULESETS[state.ruleset].helpingLevel && !volunteer.living) return "unfitToHelp";
  if (volunteer.will < HELP_COST) return "tooLittleWill";
  // To refuse would tell a player how many dice there are, so under the Hidden Hand the help does nothing.
  return state.hiddenHand || hasRoom(state, side) ? null : "poolFull";
}

/** Records the help and its cost. It stays pending until `land` gives it a face. */
export function help<S extends TestState>(state: S, side: number, volunteer: Volunteer): S {
  const { actor, name, living, will } = volunteer;
  const refused = pause(state) ?? helpObstacle(state, side, volunteer);
  if (refused) throw new Refusal(refused, { name, will, cost: HELP_COST });
  const throws = Number(hasRoom(state, side));
  return withLog(state, [
    ...state.log,
    entry("help", { side, cost: HELP_COST, helper: { actor, name, living }, throws }),
  ]);
}

/** The same test and means, in which a helper's die is one more ability that costs the side nothing. */
export function withHelpAsAbility(state: TestState, side: number, means: Means) {
  const ours = ofSide(state.sides, side);
  const die: Ability = { id: "", name: "", effect: "addDie", cost: 0, skills: [] };
  return {
    state: { ...state, sides: state.sides.with(side, { ...ours, untrained: false }) },
    means: { will: means.will, abilities: [die, ...(ours.untrained ? [] : means.abilities)] },
  };
}

/** Whether a helper's die, with luck and the side's own moves, could improve its outcome, as far as players can tell. */
export function helpMatters(state: TestState, side: number, means: Means): boolean {
  const position = fold(state);
  const { outcome } = ofSide(judge(state, position), side);
  if (outcome === null || isSuccess(outcome)) return false;
  // Leaving out a hopeless offer would say how far off a hidden target is, or that a result was bent.
  if (state.hiddenHand || state.hideDifficulty) return true;
  const helped = withHelpAsAbility(state, side, means);
  return position.ruling === null && canImprove(helped.state, position, side, helped.means);
}
