// The next round as the board has it. Planning changes nothing, so the board shows the very lines that will be thrown.
import { rulesOf } from "../../documents/actor.ts";
import { type LineKind, linesFor, type PlannedLine } from "../../rules/board/lines.ts";
import { type Order, type Orderable, ordersFor } from "../../rules/board/orders.ts";
import { type Line, roundKey } from "../../rules/board/round.ts";
import { type Card, FIGHT_KINDS } from "../../rules/card.ts";
import { canFlee } from "../../rules/conditions.ts";
import { FLIGHT_SKILL } from "../../rules/exchange.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import { ofSide } from "../../rules/test-state.ts";
import { type BoardField, extrasOf, fieldOf, type Member, rosterOf } from "../world/board/roster.ts";
import { nextRoundOf } from "../world/board/round-cards.ts";
import { vitalsOf } from "../world/characters.ts";
import { boutsIn } from "../world/fights.ts";
import { requireItem } from "../world/owned-items.ts";
import { fightingSkill, participant } from "../world/participants.ts";
import { hasShot } from "../world/shooting.ts";
import { type Skill, skillOrUntrained } from "../world/skills.ts";
import { planCasting } from "./plan-casting.ts";
import { planShot } from "./plan-shot.ts";
import { sharedRules } from "./plans.ts";
import { plan } from "./start-test.ts";

export interface RoundPlan {
  readonly combat: string;
  readonly number: number;
  readonly members: readonly Member[];
  readonly field: BoardField;
  readonly orders: readonly (Order | null)[];
  /** With their dice not yet thrown. */
  readonly lines: readonly Line[];
  /** Why a fighter's order cannot be carried out, by their place. */
  readonly problems: ReadonlyMap<number, Refusal>;
  /** How much had been fought in this round, off the board, when it was planned. */
  readonly bouts: number;
}

const athleticsOf = ({ actor }: Member): Skill => skillOrUntrained(actor, FLIGHT_SKILL);

/** Gives the function that plans one line. */
function linePlanner(members: readonly Member[], orders: RoundPlan["orders"], round: string) {
  // Checking a card against its data model is slow, so opposed lines share one that has been checked.
  const blanks = new Map<Ruleset, Card>();
  function opposed({ fighters, ganging }: PlannedLine, kind: "exchange" | "flight", skillOf: (one: Member) => Skill) {
    const pair = fighters.map((self) => ofSide(members, self));
    const rules = sharedRules(ofSide(pair, 0).actor, ofSide(pair, 1).actor);
    const sides = pair.map((one, side) =>
      participant(one.actor, skillOf(one), { ...extrasOf(one), forced: true, ganging: ganging[side] ?? 0 }),
    );
    const blank = blanks.get(rules) ?? plan(rules, sides);
    blanks.set(rules, blank);
    return { ...blank, sides, stake: { ...blank.stake, kind } };
  }
  const planners: Record<LineKind, (line: PlannedLine, self: Member, targets: Member[]) => Card> = {
    exchange: (line) => opposed(line, "exchange", ({ actor }) => fightingSkill(actor)),
    flight: (line) => opposed(line, "flight", athleticsOf),
    shot(_line, self, targets) {
      const target = ofSide(targets, 0);
      return planShot(self.actor, target.actor, {
        ...extrasOf(self),
        cover: self.stored.cover,
        theirs: extrasOf(target),
      });
    },
    spell(_line, self, targets) {
      if (rulesOf(self.actor).magic !== "spell") throw new Refusal("inFight", { name: self.name });
      const spell = requireItem(self.actor, "spell", self.stored.spell);
      return planCasting(self.actor, spell, { ...extrasOf(self), targets: targets.map(({ actor }) => actor) });
    },
  };
  return (line: PlannedLine): Line => {
    const first = ofSide(line.fighters, 0);
    const targets = (orders[first]?.targets ?? []).map((target) => ofSide(members, target));
    const card = planners[line.kind](line, ofSide(members, first), targets);
    return { ...card, stake: { ...card.stake, round }, kind: line.kind, fighters: line.fighters };
  };
}

function planNumbered(combat: string, number: number, members: readonly Member[]): RoundPlan {
  const round = roundKey({ combat, number });
  const field = fieldOf(members);
  const bouts = boutsIn(round, ["exchange"]);
  const earlier = boutsIn(round, FIGHT_KINDS).length;
  const placeOf = (uuid: string) => members.findIndex(({ actor }) => actor.uuid === uuid);
  const contestants = members.map((member) => ({
    met: bouts
      .filter(({ fighters }) => fighters.includes(member.actor.uuid))
      .flatMap(({ fighters }) => fighters.filter((uuid) => uuid !== member.actor.uuid).map(placeOf)),
    get speed() {
      return participant(member.actor, athleticsOf(member), { forced: true }).pool;
    },
  }));
  const problems = new Map<number, Refusal>();
  const able = members.map((member, self): Orderable => {
    const { actor, order, name } = member;
    // A shot on a card of its own was that fighter's one thing for the round.
    if (earlier > 0 && hasShot(round, actor.uuid)) return { ...member, order: { kind: "other", targets: [] } };
    if (order?.kind !== "flee" || !member.standing || canFlee(vitalsOf(actor).conditions)) return member;
    problems.set(self, new Refusal("cannotFlee", { name }));
    return { ...member, order: null };
  });
  const orders = ordersFor(able, field);
  const planLine = linePlanner(members, orders, round);
  // A shot that is out of reach is planned too, so that its refusal can say so.
  const lines = linesFor(contestants, orders, { canShoot: () => true }).flatMap((line) => {
    try {
      return [planLine(line)];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      for (const self of line.kind === "exchange" ? line.fighters : line.fighters.slice(0, 1))
        problems.set(self, error);
      return [];
    }
  });
  return { combat, number, members, field, orders, lines, problems, bouts: earlier };
}

/** Whether throwing it would do anything. */
export const hasAction = ({ lines, orders }: RoundPlan): boolean =>
  lines.length > 0 || orders.some((order) => order?.kind === "flee" || order?.kind === "yield");

/** A player's plan leaves out hidden fighters, so that the pairing does not give them away. */
export function planRound(combat: Combat.Implementation): RoundPlan {
  const members = rosterOf(combat, game.user.isGM);
  const planned = planNumbered(combat.id ?? "", nextRoundOf(combat), members);
  const isFoughtOut = planned.bouts > 0 && !hasAction(planned);
  return isFoughtOut ? planNumbered(planned.combat, planned.number + 1, members) : planned;
}
