import { OWNERSHIP, ROLES, USER_IDS } from "../common/constants.ts";
import { WORLD_DOCUMENTS } from "../common/hierarchy.ts";
import { asData, deepClone, getProperty, type Data } from "../common/objects.ts";
import { randomID } from "../common/utils.ts";
import type { BuiltPackage } from "./package.ts";
import type { WorldStore } from "./store.ts";

const SAMPLES: { pack: string; ruleset?: string; type?: string; player?: string }[] = [
  { pack: "heroes", ruleset: "bestTwo", player: USER_IDS.player1 },
  { pack: "heroes", ruleset: "kaboom", player: USER_IDS.player2 },
  { pack: "gods" },
  { pack: "bestiary", ruleset: "bestTwo", type: "creature" },
  { pack: "bestiary", ruleset: "kaboom", type: "creature" },
];

function tokenFor(actor: Data): Data {
  const prototype = asData(actor.prototypeToken);
  const token = { name: actor.name, texture: { src: actor.img }, ...prototype };
  return { ...token, _id: randomID(), actorId: actor._id, actorLink: actor.type !== "creature" };
}

function addSamples(store: WorldStore, { packs }: BuiltPackage): void {
  for (const { pack, ruleset, type, player } of SAMPLES) {
    const entry = packs
      .get(pack)
      ?.documents.find(
        (actor) => (!ruleset || getProperty(actor, "system.ruleset") === ruleset) && (!type || actor.type === type),
      );
    if (!entry) continue;
    const ownership = { default: OWNERSHIP.NONE, ...(player && { [player]: OWNERSHIP.OWNER }) };
    const actor = { ...deepClone(entry), _id: randomID(), folder: null, ownership };
    store.list("Actor").push(actor);
    Object.assign(store.find("User", player) ?? {}, { character: actor._id });
  }
  store
    .list("Scene")
    .push({ _id: randomID(), name: "The table", active: true, tokens: store.list("Actor").map(tokenFor) });
}

/** Stores world settings, by their full keys, unless the world has them already. */
export function seedSettings(store: WorldStore, settings: Data): void {
  const stored = store.list("Setting");
  for (const [key, value] of Object.entries(settings)) {
    if (stored.some((setting) => setting.key === key)) continue;
    stored.push({ _id: randomID(), key, value: JSON.stringify(value), user: null });
    store.markChanged("Setting");
  }
}

/** Gives a new world its users and, if asked, a few actors from the built packs. */
export function seedWorld(store: WorldStore, built: BuiltPackage, withSamples: boolean): void {
  if (store.list("User").length) return;
  for (const [name, _id] of Object.entries(USER_IDS)) {
    store.list("User").push({ _id, name, role: name.startsWith("gm") ? ROLES.GAMEMASTER : ROLES.PLAYER });
  }
  if (withSamples) addSamples(store, built);
  for (const name of WORLD_DOCUMENTS) store.markChanged(name);
}
