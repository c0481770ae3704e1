// Who fights whom when nobody has an order and there is no map.
import { linesFor, type PlannedLine } from "../../rules/board/lines.ts";
import { type Field, foeIn, ordersFor, type Team } from "../../rules/board/orders.ts";
import { ofSide } from "../../rules/test-state.ts";

/** One of those who are still up. Foes are named by their place among these. */
export interface Survivor {
  readonly team: Team;
  readonly shoots: boolean;
  readonly lastFoe: number | null;
}

export interface Pairing {
  readonly lines: readonly PlannedLine[];
  readonly foes: readonly (number | null)[];
}

/** It does not depend on who the survivors are, so many of a battle's formations share one. */
export function pairingOf(survivors: readonly Survivor[]): Pairing {
  const field: Field = { paces: () => null, canShoot: (from) => ofSide(survivors, from).shoots };
  const orders = ordersFor(
    survivors.map(({ team, lastFoe }) => ({ team, lastFoe, standing: true, hidden: false, order: null })),
    field,
  );
  const contestants = survivors.map(() => ({ met: [], speed: 0 }));
  return { lines: linesFor(contestants, orders, field), foes: orders.map(foeIn) };
}
