import type { Means } from "../rules/abilities.ts";
import { picksDie } from "../rules/ability-effects.ts";
import { facesOf, fold, throwSize } from "../rules/fold.ts";
import { judge } from "../rules/judge.ts";
import { abilitiesInReach, legalMoves, type Move, pause } from "../rules/moves.ts";
import { isSuccess, standingOf } from "../rules/outcome.ts";
import { RULESETS } from "../rules/rulesets.ts";
import { isOpposed, ofSide, type TestState } from "../rules/test-state.ts";
import { bestPlay } from "./best-play.ts";
import { chanceOf } from "./chance.ts";
import { aheadOf, beating } from "./goal.ts";
import { type Lie, outlook, outlookAfter } from "./next-move.ts";

/** Each ability that throws dice multiplies the work of finding the best play; this many fit in a frame. */
export const MAX_ADVISED_ABILITIES = 8;

/** One of `legalMoves`, with what it buys. */
export interface MoveOdds {
  readonly move: Move;
  /** The chance of success right after it. */
  readonly alone: number;
  /** The same, where a second chance that is still open is taken afterwards. */
  readonly chance: number;
  /** It differs from `alone` only for a side that is losing an opposed test. */
  readonly drawOrBetter: number;
}

export interface Advice {
  readonly moves: readonly MoveOdds[];
  /** `alone` for each die. Empty for an ability that cannot be used, or whose die is not the player's to pick. */
  readonly dieChances: (abilityId: string) => number[];
  /** Best play, where the best dice are kept. Its move is null when there is no need, or nothing can help. */
  readonly best: { readonly move: Move | null; readonly chance: number } | null;
  /** There would be a `best`, but for the number of abilities. */
  readonly tooMany: boolean;
}

/**
 * What a side's moves are worth; null when there is nothing to compare the dice with. In an opposed test, success is
 * being ahead of the opponent's dice as they lie. It knows hidden numbers: the caller decides who may see it.
 */
export function advise(state: TestState, side: number, means: Means): Advice | null {
  const { keep } = ofSide(state.sides, side);
  if (pause(state)) return null;
  const position = fold(state);
  const { omen, asRolled } = ofSide(judge(state, position), side);
  if (position.ruling !== null || asRolled === null) return null;

  const rules = RULESETS[state.ruleset];
  const against = (lead: 0 | 1) =>
    aheadOf(rules, state.options, facesOf(ofSide(position.hands, 1 - side)), ofSide(state.sides, 1 - side).keep, lead);
  const goal = isOpposed(state) ? against(1) : beating(rules, state.options, position.difficulty ?? 0);
  const drawing = isOpposed(state) && standingOf(asRolled) < 0 ? against(0) : null;
  const hand = ofSide(position.hands, side);
  const faces = facesOf(hand);
  const lie: Lie = { rules, goal, faces, keep, latest: throwSize(hand), secondChance: omen === "top" };
  const abilities = abilitiesInReach(state, position, side, means);
  const abilityOf = (abilityId: string) => abilities.find(({ id }) => id === abilityId);
  const once = { ...lie, secondChance: false };

  const moves = legalMoves(state, side, means, position).map((move) => {
    const ability = move.move === "ability" && abilityOf(move.ability);
    const after = (from: Lie) =>
      chanceOf(ability ? outlookAfter(from, ability, move.die ?? 0) : outlook({ ...from, secondChance: true }));
    const alone = after(once);
    const chance = lie.secondChance ? after(lie) : alone;
    return { move, alone, chance, drawOrBetter: drawing ? after({ ...once, goal: drawing }) : alone };
  });

  function dieChances(abilityId: string): number[] {
    const legal = moves.some(({ move }) => move.move === "ability" && move.ability === abilityId);
    const ability = abilityOf(abilityId);
    if (!legal || !ability || !picksDie(ability.effect)) return [];
    return faces.map((_, die) => chanceOf(outlookAfter(once, ability, die)));
  }

  const tooMany = keep !== null && abilities.length > MAX_ADVISED_ABILITIES;
  if (keep === null || tooMany) return { moves, dieChances, best: null, tooMany };
  if (isSuccess(asRolled)) return { moves, dieChances, best: { move: null, chance: 1 }, tooMany };
  const { chance, ability, die } = bestPlay({ rules, goal, faces, keep, will: means.will, abilities });
  // Where the button's own die is enough, there is no need to send the player to another.
  const button = moves.find(({ move }) => move.move === "ability" && move.ability === ability?.id);
  const planned: Move | null = ability ? { move: "ability", ability: ability.id, die } : null;
  const move = button?.chance === 1 ? button.move : planned;
  return { moves, dieChances, best: { move, chance }, tooMany };
}
