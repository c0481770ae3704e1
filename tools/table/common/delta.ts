// An unlinked token's actor is the base actor plus a delta. Source: types common/documents/actor-delta.
import { applyChanges } from "./changes.ts";
import { dataIn, deepClone, equals, type Data } from "./objects.ts";

const MERGED = ["name", "img", "system", "flags", "ownership"];
const LISTS = ["items", "effects"];

export function applyDelta(base: Data, delta: Data): Data {
  const actor = deepClone(base);
  for (const key of MERGED)
    if (delta[key] !== undefined && delta[key] !== null) applyChanges(actor, { [key]: delta[key] });
  for (const key of LISTS) {
    const entries = new Map(
      [...dataIn(actor[key]), ...dataIn(deepClone(delta[key]))].map((entry) => [entry._id, entry]),
    );
    actor[key] = [...entries.values()].filter((entry) => !entry._tombstone);
  }
  return actor;
}

/** A delta only adds to the base: a deletion removes the token's own value, and the base's shows again. */
export function deltaAfter(base: Data, old: Data, actor: Data, changes: Data): Data {
  const delta = deepClone(old);
  const own = Object.entries(changes).filter(([key]) => MERGED.includes(key.replace(/^==/, "")));
  applyChanges(delta, Object.fromEntries(own));
  for (const key of LISTS) {
    const inherited = new Map(dataIn(base[key]).map((entry) => [entry._id, entry]));
    const adopted = new Set(dataIn(old[key]).map((entry) => entry._id));
    const now = dataIn(actor[key]);
    const removed = [...inherited.keys()].filter((id) => !now.some((entry) => entry._id === id));
    delta[key] = [
      ...now.filter((entry) => adopted.has(entry._id) || !equals(entry, inherited.get(entry._id))),
      ...removed.map((_id) => ({ _id, _tombstone: true })),
    ];
  }
  return delta;
}
