import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { inProject, writeInto } from "../paths.ts";
import { readYaml, type Source } from "../packs/source.ts";
import { drawPlan } from "./picture.ts";
import { type Plan, readPlan, readWorldPlan, type WorldPlan } from "./plan.ts";
import { type Wall, wallsOf } from "./walls.ts";
import { drawWorld } from "./world.ts";

const MAP_FOLDER = "assets/maps";

export type GameMap = { readonly source: Source } & (
  | { readonly kind: "site"; readonly plan: Plan; readonly walls: readonly Wall[] }
  | { readonly kind: "world"; readonly plan: WorldPlan }
);

export function readMap(source: Source): GameMap {
  if (source.has("sherds")) return { kind: "world", source, plan: readWorldPlan(source) };
  const plan = readPlan(source);
  return { kind: "site", source, plan, walls: wallsOf(plan, (problem) => source.fail(problem)) };
}

/** Every map of the project in `root`, by its slug. */
export async function readMaps(root: string): Promise<Map<string, GameMap>> {
  const folder = join(root, MAP_FOLDER);
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(".yml")) : [];
  const read = async (file: string) =>
    [basename(file, ".yml"), readMap(await readYaml(root, `${MAP_FOLDER}/${file}`))] as const;
  return new Map(await Promise.all(files.map(read)));
}

export function drawMap(map: GameMap): string {
  if (map.kind === "world") return drawWorld(map.plan, (problem) => map.source.fail(problem));
  const props = readFileSync(inProject(MAP_FOLDER, "props.svg"), "utf8").replace(/<!--[^]*?-->|<\/?svg[^>]*>/g, "");
  const missing = Object.keys(map.plan.props).find((name) => !props.includes(`id="${name}"`));
  if (missing) map.source.fail(`missing image: props.svg has no "${missing}"`);
  return drawPlan(map.plan, map.walls, props);
}

export async function buildMaps(out: string): Promise<void> {
  for (const [slug, map] of await readMaps(inProject()))
    await writeInto(join(out, "maps", `${slug}.svg`), drawMap(map));
}
