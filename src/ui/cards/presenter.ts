import type { Presenter } from "../../documents/message.ts";
import { t } from "../../platform/i18n.ts";
import { isInAudience } from "../../platform/modes.ts";
import { ofSide, type TestState } from "../../rules/test-state.ts";
import { testView } from "../../rules/view.ts";
import { renderTemplate } from "../shared/templates.ts";
import { worldChanged } from "../shared/watch.ts";
import { announce } from "./announce.ts";
import { CardElement, redraw } from "./element.ts";
import { revealOf, startReveal } from "./reveal.ts";
import { cardSummary } from "./summary.ts";
import { trays, verdictOf } from "./tray.ts";

const isOurs = (message: ChatMessage.Implementation): boolean =>
  (message.is("test") && message.system.sides.length > 0) || message.is("request") || message.is("deed");

export const cardPresenter: Presenter = {
  element: async (message) => (isOurs(message) ? CardElement.of(message) : null),
  text(message) {
    if (!isOurs(message)) return null;
    return isInAudience(message, game.user) ? cardSummary(message) : t("SW.Card.unseen");
  },
};

/** A `KaboomRoll` or `BestTwoRoll` that a macro sent to chat by itself. */
export function presentRoll(state: TestState | null): Promise<string> {
  if (!state) return renderTemplate("cards/roll", {});
  const view = testView(state, { isGM: true, inAudience: true });
  return renderTemplate("cards/roll", {
    tray: trays(state, view)[0],
    verdict: verdictOf(state, view, ofSide(view.sides, 0)),
  });
}

async function onNews(message: ChatMessage.Implementation, threwDice: boolean): Promise<void> {
  if (!isOurs(message) || !isInAudience(message, game.user)) return;
  if (message.is("test") && threwDice) {
    await startReveal(message, () => redraw(message));
    worldChanged();
  }
  if (!revealOf(message)) announce(cardSummary(message));
}

export function registerCards(): void {
  customElements.define(CardElement.tagName, CardElement);
  Hooks.on("createChatMessage", (message) => void onNews(message, message.rolls.length > 0));
  Hooks.on("updateChatMessage", (message, changed) => void onNews(message, "rolls" in changed));
}
