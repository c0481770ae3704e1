import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { babeleFile } from "./build/babele.ts";
import { inProject, writeInto } from "./build/paths.ts";
import { loadPackage } from "./table/server/package.ts";

const [folder, ...extra] = process.argv.slice(2);
if (!folder || folder.startsWith("-") || extra.length > 0) {
  console.error("Usage: npm run babele -- FOLDER\nWrites a file for each compendium, to translate for Babele.");
  process.exit(2);
}

const { manifest, packs } = await loadPackage(inProject("dist"));
for (const { name, label, type } of manifest.packs ?? []) {
  // npm runs a script in the project's folder, and says where it was called from.
  const path = join(resolve(process.env.INIT_CWD ?? "", folder), `${manifest.id}.${name}.json`);
  const { documents = [], folders = [] } = packs.get(name) ?? {};
  const exists = existsSync(path);
  if (!exists) await writeInto(path, `${JSON.stringify(babeleFile(label, type, documents, folders), null, 2)}\n`);
  console.log(exists ? `Kept ${path}, which is there already.` : `Wrote ${path}`);
}
