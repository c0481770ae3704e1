import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { parse } from "yaml";
import { readIcons } from "../icons.ts";
import { loadModels, type Models } from "../models.ts";
import { idOf, isSlug } from "./ids.ts";
import { merged, Source } from "./source.ts";

export interface Entry {
  readonly pack: Pack;
  readonly slug: string;
  readonly id: string;
  readonly uuid: string;
  readonly folder: string | null;
  readonly source: Source;
}

export interface Pack {
  readonly name: string;
  readonly type: string;
  readonly entries: Entry[];
}

/** Every source, read but not yet turned into documents, and what is needed to check them. */
export interface Catalogue {
  readonly root: string;
  readonly system: string;
  readonly version: string;
  /** The oldest Foundry that the manifest allows: a newer stamp would fail to migrate there. */
  readonly coreVersion: string;
  readonly packs: readonly Pack[];
  readonly icons: ReadonlySet<string>;
  readonly models: Models;
}

async function readYaml(root: string, path: string): Promise<Source> {
  const text = await readFile(join(root, path), "utf8");
  try {
    return new Source(path, parse(text));
  } catch (cause) {
    throw new Error(`${path} cannot be read: ${String(cause)}`, { cause });
  }
}

/** A Markdown file in a pack's folder is a gamebook, and its name is its slug. */
const bookFile = (path: string): Source => new Source(path, { entries: [{ slug: basename(path, ".md"), book: path }] });

function addEntries(system: string, pack: Pack, file: Source): void {
  file.allow("folder", "defaults", "entries");
  const folder = file.has("folder") ? file.text("folder") : null;
  for (const written of file.children("entries")) {
    const slug = written.text("slug");
    if (!isSlug(slug)) written.fail(`the slug "${slug}" must be lower-case words joined by hyphens`);
    const id = idOf(pack.name, slug);
    const twin = pack.entries.find((entry) => entry.id === id);
    if (twin) written.fail(`the slug "${slug}" gives the same id as ${twin.source.where}`);
    const source = new Source(`${file.where}, ${slug}`, merged(file.child("defaults").data, written.data));
    pack.entries.push({ pack, slug, id, uuid: `Compendium.${system}.${pack.name}.${pack.type}.${id}`, folder, source });
  }
}

async function readPack(root: string, system: string, declared: Source): Promise<Pack> {
  const pack: Pack = { name: declared.text("name"), type: declared.text("type"), entries: [] };
  const folder = `packs/${pack.name}`;
  if (declared.text("path") !== folder) declared.fail(`the path must be ${folder}`);
  if (declared.text("system") !== system) declared.fail(`the system must be ${system}`);
  for (const file of (await readdir(join(root, folder))).sort()) {
    const path = `${folder}/${file}`;
    if (file.endsWith(".yml")) addEntries(system, pack, await readYaml(root, path));
    else if (file.endsWith(".md")) addEntries(system, pack, bookFile(path));
    else if (!file.startsWith(".")) declared.fail(`${path} would be skipped, since it is neither .yml nor .md`);
  }
  return pack.entries.length > 0 ? pack : declared.fail(`${folder} has no entries`);
}

/** Reads the packs that the manifest in `root` declares. */
export async function readCatalogue(root: string): Promise<Catalogue> {
  const manifest = await readYaml(root, "system.json");
  const system = manifest.text("id");
  const packs = await Promise.all(manifest.children("packs").map((declared) => readPack(root, system, declared)));
  for (const found of await readdir(join(root, "packs"), { withFileTypes: true })) {
    const isDeclared = packs.some(({ name }) => name === found.name);
    if (found.isDirectory() && !isDeclared) manifest.fail(`packs/${found.name} is not declared`);
  }
  const tiles = (await readIcons()).filter(({ group }) => group !== "glyph");
  return {
    root,
    system,
    version: manifest.text("version"),
    coreVersion: manifest.child("compatibility").text("minimum"),
    packs,
    icons: new Set(tiles.map(({ name }) => name)),
    models: await loadModels(),
  };
}

/** The entry that `reference`, written `pack:slug`, names. */
export function entryAt({ packs }: Catalogue, reference: string, from: Source): Entry {
  const found = packs.flatMap(({ entries }) => entries).find(({ pack, slug }) => `${pack.name}:${slug}` === reference);
  return found ?? from.fail(`dead link: there is no entry "${reference}"`);
}

export function imageOf({ icons, system }: Catalogue, source: Source): string {
  const icon = source.text("icon");
  if (!icons.has(icon)) source.fail(`missing image: "${icon}" is not a tile in assets/icons`);
  return `systems/${system}/icons/${icon}.svg`;
}
