// The conditions that an author can put on a choice, a gain or some text.

export const AMOUNT_NAMES = ["endurance", "will", "wealth", "advances"] as const;
export type Amount = (typeof AMOUNT_NAMES)[number];

export const POSSESSIONS = ["codeword", "gear", "living", "ability", "spell"] as const;
export type Possession = (typeof POSSESSIONS)[number];

/** Numbers that go by a name. A `quantity` is how much of some gear is carried. */
export type Measure = "counter" | "skill" | "quantity";

/** The furthest from 0 that a counter can go, and so the open end of a range. */
export const MOST_COUNT = 999_999;

/** Something as the author spelt it, and the key by which it is matched. */
export interface Name {
  readonly name: string;
  readonly key: string;
}

export interface MeasureNeed {
  readonly what: Measure;
  readonly unless: boolean;
  readonly of: Name;
  readonly least: number;
  readonly most: number;
}

export type Need =
  | { readonly what: Possession; readonly unless: boolean; readonly anyOf: readonly Name[] }
  | { readonly what: Amount; readonly unless: boolean; readonly least: number }
  | MeasureNeed;

/** What a need asks about, as an author writes it: a quantity is one of gear. */
export const kindNeeded = ({ what }: Need) => (what === "quantity" ? "gear" : what);

/** The names of one kind of thing that a need asks about. */
export function namesNeeded(need: Need, what: Possession | Measure): readonly Name[] {
  if ("of" in need) return kindNeeded(need) === what ? [need.of] : [];
  return "anyOf" in need && need.what === what ? need.anyOf : [];
}
