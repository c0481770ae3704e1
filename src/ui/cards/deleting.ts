// Deleting an open card cancels it. The ledger returns its will; this asks first, and says what was cancelled.
import type { TestMessage } from "../../documents/message.ts";
import { listOf, locale, t, tCount } from "../../platform/i18n.ts";
import { attempt, inform } from "../../platform/notify.ts";
import { iconPath } from "../../platform/system.ts";
import { isClosed } from "../../play/world/cards.ts";
import { titleOf } from "../../view/card/test.ts";
import { isElement } from "../shared/dom.ts";

const DELETE_CONTROLS = ".message-delete, [data-action=deleteMessage], #context-menu";

let isByHand = false;
const confirmed = new WeakSet<ChatMessage.Implementation>();
let cancelled: string[] = [];

const hasStake = (message: TestMessage): boolean => message.system.stake.kind !== "none";

const isOpenTest = (message: ChatMessage.Implementation): message is TestMessage =>
  message.is("test") && message.system.sides.length > 0 && !isClosed(message);

const labelOf = ({ system: { card } }: TestMessage): string =>
  t("SW.Deleting.label", { card: titleOf(locale, card), names: listOf(card.sides.map(({ name }) => name)) });

async function askFirst(message: TestMessage): Promise<void> {
  const { choose } = await import("../dialogs/choice.ts");
  const answer = await choose({
    title: "SW.Deleting.title",
    heading: labelOf(message),
    img: message.system.sides[0]?.img || iconPath("cowled"),
    text: t("SW.Deleting.question"),
    answers: [
      { id: "keep", label: t("SW.Deleting.keep") },
      { id: "delete", label: t("SW.Deleting.delete") },
    ],
  });
  if (answer !== "delete" || !game.messages.has(message.id ?? "")) return;
  confirmed.add(message);
  await message.delete();
}

/** Clearing the log deletes many cards at once, and gets one notice. */
function report(): void {
  inform(tCount("SW.Deleting.cancelled", cancelled.length, { cards: listOf(cancelled) }));
  cancelled = [];
}

export function registerDeleting(): void {
  // A script that deletes a card must not be held up by a question.
  const noteClick = ({ target }: Event) => {
    isByHand = isElement(target) && target.closest(DELETE_CONTROLS) !== null;
    if (isByHand) setTimeout(() => (isByHand = false));
  };
  document.addEventListener("click", noteClick, { capture: true });

  Hooks.on("preDeleteChatMessage", (message) => {
    if (!isByHand || confirmed.has(message) || !isOpenTest(message) || !hasStake(message)) return true;
    void attempt(() => askFirst(message));
    return false;
  });

  Hooks.on("deleteChatMessage", (message, _options, userId) => {
    if (userId !== game.user.id || !isOpenTest(message)) return;
    if (!hasStake(message) && message.system.owed.every(({ will }) => will === 0)) return;
    if (cancelled.push(labelOf(message)) === 1) setTimeout(report);
  });
}
