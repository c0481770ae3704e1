import { isCharacter } from "../../documents/actor.ts";
import { effectsOf } from "./effects.ts";
import { fieldsOf, subtitleOf } from "./item-fields.ts";

export { actOnEffect } from "./effects.ts";

/** All that an item's sheet shows besides its name and description. Much of it depends on the item's owner. */
export function itemView(item: Item.Implementation, editing: boolean): object {
  const subtitle = subtitleOf(item);
  if (!item.testUserPermission(game.user, "OBSERVER")) return { subtitle };
  return {
    subtitle,
    facts: fieldsOf(item).filter(({ shown }) => editing || shown),
    effects: (editing || item.effects.size > 0) && effectsOf(item, isCharacter(item.actor) ? item.actor : null),
  };
}
