import { showItem } from "../play/actions/show-item.ts";
import { itemAt } from "../play/world/item-copies.ts";

/** Posts an item, given as a document or a UUID, to the chat. */
export const show = async (item: unknown, { mode }: { readonly mode?: string } = {}) =>
  showItem(await itemAt(item), mode);
