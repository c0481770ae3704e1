// An order is kept on its combatant, which its player may write to. So it lasts as long as the fight, whatever becomes
// of the chat log, and can be given while no GM is online.
import * as v from "valibot";
import { SYSTEM_ID } from "../../../platform/system.ts";
import { ORDER_KINDS } from "../../../rules/board/orders.ts";
import { BONUS_RANGE } from "../../../rules/pool.ts";

const StoredOrderSchema = v.object({
  /** Null leaves it to the board. */
  kind: v.fallback(v.nullable(v.picklist(ORDER_KINDS)), null),
  /** Ids of combatants. */
  targets: v.fallback(v.array(v.string()), []),
  /** Id of the spell to cast. */
  spell: v.fallback(v.string(), ""),
  /** The target of a shot is behind cover. */
  cover: v.fallback(v.boolean(), false),
  /** Id of a living that fits this fight. It and the bonus help every throw of theirs. */
  living: v.fallback(v.string(), ""),
  bonus: v.fallback(v.pipe(v.number(), v.integer(), v.minValue(BONUS_RANGE.min), v.maxValue(BONUS_RANGE.max)), 0),
});

export type StoredOrder = v.InferOutput<typeof StoredOrderSchema>;

/** A macro may have written anything there, so whatever cannot be read is left out. */
export const storedOrderOf = (combatant: Combatant.Implementation): StoredOrder =>
  v.parse(StoredOrderSchema, { ...combatant.getFlag(SYSTEM_ID, "order") });

/** Whom each combatant fought in the last round, by id. */
export function lastFoesIn(combat: Combat.Implementation): Map<string, string> {
  const pairs = v.fallback(v.array(v.tuple([v.string(), v.string()])), []);
  return new Map(v.parse(pairs, combat.getFlag(SYSTEM_ID, "lastFoes")));
}
