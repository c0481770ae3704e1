// What must hold for a test with something at stake to begin. The starter checks it before throwing any dice, and the
// writer again before it posts the card, so that two who start the same thing at once get one card between them.
import type { Character } from "../../../documents/actor.ts";
import type { Card, StakeKind } from "../../../rules/card.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { gangingUp } from "../../../rules/rounds.ts";
import { entry, ofSide } from "../../../rules/test-state.ts";
import { openTests, takesPart } from "../cards.ts";
import { characterAt, nameOf, requireCharacter } from "../characters.ts";
import { boutsIn, isFight, isInFight, requireFighting, requireStanding } from "../fights.ts";
import { cardForStep, readingOf } from "../readings.ts";
import { requireItem } from "../skills.ts";

type Precondition = (card: Card, actor: Character) => Card;

const ritual: Precondition = (card, caster) => {
  if (isInFight(caster)) throw new Refusal("inFight");
  requireStanding(caster);
  const { name, system } = requireItem(caster, "spell", card.stake.subject);
  const { cost, stages, progress } = system;
  const will = caster.system.will.value;
  if (progress >= stages) throw new Refusal("ritualComplete", { name });
  if (cost > will) throw new Refusal("tooLittleWill", { name, cost, will });
  return { ...card, log: [entry("attempt", { cost, throws: ofSide(card.sides, 0).pool })] };
};

const treatment: Precondition = (card) => {
  const patient = requireCharacter(card.stake.subject);
  const name = nameOf(patient);
  const underWay = openTests().some(
    ({ system: { stake } }) => stake.kind === "treatment" && stake.subject === patient.uuid,
  );
  if (!patient.has("wounded")) throw new Refusal("notWounded", { name });
  if (patient.system.treated || underWay) throw new Refusal("alreadyTreated", { name });
  return card;
};

const flight: Precondition = (card, runner) => {
  const foe = ofSide(card.sides, 1).actor;
  for (const fighter of [runner, characterAt(foe)]) if (fighter) requireFighting(fighter);
  if (openTests().some((test) => isFight(test.system) && takesPart(test, runner.uuid) && takesPart(test, foe))) {
    throw new Refusal("exchangeOpen");
  }
  if (card.stake.subject && isFollowed(card.stake.subject)) throw new Refusal("stale");
  return card;
};

const exchange: Precondition = (card, attacker) => {
  const due = gangingUp(boutsIn(card.stake.round, ["exchange"]), attacker.uuid, ofSide(card.sides, 1).actor);
  const given = card.sides.map(({ sources }) => sources.find(({ kind }) => kind === "ganging")?.dice ?? 0);
  if (due.join() !== given.join()) throw new Refusal("stale");
  return flight(card, attacker);
};

const spell: Precondition = (card, caster) => {
  requireStanding(caster);
  return card;
};

const book: Precondition = (card, reader) => {
  const { subject, step } = card.stake;
  const isAwaited = readingOf(reader, subject)?.progress.step === step && !cardForStep(reader, subject, step);
  if (!isAwaited) throw new Refusal("stale");
  return card;
};

const PRECONDITIONS: Readonly<Record<StakeKind, Precondition>> = {
  none: (card) => card,
  spell,
  ritual,
  treatment,
  exchange,
  flight,
  book,
};

/** Whether the fight has gone on from this card, or one of its fighters has since yielded. */
export function isFollowed(cardId: string): boolean {
  const messages: ChatMessage.Implementation[] = game.messages.contents;
  const card: ChatMessage.Implementation | undefined = game.messages.get(cardId);
  if (!card?.is("test")) return false;
  return messages.some((later) => {
    if (later.is("test")) {
      return isFight(later.system) && later.system.stake.subject === cardId && !later.system.settlement.reversed;
    }
    const isYield = later.is("deed") && later.system.kind === "yield" && (later.timestamp ?? 0) > (card.timestamp ?? 0);
    return isYield && later.system.changes.some(({ actor }) => takesPart(card, actor));
  });
}

/** The card as it may be posted, or a refusal. */
export const checkPreconditions = (card: Card): Card =>
  PRECONDITIONS[card.stake.kind](card, requireCharacter(ofSide(card.sides, 0).actor));
