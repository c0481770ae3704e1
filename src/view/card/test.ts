import type { Card, Participant } from "../../rules/card.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { isOpposed, ofSide } from "../../rules/test-state.ts";
import { canTakeBack } from "../../rules/undo.ts";
import type { TestView } from "../../rules/view.ts";
import type { Locale } from "../locale.ts";
import { historyLines } from "./history.ts";
import { skillNameOf, sourceText } from "./labels.ts";
import type { Reveal } from "./reveal.ts";
import { trays, verdictOf } from "./tray.ts";

export function titleOf(locale: Locale, card: Card): string {
  const { kind, name, title } = card.stake;
  const first = ofSide(card.sides, 0);
  const skill = skillNameOf(locale, first);
  if (kind !== "none") return locale.t(title || `SW.Stake.${kind}`, { name: name === first.skillName ? skill : name });
  return isOpposed(card) ? locale.t("SW.Card.opposed") : skill;
}

/** Where a side's dice come from. Someone who may not know that is told the skill, unless the title does. */
function poolText(locale: Locale, card: Card, view: TestView, side: Participant): string {
  const name = skillNameOf(locale, side);
  if (view.sight !== "dice" || side.sources.length === 0) return card.stake.kind === "none" ? "" : name;
  return side.sources
    .map((source) => sourceText(locale, source.kind === "skill" ? { ...source, name } : source))
    .join(" · ");
}

export function targetOf({ t }: Locale, card: Card, view: TestView) {
  if (isOpposed(card) || view.sight !== "dice") return null;
  const label = t(`SW.Difficulty.${card.ruleset}`);
  if (view.difficultyHidden) return { label, value: "?", hint: t("SW.Card.hiddenDifficulty") };
  if (view.difficulty === null) return null;
  const hint = t("SW.Card.needs", { total: RULESETS[card.ruleset].target(view.difficulty) });
  return { label, value: view.difficulty, hint, secret: card.hideDifficulty };
}

function statusOf({ t }: Locale, card: Card, view: TestView, isGM: boolean): string {
  if (view.unreleased && !card.settled) return t(isGM ? "SW.Status.toRelease" : "SW.Status.unreleased");
  if (view.pending) return t("SW.Status.pending");
  return card.stake.kind === "none" || card.settled ? "" : t("SW.Status.open");
}

export interface Drawing<Moves> {
  readonly isGM: boolean;
  readonly reveal?: Reveal | undefined;
  /** The buttons of a side that the viewer plays, as `moveButtons` gives them. */
  readonly movesOf: (side: number) => Moves | null;
}

/**
 * A test for the `cards/test` template. Whatever could be secret comes from `view`. The caller may add what depends on
 * the world: `aftermath`, `missing` and `tools`.
 */
export function testCardView<Moves>(locale: Locale, card: Card, view: TestView, drawing: Drawing<Moves>) {
  const { isGM, reveal, movesOf } = drawing;
  const landing = reveal !== undefined && !reveal.blow;
  const allTrays = trays(locale, card, view, reveal);
  const sides = card.sides.map((participant, side) => ({
    side,
    name: participant.name,
    img: participant.img,
    skillName: skillNameOf(locale, participant),
    pool: poolText(locale, card, view, participant),
    tray: view.sight === "dice" ? allTrays[side] : null,
    verdict: landing ? null : verdictOf(locale, card, view, ofSide(view.sides, side)),
    moves: landing ? null : movesOf(side),
    accepted: participant.accepted && !card.settled,
  }));
  return {
    ruleset: card.ruleset,
    title: titleOf(locale, card),
    target: targetOf(locale, card, view),
    opposed: isOpposed(card),
    first: sides[0],
    sides,
    landing: reveal !== undefined,
    history: historyLines(locale, card, view)
      .filter(({ index }) => !landing || index < reveal.entry)
      .map((line) => ({ ...line, canTakeBack: isGM && !landing && canTakeBack(card, line.index) })),
    status: landing ? "" : statusOf(locale, card, view, isGM),
  };
}
