// What happens when an item from elsewhere, or a folder of them, is dropped on an actor.
import type { Character } from "../../documents/actor.ts";
import { listOf, t, tCount } from "../../platform/i18n.ts";
import { attempt, inform } from "../../platform/notify.ts";
import { seesWordsOnly } from "../../platform/settings.ts";
import { save } from "../../platform/socket.ts";
import { sendDeed } from "../../play/actions/deeds.ts";
import { sendGift } from "../../play/actions/gifts.ts";
import { giveItems } from "../../play/builder/gifts.ts";
import { nameOf } from "../../play/world/characters.ts";
import { giftsOf, isSameItem } from "../../play/world/item-copies.ts";
import { ADVANCE_COST } from "../../rules/upkeep.ts";
import { choose } from "../dialogs/choice.ts";

type Answer = "move" | "buy" | "learn" | "gift" | "giftAll";

/** The ways to come by an item other than as a gift, each with what is said of it. */
function offersFor(actor: Character, item: Item.Implementation): { id: Answer; text: string; label: string }[] {
  const { wealth, advances } = actor.system;
  const giver = item.actor;
  const offer = (id: "move" | "buy" | "learn", cost = 0) => {
    const values = { cost, wealth, name: nameOf(actor), giver: giver?.name ?? "" };
    const text = id === "learn" ? tCount("SW.Take.learn.text", cost, values) : t(`SW.Take.${id}.text`, values);
    return [{ id, text, label: t(`SW.Take.${id}.label`, values) }];
  };
  const kind = (["ability", "living"] as const).find((one) => item.is(one));
  if (kind) return advances < ADVANCE_COST[kind] ? [] : offer("learn", ADVANCE_COST[kind]);
  if (!item.is("gear")) return [];
  const { cost } = item.system;
  return [...(giver?.isOwner && !item.pack ? offer("move") : []), ...(cost > 0 ? offer("buy", cost) : [])];
}

/** Undefined when the question is closed without an answer. */
async function howToTake(actor: Character, item: Item.Implementation, isLast: boolean): Promise<Answer | undefined> {
  const offers = actor.pack ? [] : offersFor(actor, item);
  if (offers.length === 0) return "gift";
  const answers = [
    ...offers,
    { id: "gift" as const, label: t(offers[0]?.id === "move" ? "SW.Take.copy" : "SW.Take.gift") },
    ...(isLast ? [] : [{ id: "giftAll" as const, label: t("SW.Take.giftAll") }]),
  ];
  const text = offers.map((offer) => offer.text).join(" ");
  const answer = await choose({ title: "SW.Take.title", heading: item.name, img: item.img ?? "", text, answers });
  return answers.find(({ id }) => id === answer)?.id;
}

async function give(actor: Character, items: readonly Item.Implementation[]): Promise<Item.Implementation[]> {
  if (items.length === 0) return [];
  if (!actor.pack) return sendGift(actor, items);
  const id = foundry.utils.randomID();
  await giveItems(actor, items, { id, wordsOnly: seesWordsOnly(), write: save });
  return giftsOf(actor, id, items.length);
}

async function takeEach(actor: Character, items: readonly Item.Implementation[]): Promise<Item.Implementation[]> {
  const gifts: Item.Implementation[] = [];
  const repeats: string[] = [];
  let answer: Answer | undefined;
  for (const item of items) {
    if ([...actor.items, ...gifts].some((had) => isSameItem(had, item))) {
      repeats.push(item.name);
      continue;
    }
    if (answer !== "giftAll") answer = await howToTake(actor, item, item === items.at(-1));
    const way = answer;
    if (!way) break;
    if (way === "gift" || way === "giftAll") gifts.push(item);
    // One refused purchase does not stop the rest of a folder.
    else
      await attempt<unknown>(() =>
        way === "move" ? sendGift(actor, [item], item.actor) : sendDeed(way, [actor], { item: item.uuid }),
      );
  }
  if (repeats.length > 0) inform(t("SW.Take.alreadyHas", { name: nameOf(actor), items: listOf(repeats) }));
  return give(actor, gifts);
}

/** A folder's items, with those of its subfolders. In a compendium a folder lists only index entries. */
async function itemsIn(folder: Folder.Implementation): Promise<Item.Implementation[]> {
  const all = (folder.pack ? game.packs.get(folder.pack)?.folders : game.folders)?.contents ?? [];
  const within = (parent: Folder.Implementation): Folder.Implementation[] => [
    parent,
    ...all.filter((child) => child._source.folder === parent.id).flatMap(within),
  ];
  const entries = within(folder).flatMap(({ contents }): { uuid?: unknown }[] => contents);
  const documents: unknown[] = await Promise.all(entries.map(({ uuid }) => fromUuid(String(uuid))));
  return documents
    .filter((document) => document instanceof CONFIG.Item.documentClass)
    .sort((a, b) => a.name.localeCompare(b.name));
}

const lastDrop = new WeakMap<Character, Promise<unknown>>();

/** Gives the items that were gifts. An actor's drops are taken in turn, so that their questions come one at a time. */
export function takeItem(
  actor: Character,
  dropped: Item.Implementation | Folder.Implementation,
): Promise<Item.Implementation[]> {
  const run = async () => takeEach(actor, dropped instanceof Folder ? await itemsIn(dropped) : [dropped]);
  const taking = (lastDrop.get(actor) ?? Promise.resolve()).then(run, run);
  lastDrop.set(actor, taking);
  return taking;
}
