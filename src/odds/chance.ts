/** Two sides of a question, each summed by itself: one minus a near certainty would round to nothing. */
export interface Split {
  readonly hit: number;
  readonly miss: number;
}

export const HIT: Split = { hit: 1, miss: 0 };
export const MISS: Split = { hit: 0, miss: 1 };

export const ALMOST_CERTAIN = 1 - Number.EPSILON / 2;

/** The chance of `hit`: exactly 1 only when nothing else can happen, and exactly 0 only when it cannot. */
export function chanceOf({ hit, miss }: Split): number {
  return miss === 0 ? 1 : Math.min(hit / (hit + miss), ALMOST_CERTAIN);
}

/** The weighted sum of what follows from each case. Cases of no weight are not looked at. */
export function over(weights: ArrayLike<number>, then: (index: number) => Split): Split {
  let hit = 0;
  let miss = 0;
  for (let index = 0; index < weights.length; index++) {
    const weight = weights[index];
    if (!weight) continue;
    const result = then(index);
    hit += weight * result.hit;
    miss += weight * result.miss;
  }
  return { hit, miss };
}

/** The chance of each of several results, of which exactly one happens. */
export function chancesOf<Key extends string>(weights: Readonly<Record<Key, number>>): Record<Key, number> {
  const chances: Record<Key, number> = { ...weights };
  for (const key in weights) {
    let miss = 0;
    for (const other in weights) if (other !== key) miss += weights[other];
    chances[key] = chanceOf({ hit: weights[key], miss });
  }
  return chances;
}
