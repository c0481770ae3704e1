// Reads the built system. The pack layout is that of the Foundry CLI, lib/package.mjs.
import { existsSync } from "node:fs";
import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { BUILDS } from "../common/constants.ts";
import { COLLECTIONS, embeddedIn, walkSource, type DocumentName } from "../common/hierarchy.ts";
import { asData, asText, getProperty, isData, textsIn, type Data } from "../common/objects.ts";
import type { Manifest, PackManifest } from "../common/protocol.ts";
import { isValidId, utils } from "../common/utils.ts";

export interface Pack {
  documents: Data[];
  folders: Data[];
}

export interface BuiltPackage {
  folder: string;
  manifest: Manifest;
  packs: Map<string, Pack>;
  problems: string[];
}

/** Opening a LevelDB locks and rewrites it, so this reads a copy. */
async function readEntries(folder: string): Promise<Map<string, Data>> {
  const copy = await mkdtemp(join(tmpdir(), "table-pack-"));
  await cp(folder, copy, { recursive: true });
  const database = new ClassicLevel<string, Data>(copy, { valueEncoding: "json" });
  try {
    return new Map(await database.iterator().all());
  } finally {
    await database.close();
    await rm(copy, { recursive: true, force: true });
  }
}

function assemble(entries: Map<string, Data>, name: DocumentName, level: string, id: string): Data {
  const source = entries.get(`!${level}!${id}`);
  if (!source) throw new Error(`the entry !${level}!${id} is missing`);
  for (const child of embeddedIn(name)) {
    const field = COLLECTIONS[child];
    source[field] = textsIn(source[field]).map((inner) =>
      assemble(entries, child, `${level}.${field}`, `${id}.${inner}`),
    );
  }
  return source;
}

function entryProblems(type: DocumentName, document: Data): string[] {
  const problems: string[] = [];
  walkSource(type, document, (name, source) => {
    const version = asText(getProperty(source, "_stats.coreVersion"));
    const report = (text: string) => problems.push(`${name} "${asText(source.name)}" ${text}`);
    if (!isValidId(source._id)) report("has an id that is not 16 letters or digits");
    if (utils.isNewerVersion(version, `13.${BUILDS[13]}`))
      report(`has the coreVersion ${version}, too new for Foundry 13`);
    // The server cannot fill this in, and reports the macro as invalid: xdy/xdy-pf2e-workbench#1628.
    if (name === "Macro" && !isValidId(source.author)) report("has no author");
    if (name === "TableResult" && ["text", "documentId", "documentCollection"].some((key) => key in source)) {
      report("has the fields of an older table result");
    }
  });
  return problems;
}

async function readPack(root: string, pack: PackManifest): Promise<Pack> {
  const entries = await readEntries(join(root, pack.path ?? `packs/${pack.name}`));
  const idsAt = (level: string) =>
    [...entries.keys()].filter((key) => key.startsWith(`!${level}!`)).map((key) => key.slice(level.length + 2));
  const level = COLLECTIONS[pack.type];
  return {
    documents: idsAt(level).map((id) => assemble(entries, pack.type, level, id)),
    folders: idsAt("folders").map((id) => assemble(entries, "Folder", "folders", id)),
  };
}

function packProblems(pack: PackManifest, { documents }: Pack): string[] {
  const problems = documents.flatMap((document) => entryProblems(pack.type, document));
  if (!documents.length) problems.push("it is empty (a source with no _key is skipped silently)");
  if (["Actor", "Adventure", "Item"].includes(pack.type) && !pack.system)
    problems.push("the manifest must give it a system");
  return problems;
}

function isManifest(value: unknown): value is Manifest {
  return isData(value) && ["id", "title", "version"].every((key) => asText(value[key]));
}

async function readPackage(folder: string): Promise<BuiltPackage> {
  const path = join(folder, "system.json");
  if (!existsSync(path)) throw new Error(`There is no built system in ${folder}. Run "npm run build" first.`);
  const manifest: unknown = JSON.parse(await readFile(path, "utf8"));
  if (!isManifest(manifest)) throw new Error(`${path} needs an id, a title and a version.`);
  const problems: string[] = [];
  if (existsSync(join(folder, "template.json")))
    problems.push("The package ships template.json, which Foundry 14 deprecates.");
  for (const [name, types] of Object.entries(manifest.documentTypes ?? {})) {
    if ("base" in asData(types)) problems.push(`The manifest declares the reserved ${name} type "base".`);
  }
  const packs = new Map<string, Pack>();
  for (const declared of manifest.packs ?? []) {
    try {
      const pack = await readPack(folder, declared);
      packs.set(declared.name, pack);
      problems.push(...packProblems(declared, pack).map((text) => `Pack "${declared.name}": ${text}.`));
    } catch (error) {
      problems.push(`Pack "${declared.name}" cannot be read: ${String(error)}`);
    }
  }
  return { folder, manifest, packs, problems };
}

const loaded = new Map<string, Promise<BuiltPackage>>();

/** Reads each folder once per process. */
export function loadPackage(folder: string): Promise<BuiltPackage> {
  const built = loaded.get(folder) ?? readPackage(folder);
  loaded.set(folder, built);
  return built;
}
