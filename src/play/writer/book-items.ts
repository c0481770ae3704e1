// The item writes that a book's step comes to.
import type { Changes, Gear, Hero } from "../../book/play.ts";
import { learntLevel } from "../../book/story/hero.ts";
import type { Due } from "../../book/story/saved.ts";
import type { Character } from "../../documents/actor.ts";
import { iconPath } from "../../platform/system.ts";
import type { Ability } from "../../rules/abilities.ts";
import { EFFECT_RULES } from "../../rules/ability-effects.ts";
import { skillKey } from "../../rules/skill-key.ts";
import { fillsEmptySlot } from "../world/item-copies.ts";
import { findOwned } from "../world/owned-items.ts";
import { skillLabel } from "../world/skills.ts";

const withId = (data: object, id = ""): string => JSON.stringify({ ...data, _id: id || foundry.utils.randomID() });

/** An item that the book took, as it was. */
function returnedItem({ quantity, id, source }: Gear): string {
  const item = CONFIG.Item.documentClass.fromJSON(source);
  // In format 1 a book took a whole stack, and recorded no id or quantity of its own.
  if (id) item.updateSource({ system: { quantity } });
  return withId(item.toObject(), id);
}

/** Plate is put on even over other armour, since the story counts the best that is carried. */
function givenItem({ name, kind, weapon, quantity }: Gear, actor: Character): string {
  const img = iconPath(kind === "weapon" ? "crossed-swords" : "knapsack");
  const data = { type: "gear", name, img, system: { kind, quantity, ...(kind === "weapon" && { lethality: weapon }) } };
  const item = CONFIG.Item.documentClass.fromJSON(withId(data));
  const equipped = kind === "plate" || (item.is("gear") && fillsEmptySlot(item, actor));
  return withId({ ...data, system: { ...data.system, equipped } });
}

const abilityItem = ({ name, effect, cost, step = 1, skills }: Ability): string =>
  withId({
    type: "ability",
    name,
    img: iconPath(EFFECT_RULES[effect].glyph),
    system: { effect, cost, kaboomStep: step, skills, origin: "trained" },
  });

/** `after` is the hero with the changes made. */
export function dueFor(actor: Character, changes: Changes, after: Hero): Due {
  const skills = changes.levels.map(({ key }) => ({
    key,
    level: learntLevel(after, key),
    id: findOwned(actor, "skill", key)?.id,
  }));
  const lostAbilities = actor
    .owned("ability")
    .filter(({ name }) => changes.abilitiesLost.some((lost) => skillKey(lost.name) === skillKey(name)));
  return {
    gains: changes.conditionsGained,
    sheds: changes.conditionsLost,
    newItems: [
      ...changes.gearGained.map((gear) => (gear.source ? returnedItem(gear) : givenItem(gear, actor))),
      ...changes.abilitiesGained.map(abilityItem),
      ...skills
        .filter(({ id }) => !id)
        .map(({ key, level }) => withId({ type: "skill", name: skillLabel(key), system: { key, level } })),
    ],
    lostItems: [...changes.gearLost, ...lostAbilities].flatMap(({ id }) => id || []),
    changedItems: [
      ...changes.gearCounted.map(({ item: { id, quantity } }) => ({ id, value: quantity })),
      ...skills.flatMap(({ id, level }) => (id ? [{ id, value: level }] : [])),
    ],
  };
}
