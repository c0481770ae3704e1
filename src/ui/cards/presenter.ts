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
import { showExtraDice } from "./extra-dice.ts";
import { holdAftermath, revealOf, startReveal } from "./reveal.ts";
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

interface News {
  readonly threwDice: boolean;
  /** Its consequences may have been worked out just now. */
  readonly tookEffect: boolean;
}

async function showDice(message: ChatMessage.Implementation, { threwDice, tookEffect }: News): Promise<void> {
  const showExtra = () => (tookEffect ? showExtraDice(message) : null);
  if (!message.is("test")) return void showExtra();
  const landing = threwDice ? null : showExtra();
  if (landing) await holdAftermath(message, () => redraw(message), landing);
  else if (threwDice) await startReveal(message, () => redraw(message), showExtra);
  if (landing || threwDice) worldChanged();
}

async function onNews(message: ChatMessage.Implementation, news: News): Promise<void> {
  const card = typedCard(message);
  if (!card || !isInAudience(message, game.user)) return;
  await showDice(message, news);
  const request = message.is("test") ? requestOf(message.system) : undefined;
  const verdict = request && groupVerdict(request);
  if (!revealOf(message)) announce(verdict ? `${card.summary()}\n${t(`SW.Group.${verdict}`)}` : card.summary());
}

export const onCardCreated = (message: ChatMessage.Implementation): Promise<void> =>
  onNews(message, { threwDice: message.rolls.length > 0, tookEffect: true });

export function onCardUpdated(message: ChatMessage.Implementation, changed: object): Promise<void> {
  const [threwDice, tookEffect] = ["rolls" in changed, foundry.utils.getProperty(changed, "system.settled") === true];
  const isUnseen = !isChatShowing() && !isOnScreen(message);
  if ((threwDice || tookEffect) && isUnseen && typedCard(message) && isInAudience(message, game.user))
    notifyAgain(message);
  const news = onNews(message, { threwDice, tookEffect });
  // Foundry draws the message again, but knows nothing of its line in a group's card.
  if (message.is("test") && message.system.request) redraw(message);
  return news;
}
