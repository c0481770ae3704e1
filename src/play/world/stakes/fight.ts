import type { Character } from "../../../documents/actor.ts";
import { type Card, FIGHT_KINDS, isFight, type Settlement } from "../../../rules/card.ts";
import { change, type Change, harm, leavingFight } from "../../../rules/change.ts";
import { endedBy } from "../../../rules/conditions.ts";
import { type Contender, resolveExchange, resolveFlight } from "../../../rules/exchange.ts";
import { judge } from "../../../rules/judge.ts";
import { isSuccess } from "../../../rules/outcome.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { gangingUp, hasPaidDrain } from "../../../rules/rounds.ts";
import { RULESETS } from "../../../rules/rulesets.ts";
import { resolveShot } from "../../../rules/shot.ts";
import { ofSide } from "../../../rules/test-state.ts";
import { openTestsOf, takesPart } from "../cards.ts";
import { characterAt, nameOf, requireCharacter, vitalsOf } from "../characters.ts";
import { boutsIn, isFollowed, requireFighting } from "../fights.ts";
import { countingDown } from "../laid-effects.ts";
import { hasShot, requireShot } from "../shooting.ts";
import { actorOn, blowOffered, type StakeRules } from "./stake-rules.ts";

function requireCanMeet(card: Card, actor: Character): Card {
  const foe = ofSide(card.sides, 1).actor;
  for (const fighter of [actor, characterAt(foe)]) if (fighter) requireFighting(fighter);
  if (openTestsOf(actor.uuid).some((test) => isFight(test.system) && takesPart(test, foe))) {
    throw new Refusal("exchangeOpen");
  }
  if (card.stake.subject && isFollowed(card.stake.subject)) throw new Refusal("stale");
  return card;
}

function requireNotShot({ stake }: Card, actor: Character): void {
  if (hasShot(stake.round, actor.uuid)) throw new Refusal("alreadyShot", { name: nameOf(actor) });
}

function contender(card: Card, side: number): Contender {
  const { actor, shield, hero, endurance } = ofSide(card.sides, side);
  const { outcome, total } = ofSide(judge(card), side);
  return {
    outcome: outcome ?? "draw",
    total,
    shield,
    hero,
    endurance: actor ? (characterAt(actor)?.system.endurance.value ?? 0) : endurance,
    drained: hasPaidDrain(boutsIn(card.stake.round, FIGHT_KINDS), actor),
  };
}

/** One fighter's change, with how it would have gone from other figures. */
function changeFor(card: Card, side: number, parts: Partial<Change>, lost = 0): Change {
  const { actor, name } = ofSide(card.sides, side);
  const fighter = actorOn(card, side);
  if (!fighter) return change({ uuid: actor, name }, { endurance: actor ? 0 : 0 - lost });
  const opponent = card.stake.kind === "exchange" ? ofSide(card.sides, 1 - side).actor : "";
  const shot = card.stake.kind === "shot" && side === 0;
  const effects = card.stake.round === "" && countingDown(fighter);
  const who = vitalsOf(fighter);
  const sheds = card.stake.kind === "flight" ? [] : endedBy("fighting", who.conditions);
  return { ...harm(who, lost), sheds, round: card.stake.round, opponent, shot, ...effects, ...parts };
}

function fought(card: Card, resolve: typeof resolveExchange): Partial<Settlement> {
  const fighters = [contender(card, 0), contender(card, 1)] as const;
  // The card costs nothing if either fighter was put out by something else while it was open.
  if (fighters.some(({ endurance }) => endurance <= 0)) {
    return {
      changes: fighters.map(({ endurance }, side) =>
        changeFor(card, side, { dependsOn: endurance > 0 ? [] : ["endurance"] }),
      ),
    };
  }
  const costsWith = (parts: Partial<Contender>) =>
    resolve(RULESETS[card.ruleset], card.options, { ...fighters[0], ...parts }, { ...fighters[1], ...parts });
  const costs = costsWith({});
  const unlimited = costsWith({ endurance: Infinity });
  const inFull = costsWith({ endurance: Infinity, drained: false });
  // When both would be put out, which one stays up depends on the endurance of each.
  const isLastStand = unlimited.every(({ lost }, side) => lost >= ofSide(fighters, side).endurance);
  const changes = costs.map(({ lost }, side) => {
    const full = ofSide(inFull, side);
    const drain = full.paidDrain ? Math.max(1, card.options.drain) : 0;
    const basis = isLastStand ? { dependsOn: ["endurance"] } : {};
    const isSpared = lost < Math.min(ofSide(unlimited, side).lost, ofSide(fighters, side).endurance);
    return changeFor(card, side, isSpared ? basis : { ...basis, drain, intended: drain - full.lost }, lost);
  });
  const sidesThat = (key: "paidDrain" | "out" | "beaten") => costs.flatMap((cost, side) => (cost[key] ? [side] : []));
  const victim = sidesThat("beaten").find((side) => !ofSide(card.sides, side).nameless);
  return {
    changes,
    drained: sidesThat("paidDrain"),
    out: sidesThat("out"),
    ...(victim !== undefined && { blow: blowOffered(card, victim) }),
  };
}

export const exchangeStake: StakeRules = {
  releasesItself: false,

  precondition(card, attacker) {
    requireNotShot(card, attacker);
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
  // An open card against the same foe is refused by the precondition.
  comesAfter: (earlier, card) =>
    isFight(earlier) && !earlier.sides.some(({ actor }) => actor === ofSide(card.sides, 1).actor),

  consequence(card, outcome) {
    if (!isSuccess(outcome)) return fought(card, resolveFlight);
    const runner = actorOn(card, 0);
    return { changes: runner ? [leavingFight(vitalsOf(runner))] : [] };
  },
};

export const shotStake: StakeRules = {
  releasesItself: false,
  comesAfter: (earlier, card) =>
    earlier.stake.kind === "shot" &&
    ofSide(earlier.sides, 0).actor === ofSide(card.sides, 0).actor &&
    ofSide(earlier.sides, 1).actor !== ofSide(card.sides, 1).actor,

  precondition(card, shooter) {
    requireShot(shooter, requireCharacter(ofSide(card.sides, 1).actor));
    requireNotShot(card, shooter);
    const isEngaged =
      boutsIn(card.stake.round, ["exchange"]).some(({ fighters }) => fighters.includes(shooter.uuid)) ||
      openTestsOf(shooter.uuid).some(({ system }) => system.stake.kind === "exchange");
    if (isEngaged) throw new Refusal("inExchange", { name: nameOf(shooter) });
    return requireCanMeet(card, shooter);
  },

  consequence: (card) => fought(card, resolveShot),
};
