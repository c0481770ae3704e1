import type { TestMessage } from "../../documents/message.ts";
import { listOf, locale, t } from "../../platform/i18n.ts";
import { cardOf, viewerOf } from "../../play/world/cards.ts";
import { characterAt } from "../../play/world/characters.ts";
import { awaitsHelp } from "../../play/world/helpers.ts";
import { type Card, isFight } from "../../rules/card.ts";
import { pause } from "../../rules/moves.ts";
import { testView } from "../../rules/view.ts";
import { lossesAlone } from "../../view/card/changes.ts";
import { testCardView } from "../../view/card/test.ts";
import { aftermathOf } from "./aftermath.ts";
import { stateOf } from "./card-state.ts";
import { asLine, offersOf } from "./folded.ts";
import { gmToolsOf } from "./gm-tools.ts";
import { helpOf } from "./help.ts";
import { movesOf } from "./moves.ts";
import { revealOf } from "./reveal.ts";
import { stakeOf } from "./stake.ts";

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

/** Everything that a test's card shows this user. */
export function testCardContext(message: TestMessage, isLine = false) {
  const card = cardOf(message);
  const view = testView(card, viewerOf(message));
  if (view.sight === "nothing") return { unseen: true };

  const state = stateOf(message);
  const reveal = revealOf(message);
  const lost = missing(card);
  const drawn = testCardView(locale, card, view, {
    isGM: game.user.isGM,
    reveal,
    movesOf: (side) => movesOf(message, card, view, side, state),
  });
  const sides = drawn.sides.map((one) => ({ ...one, help: reveal ? null : helpOf(message, card, view, one.side) }));
  const isDecided = !view.pending && (isLine || !drawn.status) && sides.every(({ verdict }) => verdict);
  const canFold = !reveal && (card.settled || (isDecided && (isLine || !sides.some(({ moves }) => moves?.matters))));
  const opened = state.opened || state.toolsOpen;
  const status = drawn.status && !pause(card) && awaitsHelp(message.id, card) ? t("SW.Help.awaited") : drawn.status;
  const folded = canFold && !opened;
  const losses = folded && isFight(card) ? lossesAlone(locale, card) : null;
  const aftermath = reveal && !reveal.blow ? null : aftermathOf(message, card, view, reveal);
  return {
    ...drawn,
    sides: sides.map((one) => ({ ...one, loss: losses?.[one.side] })),
    status: isLine && view.unreleased && game.user.isGM ? "" : status,
    opened,
    canFold,
    folded,
    offers: folded ? offersOf(card, sides) : [],
    stakeKind: card.stake.kind,
    stake: stakeOf(card, view, reveal !== undefined),
    ...(isLine && asLine(card, drawn)),
    aftermath: aftermath && losses ? { ...aftermath, changes: [] } : aftermath,
    missing: lost.length > 0 ? t("SW.Card.missing", { names: listOf(lost) }) : "",
    tools: reveal ? null : gmToolsOf(card, view, state.picked, isLine),
    toolsOpen: state.toolsOpen,
  };
}
