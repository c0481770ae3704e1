import { isChatShowing, notifyAgain } from "../../platform/chat.ts";
import { locale, t } from "../../platform/i18n.ts";
import { isInAudience } from "../../platform/modes.ts";
import { groupVerdict, requestOf } from "../../play/world/answers.ts";
import { ofSide, type TestState } from "../../rules/test-state.ts";
import { testView } from "../../rules/view.ts";
import { trays, verdictOf } from "../../view/card/tray.ts";
import { renderTemplate } from "../shared/templates.ts";
import { worldChanged } from "../shared/watch.ts";
import { announce } from "./announce.ts";
import { CardElement, isOnScreen, redraw } from "./element.ts";
import { revealOf, startReveal } from "./reveal.ts";
import { typedCard } from "./types.ts";

export { regather } from "./element.ts";
export { preloadCards } from "./types.ts";

customElements.define(CardElement.tagName, CardElement);

export const cardElement = async (message: ChatMessage.Implementation): Promise<HTMLElement | null> =>
  typedCard(message) && CardElement.of(message);

export const cardText = (message: ChatMessage.Implementation): string | null => typedCard(message)?.summary() ?? null;

/** A `KaboomRoll` or `BestTwoRoll` that a macro sent to chat by itself. */
export function presentRoll(state: TestState | null): Promise<string> {
  if (!state) return renderTemplate("cards/roll", {});
  const view = testView(state, { isGM: true, inAudience: true });
  return renderTemplate("cards/roll", {
    tray: trays(locale, state, view)[0],
    verdict: verdictOf(locale, state, view, ofSide(view.sides, 0)),
  });
}

async function onNews(message: ChatMessage.Implementation, threwDice: boolean): Promise<void> {
  const card = typedCard(message);
  if (!card || !isInAudience(message, game.user)) return;
  if (message.is("test") && threwDice) {
    await startReveal(message, () => redraw(message));
    worldChanged();
  }
  const request = message.is("test") ? requestOf(message.system) : undefined;
  const verdict = request && groupVerdict(request);
  if (!revealOf(message)) announce(verdict ? `${card.summary()}\n${t(`SW.Group.${verdict}`)}` : card.summary());
}

export const onCardCreated = (message: ChatMessage.Implementation): Promise<void> =>
  onNews(message, message.rolls.length > 0);

export function onCardUpdated(message: ChatMessage.Implementation, changed: object): Promise<void> {
  const isEvent = "rolls" in changed || foundry.utils.getProperty(changed, "system.settled") === true;
  const isUnseen = !isChatShowing() && !isOnScreen(message);
  if (isEvent && isUnseen && typedCard(message) && isInAudience(message, game.user)) notifyAgain(message);
  const news = onNews(message, "rolls" in changed);
  // Foundry draws the message again, but knows nothing of its line in a group's card.
  if (message.is("test") && message.system.request) redraw(message);
  return news;
}
