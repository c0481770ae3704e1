// The lines of a played-out battle's rounds. They stay the same until someone falls, and battles share them.
import { type Clash, clashOf, type Payer } from "../../rules/board/costs.ts";
import type { PlannedLine } from "../../rules/board/lines.ts";
import { sum } from "../../rules/numbers.ts";
import { isSuccess } from "../../rules/outcome.ts";
import { ofSide } from "../../rules/test-state.ts";
import { endingsOf, type OpposedEnding } from "../endings.ts";
import type { Pool } from "../input.ts";
import { type Pairing, pairingOf } from "./pairings.ts";
import type { Battle } from "./soldier.ts";

export interface BattleLine {
  readonly kind: Clash["kind"];
  readonly fighters: readonly number[];
  readonly pools: readonly Pool[];
  /** Which of the two is on the forecast's side, and their chance of winning it with no will spent. */
  readonly ours: 0 | 1;
  readonly chance: number;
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

export const isWon = ({ a, b }: Clash, side: 0 | 1): boolean => isSuccess((side === 0 ? a : b).outcome);

export const payersOf = ({ a, b }: Battle) =>
  [...a, ...b].map(({ endurance, shield, hero }) => ({ endurance, shield, hero, drained: false }));

/** The first round's formation, when nobody is given an order and there is no map. */
export function openingOf(battle: Battle): Formation {
  const { rules, options, a, b } = battle;
  const soldiers = [...a, ...b];
  const fresh = payersOf(battle);
  const kinds = soldiers.map(({ shot }, self) => 2 * Number(self < a.length) + Number(shot !== null));
  const odds = new Map<string, OpposedEnding[]>();
  const lines = new Map<number, BattleLine>();
  const pairings = new Map<string, Pairing>();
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
    const ours = ofSide(fighters, 0) < a.length ? 0 : 1;
    const chance = sum(endings.map((ending) => (isWon(ending.clash, ours) ? ending.chance : 0)));
    return { kind, fighters, pools, ours, chance, endings };
  }

  /** A planned line between two of those who are `up`. */
  function lineAmong(up: readonly number[], { kind, fighters, ganging }: PlannedLine): BattleLine {
    const first = ofSide(up, ofSide(fighters, 0));
    const second = ofSide(up, ofSide(fighters, 1));
    // A shot has no ganging, which tells it from an exchange between the same two.
    const key = 5 * (first * soldiers.length + second) + 2 * (ganging[0] ?? 2) + (ganging[1] ?? 0);
    return lines.get(key) ?? remembered(lines, key, () => lineOf({ kind, fighters: [first, second], ganging }));
  }

  /** `before` are those who were up in the last round, and `foes` says which of those each one fought. */
  function formationOf(fighters: readonly Payer[], before: readonly number[], foes: Pairing["foes"]): Formation {
    const up = before.filter((self) => ofSide(fighters, self).endurance > 0);
    const lastFoes = up.map((self) => up.indexOf(before[foes[before.indexOf(self)] ?? -1] ?? -1));
    return remembered(formations, `${up.join()} ${lastFoes.join()}`, () => {
      const shape = `${up.map((self) => kinds[self]).join("")} ${lastFoes.join()}`;
      const pairing = remembered(pairings, shape, () =>
        pairingOf(
          up.map((self, place) => ({
            team: self < a.length ? "party" : "foes",
            shoots: ofSide(soldiers, self).shot !== null,
            lastFoe: ofSide(lastFoes, place) < 0 ? null : ofSide(lastFoes, place),
          })),
        ),
      );
      const next = new Map<number | string, Formation>();
      return {
        lines: pairing.lines.map((line) => lineAmong(up, line)),
        after: (fallen, left) =>
          next.get(fallen) ?? remembered(next, fallen, () => formationOf(left, up, pairing.foes)),
      };
    });
  }
  return formationOf(fresh, [...soldiers.keys()], []);
}
