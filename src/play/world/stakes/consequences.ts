// What settling does, for each kind of stake. An actor that has been deleted is left out.
import { type Card, NO_SETTLEMENT, type Settlement, type StakeKind } from "../../../rules/card.ts";
import { change, harm, leavingFight } from "../../../rules/change.ts";
import { endedBy } from "../../../rules/conditions.ts";
import { type Contender, resolveExchange, resolveFlight } from "../../../rules/exchange.ts";
import { judge } from "../../../rules/judge.ts";
import { ritualResult, spellCost } from "../../../rules/magic.ts";
import { isSuccess, type Outcome } from "../../../rules/outcome.ts";
import { hasPaidDrain } from "../../../rules/rounds.ts";
import { RULESETS } from "../../../rules/rulesets.ts";
import { ofSide } from "../../../rules/test-state.ts";
import { characterAt, vitalsOf } from "../characters.ts";
import { boutsIn } from "../fights.ts";
import { drawBacklash } from "./backlash.ts";

type Consequence = (card: Card, outcome: Outcome) => Partial<Settlement> | Promise<Partial<Settlement>>;

const actorOn = (card: Card, side: number) => characterAt(ofSide(card.sides, side).actor);

const spell: Consequence = async (card, outcome) => {
  const caster = actorOn(card, 0);
  const { endurance, backlash } = spellCost(outcome, card.stake.power);
  if (!backlash) return {};
  const drawn = await drawBacklash(backlash);
  return { backlash: drawn, changes: caster ? [harm(vitalsOf(caster), endurance)] : [] };
};

const ritual: Consequence = (card, outcome) => {
  const caster = actorOn(card, 0);
  if (!caster) return {};
  const { stages, endurance } = ritualResult(outcome);
  const item = caster.owned("spell").find(({ id }) => id === card.stake.subject);
  const progress = item && stages > 0 ? Math.min(item.system.stages, item.system.progress + stages) : null;
  return { changes: [{ ...harm(vitalsOf(caster), endurance), item: card.stake.subject, progress }] };
};

const treatment: Consequence = (card, outcome) => {
  const patient = characterAt(card.stake.subject);
  if (!patient) return {};
  const who = vitalsOf(patient);
  return {
    changes: [change(who, { treated: true, sheds: isSuccess(outcome) ? endedBy("treatment", who.conditions) : [] })],
  };
};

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

const flight: Consequence = (card, outcome) => {
  if (!isSuccess(outcome)) return fought(card, resolveFlight);
  const runner = actorOn(card, 0);
  return { changes: runner ? [leavingFight(vitalsOf(runner))] : [] };
};

const CONSEQUENCES: Readonly<Record<StakeKind, Consequence>> = {
  none: () => ({}),
  spell,
  ritual,
  treatment,
  exchange: (card) => fought(card, resolveExchange),
  flight,
  // The story takes its branch once the card is settled and paid; see `books/readings.ts`.
  book: () => ({}),
};

export async function settlementOf(card: Card): Promise<Settlement> {
  const { outcome } = ofSide(judge(card), 0);
  return { ...NO_SETTLEMENT, ...(outcome && (await CONSEQUENCES[card.stake.kind](card, outcome))) };
}
