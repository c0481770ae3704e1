import { readPacks } from "../../tools/build/packs/index.ts";

export const packs = await readPacks();

/** The documents of a pack, in the order of their sources. */
export const entries = (name) => packs.find((pack) => pack.name === name).documents;

export const owned = (actor, type) => actor.items.filter((item) => item.type === type);

export const following = (ruleset, actors) => actors.filter(({ system }) => system.ruleset === ruleset);
