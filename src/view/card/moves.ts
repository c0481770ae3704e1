import { type Advice, advise, MAX_ADVISED_ABILITIES } from "../../odds/advice.ts";
import type { Means } from "../../rules/abilities.ts";
import { EFFECT_RULES, picksDie } from "../../rules/ability-effects.ts";
import { canImprove } from "../../rules/can-improve.ts";
import type { Card } from "../../rules/card.ts";
import { fold } from "../../rules/fold.ts";
import { allowsOneAbility, legalMoves, type Move } from "../../rules/moves.ts";
import { isSuccess } from "../../rules/outcome.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { ofSide } from "../../rules/test-state.ts";
import { undoable } from "../../rules/undo.ts";
import type { SideView, TestView } from "../../rules/view.ts";
import type { Locale } from "../locale.ts";
import { die } from "./dice.ts";

const abilityOf = (move: Move | null | undefined, means: Means) =>
  move?.move === "ability" ? means.abilities.find(({ id }) => id === move.ability) : undefined;

/** The face of the die that a move is on. Two dice that show the same are as good as each other. */
const faceFor = (move: Move | null | undefined, seen: SideView) =>
  move?.move === "ability" ? seen.dice[move.die ?? -1]?.face : undefined;

function button(
  { t, percent }: Locale,
  move: Move,
  means: Means,
  seen: SideView,
  advice: Advice | null,
  index: number,
) {
  const odds = advice?.moves[index];
  const chance = odds ? percent(odds.alone) : "";
  const besides = (key: string, figure = NaN) =>
    odds && percent(figure) !== chance ? [t(key, { chance: percent(figure) })] : [];
  const more = [
    ...besides("SW.Card.drawOrBetter", odds?.drawOrBetter),
    ...besides("SW.Card.thenSecondChance", odds?.chance),
  ];
  const ability = abilityOf(move, means);
  if (!ability) {
    const [name, detail] = [t("SW.History.secondChance"), t("SW.Card.secondChanceHint")];
    return { action: "secondChance", id: "secondChance", glyph: "round-star", name, detail, cost: 0, chance, more };
  }
  const { id, name, effect, step = 1, cost } = ability;
  const [face, best] = [faceFor(move, seen), advice?.best?.move];
  return {
    action: "ability",
    id,
    glyph: EFFECT_RULES[effect].glyph,
    name,
    detail:
      face === undefined ? t(`SW.Effect.${effect}.short`, { step }) : t(`SW.Effect.${effect}.onDie`, { face, step }),
    cost,
    chance,
    more,
    best: abilityOf(best, means)?.id === id && faceFor(best, seen) === face,
    pickLabel: picksDie(effect) && seen.dice.length > 1 ? t("SW.Card.pickDie", { name }) : "",
  };
}

/** The best move may want another die than the one that its button uses, so the advice is a button too. */
function bestPlay({ t, percent }: Locale, advice: Advice | null, means: Means, seen: SideView, canDraw: () => boolean) {
  if (advice?.tooMany) return { note: t("SW.Card.tooManyAbilities", { limit: MAX_ADVISED_ABILITIES }) };
  if (!advice?.best) return null;
  const { move, chance } = advice.best;
  const ability = abilityOf(move, means);
  if (move?.move !== "ability" || !ability)
    return chance === 0 ? { note: t(canDraw() ? "SW.Card.onlyDraw" : "SW.Card.nothingHelps") } : null;
  const face = faceFor(move, seen);
  const first =
    face === undefined
      ? t("SW.Card.startWith", { name: ability.name })
      : t("SW.Card.startWithDie", { name: ability.name, face });
  return { id: ability.id, die: move.die ?? "", chance: percent(chance), first };
}

function picker(
  { t, percent }: Locale,
  picking: string | null,
  faces: number,
  means: Means,
  seen: SideView,
  advice: Advice | null,
) {
  const ability = means.abilities.find(({ id }) => id === picking);
  if (!ability) return null;
  const chances = advice?.dieChances(ability.id) ?? [];
  const dice = seen.dice.map(({ face }, index) => {
    const chance = chances[index];
    const label = t(`SW.Effect.${ability.effect}.onDie`, { face, step: ability.step ?? 1 });
    return {
      index,
      label,
      die: die(faces, face, { label }),
      chance: chance === undefined ? "" : percent(chance),
    };
  });
  return { id: ability.id, prompt: t("SW.Card.whichDie", { name: ability.name }), dice };
}

/** What a viewer who plays one side has, and is doing. */
export interface Player {
  readonly means: Means;
  /** Odds are allowed, and worth working out. Where the view hides what they would give away, none are shown. */
  readonly showsOdds: boolean;
  /** Id of the ability whose die is being chosen. */
  readonly picking: string | null;
  /** Offer Accept even with no move left, since nothing else will settle the card. */
  readonly isOverdue?: () => boolean;
}

/** One side's buttons on an open card, for the `sw.moves` partial. */
export function moveButtons(locale: Locale, card: Card, view: TestView, side: number, player: Player) {
  const { means, picking, isOverdue = () => false } = player;
  const participant = ofSide(card.sides, side);
  const seen = ofSide(view.sides, side);
  const moves = legalMoves(card, side, means);
  const showsOdds = player.showsOdds && moves.length > 0 && view.sight === "dice" && !view.difficultyHidden;
  const advice = showsOdds ? advise(card, side, means) : null;
  const needless = moves.length > 0 && isSuccess(seen.outcome);
  const canAccept =
    (moves.length > 0 && !participant.accepted && !(participant.acceptsAlone && !participant.actor)) || isOverdue();
  const canUndo = undoable(card, side) !== null;
  return {
    side,
    will: means.abilities.length > 0 ? locale.t("SW.Card.willLeft", { will: means.will }) : "",
    buttons: moves.map((move, index) => button(locale, move, means, seen, advice, index)),
    needless,
    limit: allowsOneAbility(card) && moves.some(({ move }) => move === "ability") ? locale.t("SW.Card.oneAbility") : "",
    advice: needless ? null : bestPlay(locale, advice, means, seen, () => canImprove(card, fold(card), side, means)),
    picker: picker(locale, picking, RULESETS[card.ruleset].faces, means, seen, advice),
    canUndo,
    matters: !isSuccess(seen.outcome) && (moves.length > 0 || canUndo || canAccept),
    canAccept,
    acceptIsMain: card.stake.kind !== "none",
  };
}
