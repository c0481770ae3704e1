// The parts of a change that are other documents than the actor. Each can safely be done twice.
import type { Character } from "../../documents/actor.ts";
import { combatantsOf } from "../../documents/combatants.ts";
import { type Change, idInJson } from "../../rules/change.ts";
import { type Condition, CONDITION_RULES } from "../../rules/conditions.ts";
import { writeIfNeeded, write } from "./write.ts";

export async function setConditions(
  actor: Character,
  gains: readonly Condition[],
  sheds: readonly Condition[],
): Promise<void> {
  for (const status of [...gains, ...sheds]) {
    const active = gains.includes(status);
    const { overlay } = CONDITION_RULES[status];
    if (actor.has(status) !== active) await writeIfNeeded(() => actor.toggleStatusEffect(status, { active, overlay }));
  }
}

/** Takes an item's JSON, whose id tells whether it has been added already. */
export async function addItem(actor: Character, json: string): Promise<void> {
  const data = CONFIG.Item.documentClass.fromJSON(json).toObject();
  if (!actor.items.has(data._id ?? ""))
    await write(() => actor.createEmbeddedDocuments("Item", [data], { keepId: true }));
}

export async function removeItem(actor: Character, id: string): Promise<void> {
  const item = actor.items.get(id);
  if (item) await writeIfNeeded(() => item.delete());
}

async function setEffects(actor: Character, { lays, lifts }: Change): Promise<void> {
  const lifted = lifts.map(idInJson).filter((id) => actor.effects.has(id));
  if (lifted.length > 0) await write(() => actor.deleteEmbeddedDocuments("ActiveEffect", lifted));
  const laid = lays
    .filter((json) => !actor.effects.has(idInJson(json)))
    .map((json) => CONFIG.ActiveEffect.documentClass.fromJSON(json).toObject());
  if (laid.length > 0) await write(() => actor.createEmbeddedDocuments("ActiveEffect", laid, { keepId: true }));
}

export async function applyEmbeddedChanges(actor: Character, change: Change): Promise<void> {
  const { gains, sheds, defeated, level, progress, newItem, lostItem } = change;
  await setEffects(actor, change);
  await setConditions(actor, gains, sheds);
  for (const combatant of defeated === null ? [] : combatantsOf(actor)) {
    if (combatant.defeated !== defeated && combatant.isOwner) await writeIfNeeded(() => combatant.update({ defeated }));
  }
  if (newItem) await addItem(actor, newItem);
  await removeItem(actor, lostItem);
  const item = actor.items.get(change.item);
  if (item && level !== null) await writeIfNeeded(() => item.update({ system: { level } }));
  if (item && progress !== null) await writeIfNeeded(() => item.update({ system: { progress } }));
}
