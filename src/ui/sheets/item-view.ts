import { isCharacter } from "../../documents/actor.ts";
import { showItem } from "../../play/actions/show-item.ts";
import { once } from "../shared/busy.ts";
import { actOnEffect, effectsOf } from "./effects.ts";
import { requireConnected } from "./form.ts";
import { fieldsOf, subtitleOf } from "./item-fields.ts";

/** All that an item's sheet shows besides its name and description. Much of it depends on the item's owner. */
export function itemView(item: Item.Implementation, editing: boolean): object {
  const subtitle = subtitleOf(item);
  if (!item.testUserPermission(game.user, "OBSERVER")) return { subtitle };
  return {
    subtitle,
    canShow: true,
    facts: fieldsOf(item).filter(({ shown }) => editing || shown),
    effects: (editing || item.effects.size > 0) && effectsOf(item, isCharacter(item.actor) ? item.actor : null),
  };
}

/** Does what a button says, or a list from which something is picked. */
export async function runItemAction(
  sheet: { readonly document: Item.Implementation; readonly isEditable: boolean },
  control: HTMLElement,
  picked = "",
): Promise<void> {
  const item = sheet.document;
  const { action, pick, skill } = control.dataset;
  requireConnected();
  if (action === "show") return once(`${item.uuid}.show`, () => showItem(item));
  if (pick !== "addLimit" && action !== "removeLimit") return actOnEffect(sheet, control);
  if (!item.is("ability") || !sheet.isEditable) return;
  const skills = [...new Set([...item.system._source.skills, picked])].filter((key) => key && key !== skill);
  await item.update({ system: { skills } });
}
