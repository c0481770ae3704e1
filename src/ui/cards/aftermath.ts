import type { TestMessage } from "../../documents/message.ts";
import { locale, signed, t } from "../../platform/i18n.ts";
import { controls } from "../../play/world/cards.ts";
import { characterAt, vitalsOf } from "../../play/world/characters.ts";
import { canFight, hasFoughtSince, isFollowed, sharedRound } from "../../play/world/fights.ts";
import { isBlowOffered, victorOf } from "../../play/world/stakes/after-fight.ts";
import { type Card, isFight } from "../../rules/card.ts";
import { BLOW_DICE, finalBlow } from "../../rules/final-blow.ts";
import { sum } from "../../rules/numbers.ts";
import { isSuccess } from "../../rules/outcome.ts";
import { ofSide } from "../../rules/test-state.ts";
import type { TestView } from "../../rules/view.ts";
import { die } from "../../view/card/dice.ts";
import { throwLines } from "../../view/card/extra-throws.ts";
import type { Reveal } from "../../view/card/reveal.ts";
import { lander } from "../../view/card/tray.ts";
import { stateOf } from "./card-state.ts";
import { changeLines } from "./changes.ts";
import { isRitualComplete, resistersOf } from "./stake.ts";

function blowOf(message: TestMessage, card: Card, view: TestView, reveal: Reveal | undefined) {
  const { stage, victim, faces, fate } = card.settlement.blow;
  if (stage === "none" || (stage === "offered" && !isBlowOffered(card))) return null;
  const [winner, loser] = [ofSide(card.sides, victorOf(card)), ofSide(card.sides, victim)];
  const names = { winner: winner.name, loser: loser.name };
  const ours = controls(game.user, message, winner);
  const { total } = finalBlow(faces, winner.weapon, loser.protection);
  const land = reveal && lander(locale, reveal);
  const dice = faces.map((face) => die(BLOW_DICE.faces, face)).map((one) => land?.(BLOW_DICE.faces, one) ?? one);
  const showsDice = stage === "struck" && view.sight === "dice";
  return {
    side: victorOf(card),
    text: t(fate && !reveal ? `SW.Blow.${fate}` : `SW.Blow.${stage === "struck" ? "pending" : stage}`, names),
    canChoose: ours && stage === "offered",
    canThrow: ours && stage === "pending" && !stateOf(message).busy,
    tray: showsDice ? { dice, total: reveal ? null : total } : null,
    modifier: showsDice ? t("SW.Blow.modifier", { amount: signed(total - sum(faces)) }) : "",
  };
}

const hasFled = (card: Card, view: TestView): boolean =>
  card.stake.kind === "flight" && isSuccess(ofSide(view.sides, 0).outcome);

function taleOf(card: Card, view: TestView): string {
  if (card.settlement.reversed) return "";
  if (hasFled(card, view)) return t("SW.Card.fled", { name: ofSide(card.sides, 0).name });
  return isRitualComplete(card) ? t("SW.Card.ritualComplete", { name: card.stake.name }) : "";
}

function isSameRound({ sides, stake }: Card): boolean {
  const [a, b] = sides.map(({ actor }) => characterAt(actor));
  return stake.kind !== "flight" && stake.round !== "" && a && b ? sharedRound(a, b) === stake.round : false;
}

function goesOn(message: TestMessage, card: Card, view: TestView): boolean {
  if (!isFight(card) || card.settlement.reversed || card.settlement.out.length > 0 || hasFled(card, view)) return false;
  const fighters = card.sides.map(({ actor }) => characterAt(actor));
  return (
    fighters.every((actor) => actor && canFight(actor) && !vitalsOf(actor).defeated) && !isFollowed(message.id ?? "")
  );
}

/** The sides for which this user may go on with a fight, yield or flee. */
function onward(message: TestMessage, card: Card, view: TestView) {
  if (!goesOn(message, card, view)) return null;
  const ours = card.sides.flatMap((one, side) => (controls(game.user, message, one) ? [{ side, name: one.name }] : []));
  const [first] = ours;
  const shot = card.stake.kind === "shot";
  if (!first || (shot && first.side !== 0)) return null;
  const exits = ours
    .filter(({ side }) => !shot && !hasFoughtSince(message, ofSide(card.sides, side).actor))
    .map((one) => ({ ...one, named: ours.length > 1 }));
  return { side: first.side, waits: isSameRound(card), shot, exits };
}

/** A result with no name of its own is stored with a language key. */
const backlashName = (name: string): string => (/^SW\.Backlash\.\w+$/.test(name) ? t(name) : name);

/** What came of a settled card, and what can follow it. */
export function aftermathOf(message: TestMessage, card: Card, view: TestView, reveal?: Reveal) {
  if (!card.settled || card.stake.kind === "none") return null;
  if (reveal && card.settlement.throws.length > 0) return null;
  const { changes, drained, backlash, reversed } = card.settlement;
  // The blow's own change comes after the two fighters', and waits for its dice.
  const shown = reveal ? changes.slice(0, card.sides.length) : changes;
  const isVoid = changes.every(({ endurance }) => endurance === 0);
  const undrained = card.sides.filter(
    (_, side) => card.stake.kind === "exchange" && !isVoid && !drained.includes(side),
  );
  return {
    changes: changeLines(
      shown,
      undrained.map(({ actor }) => actor),
    ).filter(({ text }) => text),
    thrown: throwLines(locale, card.settlement.throws, view.sight !== "dice"),
    resisters: resistersOf(message),
    tale: taleOf(card, view),
    backlash: backlash.name ? { ...backlash, name: backlashName(backlash.name) } : null,
    blow: blowOf(message, card, view, reveal),
    reversed,
    onward: onward(message, card, view),
  };
}
