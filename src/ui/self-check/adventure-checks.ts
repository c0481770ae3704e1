import { mapIn } from "../../platform/scene-map.ts";
import { adventureFor } from "../adventure/import.ts";
import { flagOf, prepareAdventure } from "../adventure/prepare.ts";
import { expectSame, required } from "./check.ts";
import type { Check } from "./fixtures.ts";

const wallsIn = (scene: object): unknown => foundry.utils.getProperty(scene, "walls.length");

export const ADVENTURE_CHECKS = {
  /** Imports one of the adventure's scenes, under another name and with nobody on it. */
  async adventureMap(make) {
    const adventure = await adventureFor("bestTwo");
    const { toCreate, toUpdate } = await adventure.prepareImport({});
    const source = required([...(toCreate.Scene ?? []), ...(toUpdate.Scene ?? [])].find(wallsIn), "Scene");
    prepareAdventure(adventure, {}, { Scene: [source] }, {});
    const apart = { ...make.named, folder: null, active: false, navigation: false, tokens: [], notes: [] };
    const stored = required(await Scene.create({ ...source, ...apart }), "Scene").toObject();
    const isServed = (await fetch(mapIn(stored), { method: "HEAD" })).ok;
    expectSame([mapIn(stored), wallsIn(stored), isServed], [flagOf(source, "map"), wallsIn(source), true]);
  },
} satisfies Record<string, Check>;
