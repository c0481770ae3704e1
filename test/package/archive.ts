// The zip that the last build made, unpacked.
import { existsSync, readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { inProject } from "../../tools/build/paths.ts";

const ARCHIVE = inProject("shattered-worlds.zip");
if (!existsSync(ARCHIVE)) throw new Error('These tests look at the build. Run "npm run build" first.');

export const files = unzipSync(readFileSync(ARCHIVE));
export const paths = Object.keys(files);
export const text = (path) => strFromU8(files[path]);
export const manifest = JSON.parse(text("system.json"));

export const endingIn = (ending) => paths.filter((path) => path.endsWith(ending));

/** The first group of every match. */
export const found = (within, pattern) => [...within.matchAll(pattern)].map(([, first]) => first);

/** What the scripts were built from, by their source maps. */
export const sources = endingIn(".map").flatMap((path) => {
  const map = JSON.parse(text(path));
  return map.sources.map((name, index) => ({ name, code: map.sourcesContent[index] }));
});
