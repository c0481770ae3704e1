import type { TestMessage } from "../../documents/message.ts";
import { type Advice, advise, MAX_ADVISED_ABILITIES } from "../../odds/advice.ts";
import { t } from "../../platform/i18n.ts";
import { seesOdds } from "../../platform/settings.ts";
import { controls } from "../../play/world/cards.ts";
import { meansOn } from "../../play/world/means.ts";
import { sideToThrow } from "../../play/world/stakes/after-fight.ts";
import { waitsForNobody } from "../../play/world/stakes/settle.ts";
import { type Means, picksDie } from "../../rules/abilities.ts";
import { canImprove } from "../../rules/can-improve.ts";
import type { Card } from "../../rules/card.ts";
import { fold } from "../../rules/fold.ts";
import { legalMoves, type Move, pause } from "../../rules/moves.ts";
import { isSuccess } from "../../rules/outcome.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { ofSide } from "../../rules/test-state.ts";
import { undoable } from "../../rules/undo.ts";
import type { SideView, TestView } from "../../rules/view.ts";
import { percent } from "../shared/chance.ts";
import { die } from "../shared/dice.ts";
import { EFFECT_GLYPHS } from "../shared/labels.ts";
import type { CardState } from "./card-state.ts";

const abilityOf = (move: Move | null | undefined, means: Means) =>
  move?.move === "ability" ? means.abilities.find(({ id }) => id === move.ability) : undefined;

function button(move: Move, means: Means, seen: SideView, advice: Advice | null, index: number) {
  const odds = advice?.moves[index];
  const chance = odds ? percent(odds.chance) : "";
  const draw =
    odds && percent(odds.drawOrBetter) !== chance
      ? t("SW.Card.drawOrBetter", { chance: percent(odds.drawOrBetter) })
      : "";
  const ability = abilityOf(move, means);
  if (!ability) {
    const [name, detail] = [t("SW.History.secondChance"), t("SW.Card.secondChanceHint")];
    return { action: "secondChance", id: "secondChance", glyph: "round-star", name, detail, cost: 0, chance, draw };
  }
  const { id, name, effect, cost } = ability;
  const face = move.move === "ability" ? seen.dice[move.die ?? -1]?.face : undefined;
  return {
    action: "ability",
    id,
    glyph: EFFECT_GLYPHS[effect],
    name,
    detail: face === undefined ? t(`SW.Effect.${effect}.short`) : t(`SW.Effect.${effect}.onDie`, { face }),
    cost,
    chance,
    draw,
    best: abilityOf(advice?.best?.move, means)?.id === id,
    pickLabel: picksDie(effect) && seen.dice.length > 1 ? t("SW.Card.pickDie", { name }) : "",
  };
}

/** The best move may want another die than the one that its button uses, so the advice is a button too. */
function bestPlay(advice: Advice | null, means: Means, seen: SideView, canDraw: () => boolean) {
  if (advice?.tooMany) return { note: t("SW.Card.tooManyAbilities", { limit: MAX_ADVISED_ABILITIES }) };
  if (!advice?.best) return null;
  const { move, chance } = advice.best;
  const ability = abilityOf(move, means);
  if (move?.move !== "ability" || !ability)
    return chance === 0 ? { note: t(canDraw() ? "SW.Card.onlyDraw" : "SW.Card.nothingHelps") } : null;
  const face = seen.dice[move.die ?? -1]?.face;
  const first =
    face === undefined
      ? t("SW.Card.startWith", { name: ability.name })
      : t("SW.Card.startWithDie", { name: ability.name, face });
  return { id: ability.id, die: move.die ?? "", chance: percent(chance), first };
}

function picker(state: CardState, faces: number, side: number, means: Means, seen: SideView, advice: Advice | null) {
  const ability = means.abilities.find(({ id }) => state.picking?.side === side && id === state.picking.ability);
  if (!ability) return null;
  const chances = advice?.dieChances(ability.id) ?? [];
  const dice = seen.dice.map(({ face }, index) => {
    const chance = chances[index];
    const label = t(`SW.Effect.${ability.effect}.onDie`, { face });
    return {
      index,
      label,
      die: die(faces, face, { label }),
      chance: chance === undefined ? "" : percent(chance),
    };
  });
  return { id: ability.id, prompt: t("SW.Card.whichDie", { name: ability.name }), dice };
}

/** What this user can do for one side of an open card; null when it is not theirs to play. */
export function movesOf(message: TestMessage, card: Card, view: TestView, side: number, state: CardState) {
  const participant = ofSide(card.sides, side);
  if (card.settled || !controls(game.user, message, participant)) return null;
  if (pause(card)) return sideToThrow(card) === side && !state.busy ? { canThrow: true } : null;

  const seen = ofSide(view.sides, side);
  const means = meansOn(message.id, card, side);
  const moves = legalMoves(card, side, means);
  const showsOdds = state.onScreen && moves.length > 0 && seesOdds() && view.sight === "dice" && !view.difficultyHidden;
  const advice = showsOdds ? advise(card, side, means) : null;
  const needless = moves.length > 0 && card.sides.length === 1 && isSuccess(seen.outcome);
  const hasStake = card.stake.kind !== "none";
  // The will for its moves has since been spent elsewhere, and only an action on this card will settle it.
  const isOverdue = () => hasStake && participant.actor !== "" && waitsForNobody(message.id, card);
  return {
    side,
    will: participant.actor && means.abilities.length > 0 ? t("SW.Card.willLeft", { will: means.will }) : "",
    buttons: moves.map((move, index) => button(move, means, seen, advice, index)),
    needless,
    advice: needless ? null : bestPlay(advice, means, seen, () => canImprove(card, fold(card), side, means)),
    picker: picker(state, RULESETS[card.ruleset].faces, side, means, seen, advice),
    canUndo: undoable(card, side) !== null,
    canAccept:
      (moves.length > 0 && !participant.accepted && !(participant.acceptsAlone && !participant.actor)) || isOverdue(),
    acceptIsMain: hasStake,
  };
}
