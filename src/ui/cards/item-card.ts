import type { CardType } from "./card-type.ts";

export const ITEM_CARD: CardType<"item"> = {
  template: "cards/item",
  context: async (message) => (await import("../sheets/shown-item.ts")).shownItem(message),
  summary: ({ system: { name, description } }) => [
    name,
    new DOMParser().parseFromString(description, "text/html").body.textContent.trim(),
  ],
  clicks: {},
  isLive: () => false,
};
