export const EXTRA_THROW_KINDS = ["amount", "blow", "resisted", "unresisted", "awaited"] as const;

/**
 * Dice that a card threw as it took effect: for an amount of harm or healing, for a final blow, or for a target's
 * resistance. An `awaited` one has no dice: it stands for a target who resists with a test of their own.
 */
export interface ExtraThrow {
  readonly kind: (typeof EXTRA_THROW_KINDS)[number];
  /** UUID and name of whom it is for; empty for an amount. */
  readonly actor: string;
  readonly name: string;
  readonly faces: readonly number[];
  readonly total: number;
}

/** The record of an amount's dice; nothing for an amount that is a plain number. */
export const amountThrows = (faces: readonly number[], total: number): ExtraThrow[] =>
  faces.length > 0 ? [{ kind: "amount", actor: "", name: "", faces, total }] : [];
