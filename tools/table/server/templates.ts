// Fetching and compiling each template afresh on every page is much of a browser test's time.
import { readdir, readFile } from "node:fs/promises";
import { join, sep } from "node:path";
import Handlebars from "handlebars";
import type { BuiltPackage } from "./package.ts";

async function scriptOf({ folder, manifest }: BuiltPackage): Promise<string> {
  const names = await readdir(join(folder, "templates"), { recursive: true });
  const entries = names
    .filter((name) => name.endsWith(".hbs"))
    .map(async (name) => {
      const path = `systems/${manifest.id}/templates/${name.replaceAll(sep, "/")}`;
      const compiled: unknown = Handlebars.precompile(await readFile(join(folder, "templates", name), "utf8"));
      return `${JSON.stringify(path)}: () => (${String(compiled)})`;
    });
  return `globalThis.compiledTemplates = {${(await Promise.all(entries)).join(",\n")}};`;
}

const scripts = new WeakMap<BuiltPackage, Promise<string>>();

/** A script with every template of a build that will not change, compiled once per process. */
export function compiledTemplates(built: BuiltPackage): Promise<string> {
  const script = scripts.get(built) ?? scriptOf(built);
  scripts.set(built, script);
  return script;
}
