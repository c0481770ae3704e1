import { isCharacter } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { warn } from "../../platform/notify.ts";
import { sendDeed } from "../../play/actions/deeds.ts";
import { requireOwned, userCharacter } from "../../play/world/characters.ts";
import { itemAt } from "../../play/world/item-copies.ts";
import { findOwned } from "../../play/world/owned-items.ts";
import { findCommon } from "../../play/world/skills.ts";
import { promptCasting, promptFight, promptShot, promptTest } from "../dialogs/prompts.ts";
import { openSheet } from "../shared/open-sheet.ts";

export interface UseOptions {
  /** What the item was called when the macro was made. */
  readonly name?: string;
  /** Skips the dialog. Holding Shift does the same. */
  readonly quick?: boolean;
}

/** The macro is one call into the API, so that a copy in an old world gets every later fix. */
export async function placeOnHotbar(uuid: string, slot: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) return warn(t("SW.Macro.forbidden"));
  const { name, img } = await itemAt(uuid);
  const command = `await game.system.api.macros.useItem(${JSON.stringify(uuid)}, { name: ${JSON.stringify(name)} });`;
  const macro =
    game.macros.find((one) => one.isAuthor && one.command === command) ??
    (await Macro.create({ name, img, command, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** An actor's item is used by that actor. One from the sidebar or a compendium stands for the user's hero's copy. */
async function rollItem(item: Item.Implementation, kind: "skill" | "spell", options: UseOptions): Promise<void> {
  const { name, quick = false } = options;
  const actor = item.actor && !item.pack ? requireOwned(item.actor) : userCharacter();
  // Renaming an item in the sidebar changes its key, while the copies keep the name that the macro was made with.
  const own: Item.Implementation | undefined = findOwned(actor, kind, item) ?? findOwned(actor, kind, name);
  if (own?.is("skill")) await promptTest(actor, own, quick);
  else if (own?.is("spell")) await promptCasting(actor, own, quick);
  else if (kind === "skill" && findCommon(actor, item.key))
    await promptTest(actor, { key: item.key, name: item.name, img: item.img }, quick);
  else warn(t(`SW.Mistake.${kind}.lacked`, { name: actor.name, value: item.name }));
}

export async function useHotbarItem(uuid: unknown, options: UseOptions): Promise<unknown> {
  const { name, quick = false } = options;
  const item = await itemAt(uuid).catch(() => null);
  if (!item) return warn(name ? t("SW.Macro.gone", { name }) : t("SW.Refusal.noSuchItem"));
  const kind = (["skill", "spell"] as const).find((one) => item.is(one));
  if (kind) return rollItem(item, kind, options);
  const actor = isCharacter(item.actor) && !item.pack ? item.actor : null;
  if (actor && item.is("ability") && item.system.effect === "recover")
    return sendDeed("recover", [requireOwned(actor)], { item: item.id ?? "" });
  if (!actor || !item.is("gear") || item.system.kind !== "weapon") return openSheet(item);
  if (!item.system.equipped) return warn(t("SW.Macro.unequipped", { name: item.name }));
  return item.system.ranged ? promptShot(requireOwned(actor), quick) : promptFight(requireOwned(actor), true);
}
