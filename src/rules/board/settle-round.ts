// Turns a round's costs into changes. Each is put down to a line, so that one line can be reversed by itself.
import { type Blow, NO_SETTLEMENT, type Settlement } from "../card.ts";
import { type Change, harm, leavingFight, type Vitals, vitalsAfter } from "../change.ts";
import { endedBy } from "../conditions.ts";
import { healed } from "../harm.ts";
import { judge } from "../judge.ts";
import { isSuccess } from "../outcome.ts";
import { ofSide } from "../test-state.ts";
import { fatalLine } from "./costs.ts";
import { type LineClash, type Present, priceRound } from "./price-round.ts";
import { lineOf, type Round, type RoundEnd, roundKey } from "./round.ts";

const lossIn = ({ intended, endurance }: Change): number => Math.max(0, -(intended ?? endurance));

/** A spell's change with its harm or healing worked out again, for someone whom other lines have changed too. */
const merged = (spell: Change, shift: Change): Change => ({
  ...spell,
  endurance: shift.endurance,
  defeated: shift.defeated,
  gains: [...spell.gains.filter((one) => one !== "exhausted"), ...shift.gains],
  sheds: [...spell.sheds.filter((one) => one !== "exhausted"), ...shift.sheds],
});

const flightOf = ({ lines }: Round, runner: number): number =>
  lines.findIndex(({ kind, fighters }) => kind === "flight" && fighters[0] === runner);

function endOf(round: Round, self: number, before: Vitals | undefined, after: Vitals | undefined): RoundEnd {
  const { order, end } = ofSide(round.fighters, self);
  const flight = round.lines[flightOf(round, self)];
  if (!before || !after) return "absent";
  if (end === "absent") return before.endurance.value === 0 && after.endurance.value > 0 ? "standing" : "absent";
  if (after.endurance.value === 0 || after.conditions.includes("dead")) return "out";
  if (order === "yield") return "yielded";
  return order === "flee" && (!flight || isSuccess(ofSide(judge(flight), 0).outcome)) ? "fled" : "standing";
}

/** The final blow that is open against a fighter who is out, with the line that it is on. */
function blowAt(round: Round, clashes: readonly LineClash[], victim: number, revivals: number): [number, Blow][] {
  const sideOf = ({ index }: LineClash, self: number) => lineOf(round, index).fighters.indexOf(self);
  const seated = (clash: LineClash, self: number) => ofSide(lineOf(round, clash.index).sides, sideOf(clash, self));
  const { clash } = fatalLine(victim, clashes, (one, victor) => seated(one, victor).weapon) ?? {};
  if (!clash || seated(clash, victim).nameless) return [];
  return [[clash.index, { ...NO_SETTLEMENT.blow, stage: "offered", victim: sideOf(clash, victim), revivals }]];
}

/**
 * The round, settled. `present` has null for a fighter who has been deleted, and `spells` has what each spell would do
 * if it were cast alone, by its line.
 */
export function settleRound(
  round: Round,
  present: readonly (Present | null)[],
  spells: ReadonlyMap<number, Settlement>,
): Round {
  const now = present.map((one) => one?.vitals);
  const changes = round.lines.map((): Change[] => []);
  const departures: Change[] = [];
  function record(line: number, self: number, make: (vitals: Vitals) => Change): void {
    const vitals = now[self];
    if (!vitals) return;
    const made = make(vitals);
    (changes[line] ?? departures).push(made);
    now[self] = vitalsAfter(vitals, made);
  }

  // Healing comes first, so that it can keep someone on their feet.
  const bySpells = round.fighters.map(() => 0);
  const cast = [...spells].flatMap(([line, spell]) =>
    spell.changes.map((one) => ({ line, one, self: round.fighters.findIndex(({ actor }) => actor === one.actor) })),
  );
  for (const { line, one, self } of cast) {
    if (lossIn(one) > 0) bySpells[self] = (bySpells[self] ?? 0) + lossIn(one);
    else record(line, self, (vitals) => merged(one, healed(vitals, one.endurance)));
  }

  const mended = present.map((one, self) => one && { ...one, vitals: now[self] ?? one.vitals });
  const { clashes, costs } = priceRound(round, mended, bySpells);
  const unpaid = costs.map(({ lost }) => lost);
  const drainDue = costs.map(({ paidDrain }) => paidDrain);
  const lastStand = costs.some(({ saved }) => saved) && { dependsOn: ["endurance"] };
  /** Takes a line's share of a fighter's total, which for one who is saved is less than the shares add up to. */
  function charged(self: number, vitals: Vitals, due: number, inFull: Partial<Change> = {}): Change {
    const lost = Math.min(due, ofSide(unpaid, self));
    unpaid[self] = ofSide(unpaid, self) - lost;
    return { ...harm(vitals, lost), ...lastStand, ...(!ofSide(costs, self).saved && inFull) };
  }

  const drained = round.lines.map((): number[] => []);
  for (const { index, a, b } of clashes) {
    const { kind, options, sides } = lineOf(round, index);
    [a, b].forEach(({ fighter: self, loss, paysDrain }, side) => {
      if (kind !== "exchange" && loss === 0 && !paysDrain) return;
      const drain = paysDrain ? Math.max(1, options.drain) : 0;
      const paysHere = paysDrain && drainDue[self] === true;
      drainDue[self] &&= !paysHere;
      if (paysHere) ofSide(drained, index).push(side);
      record(index, self, (vitals) => ({
        ...charged(self, vitals, loss + (paysHere ? drain : 0), { drain, intended: 0 - loss }),
        sheds: kind === "flight" ? [] : endedBy("fighting", vitals.conditions),
        round: roundKey(round),
        opponent: kind === "exchange" ? ofSide(sides, 1 - side).actor : "",
      }));
    });
  }
  for (const { line, one, self } of cast) {
    if (lossIn(one) > 0) record(line, self, (vitals) => merged(one, charged(self, vitals, lossIn(one))));
  }

  const fighters = round.fighters.map((fighter, self) => {
    const end = endOf(round, self, present[self]?.vitals, now[self]);
    if (end === "fled" || end === "yielded") record(flightOf(round, self), self, leavingFight);
    return { ...fighter, end: end === "standing" && costs[self]?.saved ? ("saved" as const) : end };
  });
  const blows = new Map(
    costs.flatMap(({ out }, self) => (out ? blowAt(round, clashes, self, present[self]?.revivals ?? 0) : [])),
  );
  const lines = round.lines.map((line, index) => ({
    ...line,
    settled: true,
    released: true,
    settlement: {
      ...(spells.get(index) ?? NO_SETTLEMENT),
      changes: ofSide(changes, index),
      drained: ofSide(drained, index),
      out: line.fighters.flatMap((self, side) => (costs[self]?.out ? [side] : [])),
      blow: blows.get(index) ?? NO_SETTLEMENT.blow,
    },
  }));
  return { ...round, fighters, lines, departures, settled: true };
}
