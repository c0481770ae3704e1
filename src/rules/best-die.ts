import { type EffectUse, isTurn, turnedFace } from "./ability-effects.ts";
import { score } from "./score.ts";

/** The die on which an effect gives the highest expected total. Of equals, the lowest and then the first. */
export function bestDie(use: EffectUse, pool: readonly number[], keep: number | null, faces: number): number {
  const lowestFirst = [...new Set(pool)].sort((a, b) => a - b).map((face) => pool.indexOf(face));
  let best = lowestFirst[0] ?? 0;
  // Throwing a die again loses its face whatever comes up, so the lowest is always the one to throw.
  if (!isTurn(use.effect)) return best;
  let bestTotal = -Infinity;
  for (const die of lowestFirst) {
    const total = score(pool.with(die, turnedFace(use, pool, die, faces)), keep);
    if (total > bestTotal) [best, bestTotal] = [die, total];
  }
  return best;
}
