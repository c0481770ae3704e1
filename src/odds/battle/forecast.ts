// The forecast of a whole battle. It is worked out in steps, so that a window can draw between them.
import { duel } from "../fight.ts";
import { seededRandom } from "../seeded.ts";
import { type Formation, openingOf } from "./formations.ts";
import { battlePlayer, deadliness } from "./play-out.ts";
import type { Battle } from "./soldier.ts";
import { Tally } from "./tally.ts";

export interface Prospect {
  /** Of someone on the first side being left standing, and nobody on the other. */
  readonly chance: number;
  /** Both chances are within this of the truth, 19 times in 20. It is 0 when they are exact. */
  readonly margin: number;
  /** The mean number of rounds. */
  readonly rounds: number;
  /** Of a hero on the first side dying, or anyone there if it has no hero, when the other side spares nobody. */
  readonly death: number;
}

/** With no will spent, and with the first side spending theirs. */
export interface Forecast extends Prospect {
  readonly withWill: Prospect;
}

/** Work that pauses often. */
export type Steps<T> = Generator<void, T, void>;

const WIDEST_MARGIN = 0.02;
const SEED = 1;
/** The margin is looked at only this often, as stopping at the first lucky moment would flatter it. */
const BATCH = 100;
const FEWEST_BATTLES = 400;

const openings = new WeakMap<Battle, Formation>();

export function* estimate(battle: Battle, spendsWill: boolean, widest = WIDEST_MARGIN, seed = SEED): Steps<Prospect> {
  const opening = openings.get(battle) ?? openingOf(battle);
  openings.set(battle, opening);
  const play = battlePlayer(battle, opening, spendsWill, seededRandom(seed));
  const [wins, deaths] = [new Tally(), new Tally()];
  let rounds = 0;
  for (let count = 1; ; count++) {
    const ending = play();
    wins.add(Number(ending.won), ending.luck);
    deaths.add(ending.death, ending.luck);
    rounds += ending.rounds;
    if (count % BATCH === 0 && (count >= FEWEST_BATTLES || widest > WIDEST_MARGIN)) {
      const [won, died] = [wins.read(), deaths.read()];
      const margin = Math.max(won.margin, died.margin);
      if (margin <= widest) return { chance: won.mean, margin, rounds: rounds / count, death: died.mean };
    }
    yield;
  }
}

/** Exact for one against one, hand to hand. */
export function* withoutWill(battle: Battle, widest = WIDEST_MARGIN): Steps<Prospect> {
  const [ours, theirs] = [battle.a[0], battle.b[0]];
  if (!ours || !theirs || battle.a.length + battle.b.length > 2 || (ours.shot && theirs.shot)) {
    return yield* estimate(battle, false, widest);
  }
  const { chances, beaten } = duel(battle.rules, ours, theirs, battle.options);
  const death = beaten * deadliness(theirs.weapon, ours.protection);
  return { chance: chances.chance, margin: 0, rounds: chances.exchanges, death };
}

export function* forecast(battle: Battle): Steps<Forecast> {
  const plain = yield* withoutWill(battle);
  const canSpend = battle.a.some(({ will, abilities }) => abilities.some(({ cost }) => cost <= will));
  return { ...plain, withWill: canSpend ? yield* estimate(battle, true) : plain };
}

/** Does all the steps now. */
export function finish<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
