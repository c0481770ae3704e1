// Reads a stored round's dice, for `costs.ts` to add up.
import type { Vitals } from "../change.ts";
import { judge } from "../judge.ts";
import { RULESETS } from "../rulesets.ts";
import { ofSide } from "../test-state.ts";
import { type Clash, clashOf, counts, type Payer, resolveRound, type RoundCost } from "./costs.ts";
import type { Line, Round } from "./round.ts";

/** A fighter as they are when the round is settled. */
export interface Present {
  readonly vitals: Vitals;
  /** They have paid this round's drain on another card. */
  readonly drained: boolean;
  /** How often they have got up again, which ends the chance of a final blow. */
  readonly revivals: number;
}

/** `index` is the line's place in the round. */
export type LineClash = Clash & { readonly index: number };

const gameOf = ({ ruleset, options }: Line) => ({ rules: RULESETS[ruleset], options });

function payersOf(round: Round, present: readonly (Present | null)[], bySpells: readonly number[]): Payer[] {
  const inLines = new Map(
    round.lines.flatMap(({ fighters, sides }) => sides.map((one, side) => [fighters[side], one])),
  );
  return round.fighters.map(({ hero, order, team, end }, self) => {
    const { vitals, drained = false } = present[self] ?? {};
    const stays = end !== "absent" && team !== "neutral" && order !== "yield" && order !== "flee";
    const takesPart = stays || inLines.has(self) || ofSide(bySpells, self) > 0;
    const endurance = vitals && takesPart && !vitals.conditions.includes("dead") ? vitals.endurance.value : 0;
    return { hero, drained, endurance, shield: inLines.get(self)?.shield ?? false };
  });
}

/** The lines that count, and what the whole round costs each fighter. */
export function priceRound(
  round: Round,
  present: readonly (Present | null)[],
  bySpells: readonly number[],
): { clashes: LineClash[]; costs: RoundCost[] } {
  const payers = payersOf(round, present, bySpells);
  const clashes = round.lines
    .flatMap((line, index) => {
      const { kind, fighters } = line;
      if (kind === "spell") return [];
      const results = judge(line).map(({ outcome, total }) => ({ outcome: outcome ?? "draw", total }));
      return [{ ...clashOf(gameOf(line), payers, { kind, fighters }, results), index }];
    })
    .filter((clash) => counts(payers, clash));
  const [first] = round.lines;
  return { clashes, costs: first ? resolveRound(gameOf(first), payers, clashes, bySpells) : [] };
}
