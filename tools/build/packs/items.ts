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

function effectsOf(catalogue: Catalogue, itemId: string, source: Source): PackDocument[] {
  if (!source.has("adds")) return [];
  const effect = {
    _id: idOf(itemId, "effect"),
    name: source.text("name"),
    img: imageOf(catalogue, source),
    changes: changesOf(catalogue, source.child("adds")),
    transfer: true,
    disabled: false,
    _stats: statsOf(catalogue),
  };
  return [effect];
}

/** An actor's copy of an entry has an id of its own, and may have overrides in its source. */
export function itemDocument(catalogue: Catalogue, { id, slug, source }: Entry): PackDocument {
  source.allow("slug", "type", "name", "icon", "description", "system", "adds", "flags");
  const type = source.text("type");
  const written = source.child("system");
  const skills = [...written.texts("skills"), ...(written.has("skill") ? [written.text("skill")] : [])];
  for (const key of skills) entryAt(catalogue, `skills:${key}`, source);
  return {
    ...basics(catalogue, id, source),
    type,
    img: imageOf(catalogue, source),
    system: systemData(catalogue, "Item", source, KEYED_TYPES.includes(type) ? { key: slug } : {}),
    effects: effectsOf(catalogue, id, source),
  };
}
