import type { TestMessage } from "../../documents/message.ts";
import { listOf, locale, t } from "../../platform/i18n.ts";
import { cardOf, viewerOf } from "../../play/world/cards.ts";
import { characterAt } from "../../play/world/characters.ts";
import type { Card } from "../../rules/card.ts";
import { testView } from "../../rules/view.ts";
import { testCardView } from "../../view/card/test.ts";
import { aftermathOf } from "./aftermath.ts";
import { stateOf } from "./card-state.ts";
import { gmToolsOf } from "./gm-tools.ts";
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

/** Whether an open card has its verdict, and holds nothing up. */
const isDecided = ({ status, sides }: ReturnType<typeof testCardView>): boolean =>
  !status && sides.every(({ verdict }) => verdict);

/** Everything that a test's card shows this user. */
export function testCardContext(message: TestMessage) {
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
  const opened = state.opened || state.toolsOpen;
  const isFinished =
    !reveal && (card.settled || (isDecided(drawn) && !drawn.sides.some(({ moves }) => moves?.matters)));
  return {
    ...drawn,
    opened,
    canFold: isFinished,
    folded: isFinished && !opened,
    stake: stakeOf(card, view, reveal !== undefined),
    aftermath: reveal && !reveal.blow ? null : aftermathOf(message, card, view, reveal),
    missing: lost.length > 0 ? t("SW.Card.missing", { names: listOf(lost) }) : "",
    tools: reveal ? null : gmToolsOf(card, view, state.picked),
    toolsOpen: state.toolsOpen,
  };
}
