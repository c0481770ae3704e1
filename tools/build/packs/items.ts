import { CONDITIONS } from "../../../src/rules/conditions.ts";
import { type Catalogue, type Entry, entryAt, imageOf } from "./catalogue.ts";
import { basics, type PackDocument, statsOf } from "./document.ts";
import { idOf } from "./ids.ts";
import type { Source } from "./source.ts";
import { systemData } from "./system-data.ts";

const KEYED_TYPES = ["skill", "living"];
const ADD_MODE = 2;
const SKILL_TARGET = "system.skills.";
const OTHER_TARGETS = ["system.poolBonus", "system.endurance.max", "system.will.max"];

/** In the shape of generation 13, which 14 migrates. */
function changesOf(catalogue: Catalogue, adds: Source): object[] {
  return Object.entries(adds.data).map(([key, amount]) => {
    if (key.startsWith(SKILL_TARGET)) entryAt(catalogue, `skills:${key.slice(SKILL_TARGET.length)}`, adds);
    else if (!OTHER_TARGETS.includes(key)) adds.fail(`an effect cannot change ${key}`);
    if (!Number.isInteger(amount)) adds.fail(`${key} needs a whole number`);
    return { key, mode: ADD_MODE, value: String(amount), priority: null };
  });
}

function conditionsOf(source: Source): string[] {
  const stray = source.texts("conditions").find((name) => !CONDITIONS.some((condition) => condition === name));
  return stray === undefined ? source.texts("conditions") : source.fail(`there is no condition "${stray}"`);
}

/** What an item `adds` works on whoever has it. What a spell `lays`, with its `conditions`, goes to its targets. */
function effectsOf(catalogue: Catalogue, itemId: string, source: Source): PackDocument[] {
  const effect = (key: "adds" | "lays") => ({
    _id: idOf(itemId, key === "adds" ? "effect" : key),
    name: source.text("name"),
    img: imageOf(catalogue, source),
    changes: changesOf(catalogue, source.child(key)),
    transfer: key === "adds",
    disabled: false,
    _stats: statsOf(catalogue),
  });
  const lays = source.has("lays") || source.has("conditions");
  if (lays && !source.child("system").has("duration")) source.fail("a spell that lays an effect needs a duration");
  return [
    ...(source.has("adds") ? [effect("adds")] : []),
    ...(lays ? [{ ...effect("lays"), statuses: conditionsOf(source) }] : []),
  ];
}

/** An actor's copy of an entry has an id of its own, and may have overrides in its source. */
export function itemDocument(catalogue: Catalogue, { id, slug, source }: Entry): PackDocument {
  source.allow("slug", "type", "name", "icon", "description", "system", "adds", "lays", "conditions", "flags");
  const type = source.text("type");
  const written = source.child("system");
  const named = ["skill", "resist"].filter((key) => written.has(key)).map((key) => written.text(key));
  const skills = [...written.texts("skills"), ...named];
  for (const key of skills) entryAt(catalogue, `skills:${key}`, source);
  return {
    ...basics(catalogue, id, source),
    type,
    img: imageOf(catalogue, source),
    system: systemData(catalogue, "Item", source, KEYED_TYPES.includes(type) ? { key: slug } : {}),
    effects: effectsOf(catalogue, id, source),
  };
}
