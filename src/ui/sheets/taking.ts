// What happens when an item from elsewhere is dropped on an actor.
import type { Character } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { inform } from "../../platform/notify.ts";
import { seesWordsOnly } from "../../platform/settings.ts";
import { nameOf } from "../../play/characters.ts";
import { copyOf } from "../../play/taking-items.ts";
import { askDeed } from "../../play/upkeep.ts";
import { clamp } from "../../rules/numbers.ts";
import { ADVANCE_COST } from "../../rules/upkeep.ts";
import { choose } from "../dialogs/choice.ts";

const twinOf = (actor: Character, item: Item.Implementation) =>
  item.storedKey === null ? undefined : actor.items.find(({ type, key }) => type === item.type && key === item.key);

/** What the item could be paid with; null when there is nothing to ask. */
function priceOf(actor: Character, item: Item.Implementation) {
  if (item.is("gear") && item.system.cost > 0) {
    const amounts = { cost: item.system.cost, wealth: actor.system.wealth, name: nameOf(actor) };
    return { deed: "buy" as const, text: t("SW.Take.price", amounts), label: t("SW.Take.buy", amounts) };
  }
  const kind = (["ability", "living"] as const).find((one) => item.is(one));
  if (!kind || actor.system.advances < ADVANCE_COST[kind]) return null;
  const amounts = { cost: ADVANCE_COST[kind], name: nameOf(actor) };
  return { deed: "learn" as const, text: t("SW.Take.training", amounts), label: t("SW.Take.learn", amounts) };
}

function giftOf(actor: Character, item: Item.Implementation, sort: number) {
  const data = { ...copyOf(item), sort };
  if (!item.is("skill")) return data;
  // A player who sees only words must not be able to set a level, or learn one by copying it.
  const level = seesWordsOnly() ? actor.levelRange.min : clamp(item.system._source.level, actor.levelRange);
  return { ...data, system: { ...data.system, level } };
}

/** Gives an actor copies of items, asking about each that has a price. A skill or living is never doubled. */
export async function take(actor: Character, items: readonly Item.Implementation[]): Promise<Item.Implementation[]> {
  const gifts: Item.Implementation[] = [];
  for (const item of items) {
    const isRepeat = item.storedKey !== null && gifts.some(({ type, key }) => type === item.type && key === item.key);
    if (isRepeat || twinOf(actor, item)) {
      inform(t("SW.Refusal.alreadyHas", { name: item.name }));
      continue;
    }
    const price = priceOf(actor, item);
    const answers = [
      { id: "pay", label: price?.label ?? "" },
      { id: "gift", label: t("SW.Take.gift") },
    ];
    const answer = price
      ? await choose({ title: "SW.Take.title", heading: item.name, img: item.img ?? "", text: price.text, answers })
      : "gift";
    if (answer === "gift") gifts.push(item);
    else if (answer && price) await askDeed(price.deed, [actor], { item: item.uuid });
    else break;
  }
  if (gifts.length === 0) return [];
  const last = Math.max(0, ...actor.items.map(({ sort }) => sort));
  const data = gifts.map((item, index) => giftOf(actor, item, last + (index + 1) * CONST.SORT_INTEGER_DENSITY));
  return (await actor.createEmbeddedDocuments("Item", data)) ?? [];
}

/** A folder's items, with those of its subfolders. In a compendium a folder lists only index entries. */
export async function itemsIn(folder: Folder.Implementation): Promise<Item.Implementation[]> {
  const all = (folder.pack ? game.packs.get(folder.pack)?.folders : game.folders)?.contents ?? [];
  const within = (parent: Folder.Implementation): Folder.Implementation[] => [
    parent,
    ...all.filter((child) => child._source.folder === parent.id).flatMap(within),
  ];
  const entries = within(folder).flatMap(({ contents }): { uuid?: unknown }[] => contents);
  const documents: unknown[] = await Promise.all(entries.map(({ uuid }) => fromUuid(String(uuid))));
  return documents.filter((document) => document instanceof CONFIG.Item.documentClass);
}
