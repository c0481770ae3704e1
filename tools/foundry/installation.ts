// Finds the parts of a licensed Foundry. The layout is after the Foundry CLI, commands/launch.mjs.
import { existsSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import * as v from "valibot";

export const Installation = v.object({
  /** The Node.js that this generation needs. */
  node: v.string(),
  entry: v.string(),
  licence: v.string(),
  generation: v.picklist([13, 14]),
  build: v.number(),
});
export type Installation = v.InferOutput<typeof Installation>;

const Package = v.object({
  main: v.optional(v.string(), "main.js"),
  release: v.object({ generation: v.number(), build: v.number() }),
});

/** The Node.js download, then the desktop ones. */
const APP_FOLDERS = [".", "resources/app", "Contents/Resources/app"];

function appIn(folder: string) {
  const file = join(folder, "package.json");
  if (!existsSync(file)) return [];
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), Package), readFileSync(file, "utf8"));
  return success && existsSync(join(folder, output.main))
    ? [{ entry: join(folder, output.main), ...output.release }]
    : [];
}

export function findInstallation(folder: string, licence: string, node: string): Installation {
  const [app] = APP_FOLDERS.flatMap((inner) => appIn(resolve(folder, inner)));
  if (!app)
    throw new Error(`There is no Foundry in ${folder}: it has no main.js with a package.json that names a release.`);
  const { generation } = app;
  if (generation !== 13 && generation !== 14)
    throw new Error(`That is Foundry ${generation}; the tests need 13 or 14.`);
  if (!statSync(licence, { throwIfNoEntry: false })?.isFile())
    throw new Error(`There is no licence file at ${licence}.`);
  return { ...app, generation, node, licence: resolve(licence) };
}

/** The one that `npm run test:foundry` has handed down to the tests, if any. */
export function chosenInstallation(): Installation | undefined {
  const chosen = process.env.SW_FOUNDRY;
  return chosen ? v.parse(Installation, JSON.parse(chosen)) : undefined;
}
