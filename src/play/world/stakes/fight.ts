import type { Character } from "../../../documents/actor.ts";
import type { Card, Settlement } from "../../../rules/card.ts";
import { change, harm, leavingFight } from "../../../rules/change.ts";
import { type Contender, resolveExchange, resolveFlight } from "../../../rules/exchange.ts";
import { judge } from "../../../rules/judge.ts";
import { isSuccess } from "../../../rules/outcome.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { gangingUp, hasPaidDrain } from "../../../rules/rounds.ts";
import { RULESETS } from "../../../rules/rulesets.ts";
import { ofSide } from "../../../rules/test-state.ts";
import { openTestsOf, takesPart } from "../cards.ts";
import { characterAt, vitalsOf } from "../characters.ts";
import { boutsIn, isFight, isFollowed, requireFighting } from "../fights.ts";
import { actorOn, type StakeRules } from "./stake-rules.ts";

function requireCanMeet(card: Card, actor: Character): Card {
  const foe = ofSide(card.sides, 1).actor;
  for (const fighter of [actor, characterAt(foe)]) if (fighter) requireFighting(fighter);
  if (openTestsOf(actor.uuid).some((test) => isFight(test.system) && takesPart(test, foe))) {
    throw new Refusal("exchangeOpen");
  }
  if (card.stake.subject && isFollowed(card.stake.subject)) throw new Refusal("stale");
  return card;
}

function contender(card: Card, side: number): Contender {
  const { actor, shield, hero, endurance } = ofSide(card.sides, side);
  const { outcome, total } = ofSide(judge(card), side);
  return {
    outcome: outcome ?? "draw",
    total,
    shield,
    hero,
    endurance: actor ? (characterAt(actor)?.system.endurance.value ?? Infinity) : endurance,
    drained: hasPaidDrain(boutsIn(card.stake.round, ["exchange", "flight"]), actor),
  };
}

function fought(card: Card, resolve: typeof resolveExchange): Partial<Settlement> {
  const [a, b] = [contender(card, 0), contender(card, 1)];
  // Someone who was put out elsewhere while this card lay open can neither lose more nor cost anyone anything.
  if (a.endurance <= 0 || b.endurance <= 0) return {};
  const costs = resolve(RULESETS[card.ruleset], card.options, a, b);
  const sidesThat = (key: "paidDrain" | "out" | "beaten") => costs.flatMap((cost, side) => (cost[key] ? [side] : []));
  const [victim] = sidesThat("beaten");
  const changes = costs.map(({ lost }, side) => {
    const fighter = actorOn(card, side);
    const { actor, name } = ofSide(card.sides, side);
    return fighter ? harm(vitalsOf(fighter), lost) : change({ uuid: actor, name }, { endurance: actor ? 0 : 0 - lost });
  });
  return {
    changes,
    drained: sidesThat("paidDrain"),
    out: sidesThat("out"),
    ...(victim !== undefined && { blow: { stage: "offered", victim, faces: [], fate: null } }),
  };
}

export const exchangeStake: StakeRules = {
  releasesItself: false,

  precondition(card, attacker) {
    const due = gangingUp(boutsIn(card.stake.round, ["exchange"]), attacker.uuid, ofSide(card.sides, 1).actor);
    const given = card.sides.map(({ sources }) => sources.find(({ kind }) => kind === "ganging")?.dice ?? 0);
    if (due.join() !== given.join()) throw new Refusal("stale");
    return requireCanMeet(card, attacker);
  },

  consequence: (card) => fought(card, resolveExchange),
};

export const flightStake: StakeRules = {
  releasesItself: false,
  precondition: requireCanMeet,

  consequence(card, outcome) {
    if (!isSuccess(outcome)) return fought(card, resolveFlight);
    const runner = actorOn(card, 0);
    return { changes: runner ? [leavingFight(vitalsOf(runner))] : [] };
  },
};
