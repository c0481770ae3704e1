import type { KaboomResult } from "../../rules/outcome.ts";
import type { SideView } from "../../rules/view.ts";
import type { Locale } from "../locale.ts";

/** Where the pips of each face of a d6 are, on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** What the `sw.die` partial draws. */
export interface DieContext {
  readonly shape: "cube" | "kite" | "gem";
  readonly state: "kept" | "dropped" | "rolling" | "blank" | "spent";
  readonly face: number | null;
  readonly pips: readonly { x: number; y: number }[];
  readonly label: string;
  /** The face before it was last changed, or a plus for a die that was added. */
  readonly badge?: string;
  readonly omen?: KaboomResult;
  /** It has just this moment landed. */
  readonly fresh?: boolean;
}

const shapeOf = (faces: number): DieContext["shape"] => (faces === 6 ? "cube" : faces === 10 ? "kite" : "gem");

export function die(faces: number, face: number, parts: Partial<DieContext> = {}): DieContext {
  const places = faces === 6 ? (PIPS[face - 1] ?? []) : [];
  const pips = places.map((place) => ({ x: 12 + (place % 3) * 8, y: 12 + Math.floor(place / 3) * 8 }));
  return { shape: shapeOf(faces), state: "kept", face, pips, label: String(face), ...parts };
}

export const unthrown = ({ t }: Locale, faces: number, state: "rolling" | "blank"): DieContext => ({
  shape: shapeOf(faces),
  state,
  face: null,
  pips: [],
  label: t(`SW.Die.${state}`),
});

export function poolDie(
  { t }: Locale,
  faces: number,
  { face, was, origin, kept }: SideView["dice"][number],
): DieContext {
  const before = was.at(-1);
  const notes = [
    String(face),
    t(kept ? "SW.Die.kept" : "SW.Die.dropped"),
    ...(origin === "pool" ? [] : [t(`SW.Die.${origin}`)]),
    ...(before === undefined ? [] : [t("SW.Die.was", { face: before })]),
  ];
  const badge = before === undefined ? (origin === "pool" ? "" : "+") : `${before}→`;
  return die(faces, face, { state: kept ? "kept" : "dropped", label: notes.join(", "), badge });
}

export const kaboomDie = (
  { t }: Locale,
  faces: number,
  { face, omen, usedUp }: NonNullable<SideView["kaboom"]>,
): DieContext =>
  die(faces, face, {
    omen,
    state: usedUp ? "spent" : "kept",
    label: t(usedUp ? "SW.Die.kaboomSpent" : "SW.Die.kaboom", { face }),
  });
