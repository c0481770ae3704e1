import { readdir } from "node:fs/promises";
import { basename, join } from "node:path";
import type { RulesetId } from "../../../src/rules/ruleset.ts";
import { readIcons } from "../icons.ts";
import { type GameMap, readMaps } from "../maps/index.ts";
import { loadModels, type Models } from "../models.ts";
import { GAME_NAMES, GAMES, isForBoth, sourceFor } from "./games.ts";
import { addedId, idOf, isSlug } from "./ids.ts";
import { merged, readYaml, Source } from "./source.ts";

export interface Entry {
  readonly pack: Pack;
  readonly slug: string;
  readonly id: string;
  readonly uuid: string;
  readonly folder: string | null;
  /** Set when its source is written for both games, and so makes an entry for each. */
  readonly game: RulesetId | null;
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
  readonly maps: ReadonlyMap<string, GameMap>;
  readonly models: Models;
  /** The game of the entry that is being made, whose links go to entries of the same game. */
  readonly game: RulesetId | null;
  /** Where a link to an entry goes. An adventure sends some to its own copies. */
  readonly uuidOf: (entry: Entry) => string;
}

/** A Markdown file in a pack's folder is a gamebook, and its name is its slug. */
const bookFile = (path: string): Source => new Source(path, { entries: [{ slug: basename(path, ".md"), book: path }] });

/** One entry, or one for each game. The game that it was `released` for keeps the id that it had alone. */
function versionsOf(pack: Pack, slug: string, source: Source): Pick<Entry, "id" | "game" | "source">[] {
  if (!isForBoth(source)) return [{ id: idOf(pack.name, slug), game: null, source }];
  const released = source.has("released") ? source.text("released") : null;
  if (released && !GAMES.some((game) => game === released)) source.fail(`there is no game "${released}"`);
  return GAMES.map((game) => ({
    id: game === released ? idOf(pack.name, slug) : (released ? addedId : idOf)(pack.name, slug, game),
    game,
    source: sourceFor(game, source),
  }));
}

export function addEntries(system: string, pack: Pack, file: Source): void {
  file.allow("folder", "defaults", "entries");
  for (const written of file.children("entries")) {
    const slug = written.text("slug");
    if (!isSlug(slug)) written.fail(`the slug "${slug}" must be lower-case words joined by hyphens`);
    const twin = pack.entries.find((entry) => entry.slug === slug);
    if (twin) written.fail(`the slug "${slug}" gives the same id as ${twin.source.where}`);
    const source = new Source(`${file.where}, ${slug}`, merged(file.child("defaults").data, written.data));
    for (const version of versionsOf(pack, slug, source)) {
      const byGame = version.game && pack.type === "Actor" ? GAME_NAMES[version.game].name : null;
      const folder = file.has("folder") ? file.text("folder") : byGame;
      pack.entries.push({
        ...version,
        pack,
        slug,
        folder,
        uuid: `Compendium.${system}.${pack.name}.${pack.type}.${version.id}`,
      });
    }
  }
}

async function readPack(root: string, system: string, declared: Source): Promise<Pack> {
  const pack: Pack = { name: declared.text("name"), type: declared.text("type"), entries: [] };
  const folder = `packs/${pack.name}`;
  if (declared.text("path") !== folder) declared.fail(`the path must be ${folder}`);
  if (declared.text("system") !== system) declared.fail(`the system must be ${system}`);
  // A subfolder holds files that entries name, such as their chapters.
  const files = (await readdir(join(root, folder), { withFileTypes: true })).filter((found) => !found.isDirectory());
  for (const file of files.map(({ name }) => name).sort()) {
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
    maps: await readMaps(root),
    models: await loadModels(),
    game: null,
    uuidOf: ({ uuid }) => uuid,
  };
}

/** The entry that `reference`, written `pack:slug`, names. */
export function entryAt({ packs, game }: Catalogue, reference: string, from: Source): Entry {
  const [name, slug] = reference.split(":");
  const versions = packs.find((pack) => pack.name === name)?.entries.filter((entry) => entry.slug === slug) ?? [];
  if (versions.length === 0) from.fail(`dead link: there is no entry "${reference}"`);
  const found = versions.find((entry) => entry.game === null || entry.game === game);
  return found ?? from.fail(`"${reference}" differs between the games, so only an entry for both can link to it`);
}

export const mapAt = ({ maps }: Catalogue, slug: string, from: Source): GameMap =>
  maps.get(slug) ?? from.fail(`missing image: there is no map "${slug}"`);

export const mapPath = ({ system }: Catalogue, slug: string): string => `systems/${system}/maps/${slug}.svg`;

export function imageOf({ icons, system }: Catalogue, source: Source): string {
  const icon = source.text("icon");
  if (!icons.has(icon)) source.fail(`missing image: "${icon}" is not a tile in assets/icons`);
  return `systems/${system}/icons/${icon}.svg`;
}
