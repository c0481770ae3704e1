import type { TestMessage } from "../../documents/message.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { cardOf, viewerOf } from "../../play/world/cards.ts";
import { characterAt } from "../../play/world/characters.ts";
import type { Card } from "../../rules/card.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { isOpposed, ofSide } from "../../rules/test-state.ts";
import { canTakeBack } from "../../rules/undo.ts";
import { type TestView, testView } from "../../rules/view.ts";
import { sourceText } from "../shared/labels.ts";
import { aftermathOf } from "./aftermath.ts";
import { stateOf } from "./card-state.ts";
import { gmToolsOf } from "./gm-tools.ts";
import { historyLines } from "./history.ts";
import { movesOf } from "./moves.ts";
import { revealOf } from "./reveal.ts";
import { trays, verdictOf } from "./tray.ts";

export function titleOf(card: Card): string {
  if (card.stake.kind !== "none") return t(`SW.Stake.${card.stake.kind}`, { name: card.stake.name });
  return isOpposed(card) ? t("SW.Card.opposed") : ofSide(card.sides, 0).skillName;
}

export function targetOf(card: Card, view: TestView) {
  if (isOpposed(card) || view.sight !== "dice") return null;
  const label = t(`SW.Difficulty.${card.ruleset}`);
  if (view.difficultyHidden) return { label, value: "?", hint: t("SW.Card.hiddenDifficulty") };
  if (view.difficulty === null) return null;
  const hint = t("SW.Card.needs", { total: RULESETS[card.ruleset].target(view.difficulty) });
  return { label, value: view.difficulty, hint, secret: card.hideDifficulty };
}

function missing(card: Card): string[] {
  const { kind, subject, name: subjectName } = card.stake;
  const gone = card.sides.flatMap(({ actor: uuid, name, skillId, skillName }, side) => {
    const actor = characterAt(uuid);
    if (!actor) return uuid ? [name] : [];
    if (card.settled) return [];
    const items = [
      { id: skillId, name: skillName },
      ...(kind === "spell" || kind === "ritual" ? [{ id: subject, name: subjectName }] : []),
      ...card.log.flatMap((line) => (line.side === side && line.ability) || []),
    ];
    return items.filter(({ id }) => id && !actor.items.has(id)).map((item) => item.name);
  });
  return [...new Set(kind === "treatment" && !characterAt(subject) ? [...gone, subjectName] : gone)];
}

function statusOf(card: Card, view: TestView): string {
  if (view.unreleased && !card.settled) return t(game.user.isGM ? "SW.Status.toRelease" : "SW.Status.unreleased");
  if (view.pending) return t("SW.Status.pending");
  if (card.stake.kind === "none") return "";
  return t(card.settled ? "SW.Status.settled" : "SW.Status.open");
}

/** Everything that a test's card shows this user. Whatever could be secret comes from `viewOf`. */
export function testCardContext(message: TestMessage) {
  const card = cardOf(message);
  const view = testView(card, viewerOf(message));
  if (view.sight === "nothing") return { unseen: true };

  const state = stateOf(message);
  const reveal = revealOf(message);
  const landing = reveal !== undefined && !reveal.blow;
  const allTrays = trays(card, view, reveal);
  const sides = card.sides.map(({ name, img, skillName, sources, accepted }, side) => ({
    side,
    name,
    img,
    skillName,
    pool:
      view.sight === "dice" && sources.length > 0
        ? sources.map(sourceText).join(" · ")
        : card.stake.kind === "none"
          ? ""
          : skillName,
    tray: view.sight === "dice" ? allTrays[side] : null,
    verdict: landing ? null : verdictOf(card, view, ofSide(view.sides, side)),
    moves: landing ? null : movesOf(message, card, view, side, state),
    accepted: accepted && !card.settled,
  }));
  const lost = missing(card);
  return {
    ruleset: card.ruleset,
    title: titleOf(card),
    target: targetOf(card, view),
    opposed: isOpposed(card),
    first: sides[0],
    sides,
    landing: reveal !== undefined,
    history: historyLines(card, view)
      .filter(({ index }) => !landing || index < reveal.entry)
      .map((line) => ({ ...line, canTakeBack: game.user.isGM && !landing && canTakeBack(card, line.index) })),
    aftermath: landing ? null : aftermathOf(message, card, view, reveal),
    status: landing ? "" : statusOf(card, view),
    missing: lost.length > 0 ? t("SW.Card.missing", { names: listOf(lost) }) : "",
    tools: reveal ? null : gmToolsOf(card, view),
    toolsOpen: state.toolsOpen,
  };
}
