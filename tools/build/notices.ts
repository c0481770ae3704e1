import { readdir, readFile } from "node:fs/promises";
import * as v from "valibot";
import { inProject } from "./paths.ts";

const Package = v.object({ version: v.string(), dependencies: v.optional(v.record(v.string(), v.string()), {}) });

const readPackage = async (folder: string) =>
  v.parse(Package, JSON.parse(await readFile(inProject(folder, "package.json"), "utf8")));

/** The names of the packages that these modules come from, and of those that they may have bundled in turn. */
async function packagesOf(modules: readonly string[]): Promise<string[]> {
  const names = new Set(
    modules.flatMap((path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path.replaceAll("\\", "/"))?.[1] ?? []),
  );
  for (const name of names) {
    for (const dependency of Object.keys((await readPackage(`node_modules/${name}`)).dependencies))
      names.add(dependency);
  }
  return [...names].sort();
}

async function notice(name: string): Promise<string> {
  const folder = `node_modules/${name}`;
  const file = (await readdir(inProject(folder))).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} is bundled, but has no licence file to ship with it.`);
  const [{ version }, text] = await Promise.all([readPackage(folder), readFile(inProject(folder, file), "utf8")]);
  return `## ${name} ${version}\n\n${text.trim()}\n`;
}

/** The licence of every package that has code in a bundle, given the paths of the bundle's modules. */
export async function noticesFor(modules: readonly string[]): Promise<string> {
  const notices = await Promise.all((await packagesOf(modules)).map(notice));
  return ["# Third-party code\n", ...notices].join("\n");
}
