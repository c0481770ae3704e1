// What each button on an actor's sheet does. The name is its `data-action` attribute.
import { MODELS } from "../../data/models.ts";
import { type Character, isCharacter, rulesOf } from "../../documents/actor.ts";
import type { ItemKind } from "../../documents/item.ts";
import { t } from "../../platform/i18n.ts";
import { seesWordsOnly } from "../../platform/settings.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { raiseSkill, sendDeed } from "../../play/actions/deeds.ts";
import { requireOwned } from "../../play/world/characters.ts";
import { sortAfter } from "../../play/world/item-copies.ts";
import { findOwned, requireItem } from "../../play/world/skills.ts";
import { CONDITION_RULES, CONDITIONS } from "../../rules/conditions.ts";
import { Refusal } from "../../rules/refusal.ts";
import { choose } from "../dialogs/choice.ts";
import {
  promptCasting,
  promptFight,
  promptFlight,
  promptOpposed,
  promptTest,
  promptTreatment,
} from "../dialogs/prompts.ts";
import { onClick } from "../shared/busy.ts";
import { openSheet } from "../shared/open-sheet.ts";
import { builder, reader } from "../windows.ts";
import { actOnEffect } from "./effects.ts";
import { itemIdAt } from "./form.ts";

type ActorSheet = { readonly document: Actor.Implementation; readonly isEditable: boolean };

interface Click {
  readonly actor: Character;
  readonly target: HTMLElement;
  readonly itemId: string;
  readonly quick: boolean;
}

const isItemKind = (kind: string | undefined): kind is ItemKind => kind !== undefined && kind in MODELS.Item;

async function addItem({ actor, target }: Click): Promise<void> {
  const { type } = target.dataset;
  if (!isItemKind(type)) return;
  const system = type === "spell" ? { kind: rulesOf(actor).magic } : {};
  const item = await Item.create(
    { type, name: t(`TYPES.Item.${type}`), sort: sortAfter(actor.items.contents), system },
    { parent: actor },
  );
  await openSheet(item);
}

async function addSkill({ actor, target }: Click): Promise<void> {
  const field = target.parentElement?.querySelector("input");
  const name = field?.value.trim();
  if (!field || !name) throw new Refusal("badName");
  if (findOwned(actor, "skill", name)) throw new Refusal("alreadyHas", { name });
  field.value = "";
  const system = seesWordsOnly() ? { level: actor.levelRange.min } : {};
  await Item.create({ type: "skill", name, sort: sortAfter(actor.items.contents), system }, { parent: actor });
}

async function deleteItem({ actor, itemId }: Click): Promise<void> {
  const item = actor.items.get(itemId);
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

const ACTIONS: Readonly<Record<string, (click: Click) => unknown>> = {
  test: ({ actor, itemId, quick }) => promptTest(actor, requireItem(actor, "skill", itemId), quick),
  oppose: ({ actor, itemId, quick }) => promptOpposed(actor, requireItem(actor, "skill", itemId), quick),
  cast: ({ actor, itemId, quick }) => promptCasting(actor, requireItem(actor, "spell", itemId), quick),
  fight: ({ actor }) => promptFight(actor, true),
  planFight: ({ actor }) => promptFight(actor, false),
  flee: ({ actor, quick }) => promptFlight(actor, quick),
  treat: ({ actor, quick }) => promptTreatment(actor, quick),
  yield: ({ actor }) => sendDeed("yield", [actor]),
  rest: ({ actor }) => sendDeed("rest", [actor]),
  recover: ({ actor, itemId }) => sendDeed("recover", [actor], { item: itemId }),
  raise: ({ actor, itemId }) => raiseSkill(actor, itemId),
  setTrack({ actor, target: { dataset } }) {
    const reserve = { value: Number(dataset.to) };
    return actor.update({ system: dataset.track === "will" ? { will: reserve } : { endurance: reserve } });
  },
  toggleCondition({ actor, target }) {
    const condition = CONDITIONS.find((id) => id === target.dataset.condition);
    return condition && actor.toggleStatusEffect(condition, { overlay: CONDITION_RULES[condition].overlay });
  },
  equip({ actor, itemId }) {
    const gear = requireItem(actor, "gear", itemId);
    return gear.update({ system: { equipped: !gear.system.equipped } });
  },
  build: ({ actor }) => builder(actor),
  read: ({ actor }) => reader(undefined, actor),
  browse({ actor, target: { dataset } }) {
    const pack = dataset.pack === "magic" ? `${rulesOf(actor).magic}s` : dataset.pack;
    game.packs.get(`${SYSTEM_ID}.${pack}`)?.render(true);
  },
  addItem,
  addSkill,
  deleteItem,
};

/** A GM may write up an actor in an unlocked compendium, though it cannot be played from there. */
function requireWritable({ document, isEditable }: ActorSheet): Character {
  return document.pack && isEditable && isCharacter(document) ? document : requireOwned(document);
}

/** Foundry checks no permission for an action, so each asks for an actor that this user owns. */
export async function runSheetAction(sheet: ActorSheet, event: MouseEvent, target: HTMLElement): Promise<void> {
  const { action: name = "" } = target.dataset;
  const action = ACTIONS[name];
  const itemId = itemIdAt(target);
  if (!action) return actOnEffect(sheet, target);
  await onClick(event, `${sheet.document.uuid}.${name}.${itemId}`, () =>
    action({ actor: requireWritable(sheet), target, itemId, quick: event.shiftKey }),
  );
}
