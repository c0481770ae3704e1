import { RULESET_IDS } from "../../rules/ruleset.ts";
import { described, oneOf, text } from "../fields.ts";

const itemCardSchema = () => ({
  ...described(),
  name: text(),
  img: text(),
  itemType: text(),
  /** Its owner's game, since an ability's terms differ between the two. */
  ruleset: oneOf(RULESET_IDS, "bestTwo"),
  /** The item's other `system` data as JSON, from which each reader's client words what it does. */
  facts: text(),
});

/** An item as it was when someone showed it. */
export class ItemCardData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof itemCardSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema = itemCardSchema;
}
