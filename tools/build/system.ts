import { cp } from "node:fs/promises";
import { join } from "node:path";
import { buildIcons } from "./icons.ts";
import { buildLanguages } from "./language.ts";
import { buildMaps } from "./maps/index.ts";
import { buildOffline } from "./offline/index.ts";
import { buildPacks } from "./packs/index.ts";
import { inProject } from "./paths.ts";
import { buildScripts } from "./scripts.ts";
import { buildStyles } from "./styles.ts";

export interface Part {
  readonly name: string;
  /** The folders that it is made from. */
  readonly sources: readonly string[];
  readonly build: (out: string) => Promise<void>;
}

const copying = (name: string) => (out: string) => cp(inProject(name), join(out, name), { recursive: true });

export const PARTS: readonly Part[] = [
  { name: "scripts", sources: ["src"], build: buildScripts },
  { name: "styles", sources: ["styles", "assets"], build: buildStyles },
  { name: "templates", sources: ["templates"], build: copying("templates") },
  { name: "languages", sources: ["lang"], build: buildLanguages },
  { name: "icons", sources: ["assets"], build: buildIcons },
  {
    name: "art",
    sources: ["assets"],
    build: (out) => cp(inProject("assets/art"), join(out, "art"), { recursive: true }),
  },
  {
    name: "pictures",
    sources: ["packs"],
    build: (out) => cp(inProject("packs/books/pictures"), join(out, "pictures"), { recursive: true }),
  },
  { name: "maps", sources: ["assets"], build: buildMaps },
  { name: "packs", sources: ["packs", "assets"], build: buildPacks },
  { name: "offline", sources: ["src", "styles", "templates", "lang", "packs"], build: buildOffline },
];

/** Builds the folder that Foundry loads. */
export async function buildSystem(out: string): Promise<void> {
  for (const name of ["system.json", "LICENSE", "README.md"]) await copying(name)(out);
  await Promise.all(PARTS.map(({ build }) => build(out)));
}
