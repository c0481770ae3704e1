import type { Ability, Means } from "./abilities.ts";
import { EFFECT_RULES, effectTarget, isTurn, picksDie } from "./ability-effects.ts";
import { bestDie } from "./best-die.ts";
import { facesOf, fold, type Position, throwSize } from "./fold.ts";
import { judge } from "./judge.ts";
import { isWithin, requireWithin } from "./numbers.ts";
import { isSuccess } from "./outcome.ts";
import { Refusal, type RefusalCode } from "./refusal.ts";
import { RULESETS } from "./rulesets.ts";
import { type Entry, entry, isOpposed, isPending, ofSide, stands, type TestState, withLog } from "./test-state.ts";

export type Move =
  | { readonly move: "ability"; readonly ability: string; readonly die?: number | undefined }
  | { readonly move: "secondChance" };

/** Why nobody can move at present, if that is so. */
export function pause(state: TestState): RefusalCode | null {
  if (state.settled) return "settled";
  if (state.log.some(isPending)) return "movePending";
  return state.hiddenHand && !state.released ? "awaitingRelease" : null;
}

export const allowsOneAbility = ({ options, stake }: TestState): boolean =>
  options.oneAbility && (stake?.kind === "spell" || (stake?.kind === "book" && Boolean(stake.power)));

/** Why a side cannot use an ability, pauses aside; null when it can. */
export function obstacle(
  state: TestState,
  position: Position,
  side: number,
  ability: Ability,
  will: number,
): RefusalCode | null {
  const { effect, skills } = ability;
  const { target, turn } = EFFECT_RULES[effect];
  const hand = ofSide(position.hands, side);
  if (target === "noDice" || (target === "theirHighest" && !isOpposed(state))) return "notForThisTest";
  if (ofSide(state.sides, side).untrained) return "untrained";
  if (skills.length > 0 && !skills.includes(ofSide(state.sides, side).skill)) return "notForThisTest";
  const used = state.log.flatMap((line) => (stands(line) && line.side === side && line.ability) || []);
  if (used.some(({ id }) => id === ability.id)) return "abilityUsed";
  if (used.length > 0 && allowsOneAbility(state)) return "oneAbility";
  if (ability.cost > will) return "tooLittleWill";
  // These two refusals would tell a player how many dice they have, so under the Hidden Hand the moves do nothing.
  if (state.hiddenHand) return null;
  if (target === "newDie" && throwSize(hand) >= RULESETS[state.ruleset].pool.max) return "poolFull";
  return turn?.needsOtherDie && hand.dice.length < 2 ? "noOtherDie" : null;
}

/** Judged by the outcome as ruled, so that the offer cannot betray a bent result. */
export function hasSecondChance(state: TestState, position: Position, side: number): boolean {
  const { omen, outcome } = ofSide(judge(state, position), side);
  return omen === "top" && !isSuccess(outcome) && outcome !== "criticalFailure";
}

/** The abilities that a side can use now. */
const usableAbilities = (state: TestState, position: Position, side: number, means: Means): Ability[] =>
  pause(state) ? [] : means.abilities.filter((ability) => !obstacle(state, position, side, ability, means.will));

/** The abilities that a run of moves could use: a match with no other die becomes possible once one is added. */
export function abilitiesInReach(state: TestState, position: Position, side: number, means: Means): Ability[] {
  return means.abilities.filter(
    (ability) => (obstacle(state, position, side, ability, means.will) ?? "noOtherDie") === "noOtherDie",
  );
}

function defaultDie(state: TestState, position: Position, side: number, ability: Ability): number | undefined {
  if (!picksDie(ability.effect)) return undefined;
  const pool = facesOf(ofSide(position.hands, side));
  return bestDie(ability, pool, ofSide(state.sides, side).keep, RULESETS[state.ruleset].faces);
}

/** Every move that a side can make now. An ability is listed once, on its best die; any other die is legal too. */
export function legalMoves(state: TestState, side: number, means: Means, position: Position = fold(state)): Move[] {
  const moves = usableAbilities(state, position, side, means).map((ability): Move => ({
    move: "ability",
    ability: ability.id,
    die: defaultDie(state, position, side, ability),
  }));
  return !pause(state) && hasSecondChance(state, position, side) ? [{ move: "secondChance" }, ...moves] : moves;
}

function aim(state: TestState, position: Position, side: number, ability: Ability, chosen: unknown): Partial<Entry> {
  const hand = ofSide(position.hands, side);
  switch (effectTarget(ability.effect)) {
    case "newDie":
      return { throws: throwSize(hand) < RULESETS[state.ruleset].pool.max ? 1 : 0 };
    case "latestThrow":
      return { throws: throwSize(hand) };
    case "theirHighest": {
      const theirs = facesOf(ofSide(position.hands, 1 - side));
      return { die: theirs.indexOf(Math.max(...theirs)), throws: 1 };
    }
    case "chosenDie": {
      // Under the Hidden Hand the die is picked for the player: refusing an index would count their dice for them.
      const wanted = (state.hiddenHand ? undefined : chosen) ?? defaultDie(state, position, side, ability);
      const die = requireWithin(wanted, { min: 0, max: hand.dice.length - 1 }, "badDie");
      return { die, throws: isTurn(ability.effect) ? 0 : 1 };
    }
    case "noDice":
      return {};
  }
}

/** Records a move and its cost. One that throws dice stays pending until `land` gives it their faces. */
export function makeMove<S extends TestState>(state: S, side: number, move: Move, means: Means): S {
  const paused = pause(state);
  if (paused) throw new Refusal(paused);
  const position = fold(state);
  if (move.move === "secondChance") {
    if (!hasSecondChance(state, position, side)) throw new Refusal("noSecondChance");
    const throws = ofSide(position.hands, side).dice.length;
    return withLog(state, [...state.log, entry("secondChance", { side, throws })]);
  }
  const ability = means.abilities.find(({ id }) => id === move.ability);
  if (!ability) throw new Refusal("noSuchAbility", { name: move.ability });
  const { id, name, effect, step = 1, cost } = ability;
  const refused = obstacle(state, position, side, ability, means.will);
  if (refused) throw new Refusal(refused, { name, cost, will: means.will });
  const target = aim(state, position, side, ability, move.die);
  return withLog(state, [
    ...state.log,
    entry("ability", { side, cost, ability: { id, name, effect, step }, ...target }),
  ]);
}

export function requireFaces(faces: readonly number[], count: number, max: number): void {
  if (faces.length !== count || !faces.every((face) => isWithin(face, { min: 1, max }))) {
    throw new Refusal("badFaces", { count, max });
  }
}

/** Refuses a Kaboom die in a game that has none, and a missing or impossible one in a game that has. */
export function requireKaboomDie({ ruleset, options }: TestState, face: number | null): void {
  const faces = RULESETS[ruleset].kaboomFaces(options);
  requireFaces(face === null ? [] : [face], faces === null ? 0 : 1, faces ?? 0);
}

/** Gives the pending move its faces, once. */
export function land<S extends TestState>(state: S, faces: readonly number[]): S {
  const index = state.log.findIndex(isPending);
  const pending = state.log[index];
  if (!pending) throw new Refusal("stale");
  requireFaces(faces, pending.throws, RULESETS[state.ruleset].faces);
  return withLog(state, state.log.with(index, { ...pending, faces }));
}
