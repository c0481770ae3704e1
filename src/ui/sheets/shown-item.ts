import { MODELS } from "../../data/models.ts";
import { termsIn } from "../../rules/abilities.ts";
import { subtitleOf } from "./item-fields.ts";
import { itemSummary, skillNames } from "./item-summary.ts";

/** Null for a module's type of item, or data that is not ours. */
function itemOn({ system: { name, itemType, facts } }: ChatMessage.OfType<"item">): Item.Implementation | null {
  const isOurs = (type: string): type is keyof typeof MODELS.Item => Object.hasOwn(MODELS.Item, type);
  try {
    const system: unknown = JSON.parse(facts);
    if (!isOurs(itemType) || typeof system !== "object") return null;
    return new CONFIG.Item.documentClass({ name, type: itemType, system });
  } catch {
    return null;
  }
}

/** What the card of an item shows. */
export async function shownItem(message: ChatMessage.OfType<"item">) {
  const { name, img, description, ruleset } = message.system;
  const item = itemOn(message);
  const summary = item && !item.is("trait") && itemSummary(item, skillNames(null), ruleset);
  return {
    name,
    img,
    subtitle: item && (item.is("gear") ? summary : [subtitleOf(item), summary].filter(Boolean).join(" · ")),
    cost: item?.is("ability") && termsIn(ruleset, item.system).cost,
    html: await foundry.applications.ux.TextEditor.implementation.enrichHTML(description, { secrets: false }),
  };
}
