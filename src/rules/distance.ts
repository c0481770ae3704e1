/** A pace is a yard or a metre. */
const PACES_PER_UNIT: readonly (readonly [RegExp, number])[] = [
  [/^(ft|feet|foot|')/i, 1 / 3],
  [/^(km|kilomet)/i, 1000],
  [/^(mi\b|mile)/i, 1760],
];

/** A distance in a scene's units, as whole paces. A unit that is not known is taken to be a pace. */
export const inPaces = (distance: number, units: string): number =>
  Math.round(distance * (PACES_PER_UNIT.find(([name]) => name.test(units.trim()))?.[1] ?? 1));
