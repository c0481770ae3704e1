/** A pace is a yard or a metre. Feet, kilometres and miles are known in each of the system's languages. */
const PACES_PER_UNIT: readonly (readonly [RegExp, number])[] = [
  [/^(ft|feet|foot|'|pie|p[ée]s?$|fu(ß|ss))/i, 1 / 3],
  [/^(km|kilom|chilom|quil[oôó]m)/i, 1000],
  [/^(mi\b|mil(e|ha|la|les?$)|migli|meile)/i, 1760],
];

/** A distance in a scene's units, as whole paces. A unit that is not known is taken to be a pace. */
export const inPaces = (distance: number, units: string): number =>
  Math.round(distance * (PACES_PER_UNIT.find(([name]) => name.test(units.trim()))?.[1] ?? 1));
