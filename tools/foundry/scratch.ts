// A data folder with the built system and one new world. The world's layout is that which the DCC system's tests use.
import { cp, mkdir } from "node:fs/promises";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { readManifest } from "../build/manifest.ts";
import { writeInto } from "../build/paths.ts";
import { ROLES, USER_IDS } from "../table/common/constants.ts";
import type { Data } from "../table/common/objects.ts";
import { randomID } from "../table/common/utils.ts";
import type { Installation } from "./installation.ts";

export const WORLD = "scratch";

async function writeCollection(world: string, name: string, documents: (Data & { _id: string })[]): Promise<void> {
  await mkdir(join(world, "data"), { recursive: true });
  const database = new ClassicLevel<string, Data>(join(world, "data", name), { valueEncoding: "json" });
  await database.batch(documents.map((value) => ({ type: "put", key: `!${name}!${value._id}`, value })));
  await database.close();
}

/** `settings` are the world's, by their full keys. */
export async function fillScratch(folder: string, foundry: Installation, dist: string, settings: Data): Promise<void> {
  const { id: system, version: systemVersion } = await readManifest(dist);
  const coreVersion = `${foundry.generation}.${foundry.build}`;
  const world = join(folder, "Data/worlds", WORLD);
  const compatibility = { minimum: String(foundry.generation), verified: coreVersion };
  await writeInto(join(folder, "Config/options.json"), JSON.stringify({ upnp: false, telemetry: false }));
  await cp(foundry.licence, join(folder, "Config/license.json"), { dereference: true });
  await cp(dist, join(folder, "Data/systems", system), { recursive: true });
  await writeInto(
    join(world, "world.json"),
    JSON.stringify({ id: WORLD, title: "Scratch", system, systemVersion, coreVersion, compatibility }),
  );
  await writeCollection(
    world,
    "users",
    Object.entries(USER_IDS).map(([name, _id]) => {
      return { _id, name, password: "", role: name.startsWith("gm") ? ROLES.GAMEMASTER : ROLES.PLAYER };
    }),
  );
  await writeCollection(
    world,
    "settings",
    Object.entries(settings).map(([key, value]) => ({ _id: randomID(), key, value: JSON.stringify(value) })),
  );
}
