import { PoolRoll } from "../../dice/pool-roll.ts";
import { ShatteredMessage } from "../../documents/message.ts";
import { attempt } from "../../platform/notify.ts";
import { loadPartials } from "../shared/templates.ts";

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
  Hooks.on("createChatMessage", (message) => void cards.then(({ onCardCreated }) => onCardCreated(message)));
  Hooks.on("deleteChatMessage", (message) => message.is("request") && loaded?.regather());
  Hooks.on(
    "updateChatMessage",
    (message, changed) => void cards.then(({ onCardUpdated }) => onCardUpdated(message, changed)),
  );
}
