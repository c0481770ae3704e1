// What each button on an actor's sheet does. The name is its `data-action` attribute.
import { type Character, isCharacter, rulesOf } from "../../documents/actor.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { raiseSkill, sendDeed } from "../../play/actions/deeds.ts";
import { showItem } from "../../play/actions/show-item.ts";
import { requireOwned } from "../../play/world/characters.ts";
import { requireItem } from "../../play/world/owned-items.ts";
import { findCommon } from "../../play/world/skills.ts";
import { CONDITION_RULES, CONDITIONS } from "../../rules/conditions.ts";
import {
  promptCasting,
  promptFight,
  promptFlight,
  promptOpposed,
  promptShot,
  promptTest,
  promptTreatment,
} from "../dialogs/prompts.ts";
import { once } from "../shared/busy.ts";
import { builder, reader } from "../windows.ts";
import { actOnEffect } from "./effects.ts";
import { itemIdAt, requireConnected } from "./form.ts";
import { addBlankItem, addSkill, deleteItem } from "./item-lists.ts";

type ActorSheet = { readonly document: Actor.Implementation; readonly isEditable: boolean };

interface Click {
  readonly actor: Character;
  readonly target: HTMLElement;
  readonly itemId: string;
  readonly quick: boolean;
  /** What was picked, if the control is a list. */
  readonly picked: string;
}

const ACTIONS: Readonly<Record<string, (click: Click) => unknown>> = {
  test: ({ actor, itemId, quick }) => promptTest(actor, requireItem(actor, "skill", itemId), quick),
  oppose: ({ actor, itemId, quick }) => promptOpposed(actor, requireItem(actor, "skill", itemId), quick),
  cast: ({ actor, itemId, quick }) => promptCasting(actor, requireItem(actor, "spell", itemId), quick),
  fight: ({ actor }) => promptFight(actor, true),
  planFight: ({ actor }) => promptFight(actor, false),
  shoot: ({ actor, quick }) => promptShot(actor, quick),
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
  toggleCondition({ actor, target, picked }) {
    const condition = CONDITIONS.find((id) => id === (picked || target.dataset.condition));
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
  show: ({ actor, itemId }) => showItem(actor.items.get(itemId, { strict: true })),
  testUntrained({ actor, target, quick }) {
    const skill = findCommon(actor, target.dataset.skill);
    return skill && promptTest(actor, skill, quick);
  },
  addItem: ({ actor, target }) => addBlankItem(actor, target.dataset.type),
  addSkill: ({ actor, target }) => addSkill(actor, target.parentElement?.querySelector("input")),
  deleteItem: ({ actor, itemId }) => deleteItem(actor, itemId),
};

/** A GM may write up an actor in an unlocked compendium, though it cannot be played from there. */
function requireWritable({ document, isEditable }: ActorSheet): Character {
  return document.pack && isEditable && isCharacter(document) ? document : requireOwned(document);
}

/** Foundry checks no permission for an action, so each asks for an actor that this user owns. */
export async function runSheetAction(sheet: ActorSheet, event: Event, target: HTMLElement, picked = ""): Promise<void> {
  const name = target.dataset.action ?? target.dataset.pick ?? "";
  const action = ACTIONS[name];
  const itemId = itemIdAt(target);
  const { document } = sheet;
  if (name === "print" && isCharacter(document))
    return once("print", async () => (await import("./paper.ts")).printSheet(document));
  requireConnected();
  if (!action) return actOnEffect(sheet, target);
  // The second click of a double click comes after some actions are over.
  if ("detail" in event && Number(event.detail) > 1) return;
  const quick = "shiftKey" in event && event.shiftKey === true;
  await once(`${sheet.document.uuid}.${name}.${itemId}.${picked}`, () =>
    action({ actor: requireWritable(sheet), target, itemId, quick, picked }),
  );
}
