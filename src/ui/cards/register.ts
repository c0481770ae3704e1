import { PoolRoll } from "../../dice/pool-roll.ts";
import { ShatteredMessage } from "../../documents/message.ts";
import { locale } from "../../platform/i18n.ts";
import { attempt } from "../../platform/notify.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { labRollText } from "../../view/card/lab-roll.ts";
import { loadPartials } from "../shared/templates.ts";

function translateLabRoll(message: ChatMessage.Implementation, html: HTMLElement): void {
  const [roll, flavor] = [message.getFlag(SYSTEM_ID, "labRoll"), html.querySelector(".flavor-text")];
  if (roll && flavor && message.isContentVisible) flavor.textContent = labRollText(locale, roll);
}

/** The code that draws cards is fetched beside their templates, while Foundry loads the world. */
export function registerCards(): void {
  let loaded: typeof import("./presenter.ts") | undefined;
  const cards = import("./presenter.ts").then((module) => (loaded = module));
  void attempt(() => Promise.all([loadPartials(), cards.then(({ preloadCards }) => preloadCards())]));

  ShatteredMessage.presenter = {
    element: async (message) => (await cards).cardElement(message),
    text: (message) => loaded?.cardText(message) ?? null,
  };
  PoolRoll.presenter = async (state) => (await cards).presentRoll(state);
  Hooks.on("renderChatMessageHTML", translateLabRoll);
  Hooks.on("createChatMessage", (message) => void cards.then(({ onCardCreated }) => onCardCreated(message)));
  Hooks.on("deleteChatMessage", (message) => message.is("request") && loaded?.regather());
  Hooks.on(
    "updateChatMessage",
    (message, changed) => void cards.then(({ onCardUpdated }) => onCardUpdated(message, changed)),
  );
}
