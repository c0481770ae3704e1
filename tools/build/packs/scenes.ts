// A map as a Scene, in the shape of Foundry 13. The import gives it the Level that 14 needs.
import { faultsOf } from "../maps/check.ts";
import type { Point } from "../maps/geometry.ts";
import { type Backdrop, type Plan, SQUARE, type WorldPlan } from "../maps/plan.ts";
import { isDoor, type Wall } from "../maps/walls.ts";
import { prototypeToken } from "./actors.ts";
import { type Catalogue, type Entry, entryAt, mapAt, mapPath } from "./catalogue.ts";
import { type PackDocument, statsOf } from "./document.ts";
import { idOf } from "./ids.ts";
import type { Data, Source } from "./source.ts";

const FEET_TO_A_SQUARE = 5;
const [NO_GRID, SQUARE_GRID] = [0, 1];
const [DOOR, SECRET_DOOR] = [1, 2];
const LOCKED = 2;
const SEE_THROUGH = { sight: 0, light: 0, sound: 0 };
const DARKNESS: Readonly<Record<Backdrop, number>> = { day: 0, dusk: 0.2, night: 0.35, underground: 0.6 };
const LANTERN = { bright: 15, dim: 30, color: "#ffb257", alpha: 0.15 };
/** In a map's tokens, this stands for the places where the party begins. */
const HEROES = "heroes";

/** What a scene takes from the adventure that it is in. */
export interface SceneContext {
  readonly heroes: readonly Entry[];
  /** Puts an actor in the adventure. */
  readonly include: (actor: Entry) => void;
  readonly pageAt: (slug: string, from: Source) => { entryId: string; pageId: string; name: string };
}

const pixels = ([x, y]: Point) => ({ x: Math.round(x * SQUARE), y: Math.round(y * SQUARE) });

function wallData(wall: Wall): Data {
  const c = wall.segment.flatMap((end) => Object.values(pixels(end)));
  if (isDoor(wall))
    return { c, door: wall.opening === "secret" ? SECRET_DOOR : DOOR, ds: wall.opening === "locked" ? LOCKED : 0 };
  return wall.kind === "rail" || wall.opening === "window" ? { c, ...SEE_THROUGH } : { c };
}

/** What the token of a hero is given at each of the party's places. */
const placesOf = (plan: Plan): Data[] =>
  plan.tokens
    .filter(({ actor }) => actor === HEROES)
    .flatMap(({ at }) =>
      at.map((square) => ({ ...pixels(square), ...(plan.backdrop === "underground" && { light: LANTERN }) })),
    );

function tokensOf(catalogue: Catalogue, plan: Plan, source: Source, { heroes, include }: SceneContext): Data[] {
  const token = (actor: Entry, place: Data, side?: string): Data => {
    include(actor);
    const { appendNumber: _appendNumber, ...prototype } = prototypeToken(catalogue, actor.source, side);
    return { ...prototype, actorId: actor.id, ...place };
  };
  const others = plan.tokens
    .filter(({ actor }) => actor !== HEROES)
    .flatMap(({ actor, at, hidden, side }) => {
      const entry = entryAt(catalogue, actor, source);
      const all = plan.tokens.flatMap((one) => (one.actor === actor ? one.at : []));
      const name = (square: Point) =>
        entry.source.text("name") + (all.length > 1 ? ` (${all.indexOf(square) + 1})` : "");
      return at.map((square) => token(entry, { ...pixels(square), hidden, name: name(square) }, side));
    });
  return [...placesOf(plan).flatMap((place, index) => (heroes[index] ? [token(heroes[index], place)] : [])), ...others];
}

function siteData(catalogue: Catalogue, plan: Plan, walls: readonly Wall[], source: Source, context: SceneContext) {
  const widthOf = (actor: string) =>
    actor === HEROES ? 1 : prototypeToken(catalogue, entryAt(catalogue, actor, source).source).width;
  const faults = faultsOf(plan, walls, widthOf);
  if (faults.length > 0) source.fail(faults.join("; "));
  const lights = plan.lights.map(({ at, reach, colour }) => {
    const dim = reach * FEET_TO_A_SQUARE;
    return {
      ...pixels(at),
      config: { dim, bright: dim / 2, color: colour, alpha: 0.2, animation: { type: "torch", speed: 2, intensity: 2 } },
    };
  });
  return {
    settings: {
      grid: { type: SQUARE_GRID, size: SQUARE, distance: FEET_TO_A_SQUARE, units: "ft", alpha: 0.1 },
      tokenVision: true,
      environment: {
        darknessLevel: DARKNESS[plan.backdrop],
        globalLight: { enabled: plan.backdrop !== "underground" },
      },
    },
    places: placesOf(plan),
    notes: plan.notes,
    parts: { walls: walls.map(wallData), lights, tokens: tokensOf(catalogue, plan, source, context) },
  };
}

const worldData = ({ notes, sherds }: WorldPlan) => ({
  settings: { grid: { type: NO_GRID, size: SQUARE }, tokenVision: false },
  places: [],
  notes: [...notes, ...sherds.map(({ at: [x, y], page }) => ({ at: [x, y + 1.2] as const, page }))],
  parts: { walls: [], lights: [], tokens: [] },
});

export const sceneIdOf = (adventure: Entry, slug: string): string => idOf(adventure.id, "scenes", slug);

export function sceneDocument(
  catalogue: Catalogue,
  adventure: Entry,
  slug: string,
  context: SceneContext,
): PackDocument {
  const map = mapAt(catalogue, slug, adventure.source);
  const id = sceneIdOf(adventure, slug);
  const { settings, places, notes, parts } =
    map.kind === "site" ? siteData(catalogue, map.plan, map.walls, map.source, context) : worldData(map.plan);
  const pins = notes.map(({ at, page }) => {
    const { name, ...ids } = context.pageAt(page, map.source);
    return { ...pixels(at), ...ids, text: name, iconSize: 48, global: true };
  });
  const withIds = ([field, list]: [string, Data[]]) =>
    [field, list.map((part, index) => ({ _id: idOf(id, field, String(index)), ...part }))] as const;
  const { x: width, y: height } = pixels(map.plan.size);
  const src = mapPath(catalogue, slug);
  return {
    _id: id,
    name: map.plan.name,
    width,
    height,
    padding: 0,
    background: { src },
    backgroundColor: "#17132c",
    navigation: true,
    ...settings,
    ...Object.fromEntries(Object.entries({ ...parts, notes: pins }).map(withIds)),
    flags: { [catalogue.system]: { map: src, places } },
    _stats: statsOf(catalogue),
  };
}
