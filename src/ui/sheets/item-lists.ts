// Adding to, reordering and deleting from the lists on an actor's sheet.
import { MODELS } from "../../data/models.ts";
import { type Character, rulesOf } from "../../documents/actor.ts";
import type { ItemKind } from "../../documents/item.ts";
import { t } from "../../platform/i18n.ts";
import { seesWordsOnly } from "../../platform/settings.ts";
import { save } from "../../platform/socket.ts";
import { giveItems } from "../../play/builder/gifts.ts";
import { compendiumItems } from "../../play/builder/hero-offers.ts";
import { copyOf, isSameItem, sortAfter } from "../../play/world/item-copies.ts";
import { Refusal } from "../../rules/refusal.ts";
import { choose } from "../dialogs/choice.ts";
import { openSheet } from "../shared/open-sheet.ts";
import { requireConnected } from "./form.ts";

const isItemKind = (kind: string | undefined): kind is ItemKind => kind !== undefined && kind in MODELS.Item;

export async function addBlankItem(actor: Character, type: string | undefined): Promise<void> {
  if (!isItemKind(type)) return;
  const system = type === "spell" ? { kind: rulesOf(actor).magic } : {};
  const item = await Item.create(
    { type, name: t(`TYPES.Item.${type}`), sort: sortAfter(actor.items.contents), system },
    { parent: actor },
  );
  await openSheet(item);
}

/** Adds the skill that is typed in a field, at level 1: the world's or a compendium's of that name, or else a new one. */
export async function addSkill(actor: Character, field: HTMLInputElement | null | undefined): Promise<void> {
  const name = field?.value.trim();
  if (!field || !name) throw new Refusal("badName");
  const blank = new CONFIG.Item.documentClass({ type: "skill", name });
  if (actor.items.some((had) => isSameItem(had, blank))) throw new Refusal("alreadyHas", { name });
  field.value = "";
  const known = [...game.items.filter(({ visible }) => visible), ...(await compendiumItems(["skill"]))];
  const found = known.find((item) => isSameItem(item, blank));
  const data = found ? { ...found.toObject(), system: { ...copyOf(found).system, level: 1, divine: false } } : null;
  const skill = new CONFIG.Item.documentClass(
    data ?? { type: "skill", name, system: { key: blank.keyFor(name, actor) } },
  );
  await giveItems(actor, [skill], { id: foundry.utils.randomID(), wordsOnly: seesWordsOnly(), write: save });
}

export async function deleteItem(actor: Character, id: string): Promise<void> {
  const item = actor.items.get(id);
  if (!item) return;
  const answers = [
    { id: "keep", label: t("SW.Delete.keep") },
    { id: "delete", label: t("SW.Delete.delete") },
  ];
  const question = {
    title: "SW.Delete.title",
    heading: item.name,
    img: item.img ?? "",
    text: t("SW.Delete.text"),
    answers,
  };
  if ((await choose(question)) === "delete") await item.delete();
}

/** Moves an item one place up or down its list. The whole list is numbered again, since items may share a `sort`. */
export async function moveRow(actor: Actor.Implementation, id: string, by: 1 | -1): Promise<void> {
  const type = String(actor.items.get(id)?.type);
  if (!actor.isOwner || !isItemKind(type)) return;
  requireConnected();
  const ids = actor.owned(type).map((item) => item.id);
  const [from, to] = [ids.indexOf(id), ids.indexOf(id) + by];
  if (to < 0 || to >= ids.length) return;
  const order = ids.toSpliced(from, 1).toSpliced(to, 0, id);
  await actor.updateEmbeddedDocuments(
    "Item",
    order.map((_id, index) => ({ _id, sort: sortAfter([], index) })),
  );
}
