// The lines of a played-out battle's rounds. They stay the same until someone falls, and battles share them.
import { type Clash, clashOf, type Payer } from "../../rules/board/costs.ts";
import { linesFor, type PlannedLine } from "../../rules/board/lines.ts";
import { type Field, foeIn, ordersFor } from "../../rules/board/orders.ts";
import { ofSide } from "../../rules/test-state.ts";
import { endingsOf, type OpposedEnding } from "../endings.ts";
import type { Pool } from "../input.ts";
import type { Battle } from "./soldier.ts";

export interface BattleLine {
  readonly kind: Clash["kind"];
  readonly fighters: readonly number[];
  readonly pools: readonly Pool[];
  /** Every way for it to end with no will spent, likeliest first. */
  readonly endings: readonly { readonly chance: number; readonly clash: Clash }[];
}

export interface Formation {
  readonly lines: readonly BattleLine[];
  /** What it becomes when some fall. `fallen` names them, and `fighters` has everyone's endurance. */
  after(fallen: number | string, fighters: readonly Payer[]): Formation;
}

function remembered<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}

export const payersOf = ({ a, b }: Battle) =>
  [...a, ...b].map(({ endurance, shield, hero }) => ({ endurance, shield, hero, drained: false }));

/** The first round's formation, when nobody is given an order and there is no map. */
export function openingOf(battle: Battle): Formation {
  const { rules, options, a, b } = battle;
  const soldiers = [...a, ...b];
  const fresh = payersOf(battle);
  const field: Field = { paces: () => null, canShoot: (from) => ofSide(soldiers, from).shot !== null };
  const contestants = soldiers.map(() => ({ met: [], speed: 0 }));
  const odds = new Map<string, OpposedEnding[]>();
  const lines = new Map<string, BattleLine>();
  const formations = new Map<string, Formation>();

  function lineOf({ kind: planned, fighters, ganging }: PlannedLine): BattleLine {
    const kind = planned === "shot" ? planned : "exchange";
    const pools = fighters.map((self, side): Pool => {
      const { dice, keep, shot, dodge } = ofSide(soldiers, self);
      if (kind === "shot") return (side === 0 && shot) || dodge;
      return { dice: Math.min(rules.pool.max, dice + ofSide(ganging, side)), keep };
    });
    const endings = remembered(odds, pools.map(({ dice, keep }) => `${dice}k${keep}`).join(), () =>
      endingsOf(rules, ofSide(pools, 0), ofSide(pools, 1), options).sort((x, y) => y.chance - x.chance),
    ).map(({ chance, a: first, b: second }) => ({
      chance,
      clash: clashOf(battle, fresh, { kind, fighters }, [first, second]),
    }));
    return { kind, fighters, pools, endings };
  }

  function formationOf(fighters: readonly Payer[], lastFoes: readonly (number | null)[]): Formation {
    const standing = fighters.map(({ endurance }) => endurance > 0);
    const foes = lastFoes.map((foe, self) => (standing[self] && standing[foe ?? -1] ? foe : null));
    return remembered(formations, standing.map((isUp, self) => (isUp ? foes[self] : "out")).join(), () => {
      const orders = ordersFor(
        standing.map((isUp, self) => ({
          team: self < a.length ? "party" : "foes",
          standing: isUp,
          hidden: false,
          order: null,
          lastFoe: foes[self] ?? null,
        })),
        field,
      );
      const next = new Map<number | string, Formation>();
      return {
        lines: linesFor(contestants, orders, field).map((line) =>
          remembered(lines, `${line.fighters[0]} ${line.fighters[1]} ${line.ganging[0]} ${line.ganging[1]}`, () =>
            lineOf(line),
          ),
        ),
        after: (fallen, left) =>
          next.get(fallen) ?? remembered(next, fallen, () => formationOf(left, orders.map(foeIn))),
      };
    });
  }
  return formationOf(fresh, []);
}
