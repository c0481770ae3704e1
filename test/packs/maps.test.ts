import { describe, expect, it } from "vitest";
import { faultsOf } from "../../tools/build/maps/check.ts";
import { distance } from "../../tools/build/maps/geometry.ts";
import { drawMap, readMap } from "../../tools/build/maps/index.ts";
import { Source } from "../../tools/build/packs/source.ts";

/** A yard with two rooms side by side, and a door into each. */
const inn = {
  name: "Inn",
  size: "12 8",
  backdrop: "day",
  entrances: ["0,0"],
  areas: [
    { ground: "grass", box: "0 0 10 8" },
    { name: "Hall", ground: "boards", edge: "stone", box: "2 2 3 3" },
    { name: "Snug", ground: "boards", edge: "timber", box: "5 2 3 2" },
  ],
  openings: { door: ["2,3.5"], secret: ["5,2.5"] },
};

const read = (changes = {}) => readMap(new Source("inn.yml", { ...inn, ...changes }));
const lengthOf = (walls) => walls.reduce((sum, { segment }) => sum + distance(...segment), 0);

function faults(changes) {
  const { plan, walls } = read(changes);
  return faultsOf(plan, walls, (actor) => (actor === "giant" ? 2 : 1));
}

describe("walls", () => {
  it("go once round every room, with a shared wall built once", () => {
    expect(lengthOf(read().walls)).toBeCloseTo(12 + 10 - 2);
  });

  it("have each door in place of the wall, and nothing in a gap", () => {
    const { walls } = read({ openings: { door: ["2,3.5"], gap: ["6.5,4 2"] } });
    const [door] = walls.filter(({ opening }) => opening);
    expect(door.segment.map((end) => end.map(Math.round).join()).sort()).toEqual(["2,3", "2,4"]);
    expect(lengthOf(walls)).toBeCloseTo(18);
  });

  it("are drawn where they stand, and a secret door looks like any other wall", () => {
    const picture = drawMap(read());
    expect(picture).toMatch(/^<svg [^>]*width="1200" height="800"/);
    expect(picture).toMatch(/d="M200 [34]00 200 [34]00"[^>]*stroke="#a5622c"/);
    expect(picture).toMatch(/M500 [23]00 500 [23]00"[^>]*stroke="#e3d3ad"/);
  });
});

describe("the check", () => {
  it("passes a sound map", () => expect(faults({ tokens: [{ actor: "man", at: ["6,2", "3,3"] }] })).toEqual([]));

  it.each([
    ["a token in a wall", { tokens: [{ actor: "giant", at: ["4,2"] }] }, /giant at 4,2 is in a wall/],
    ["a token off the edge", { tokens: [{ actor: "man", at: ["11,1"] }] }, /not on the floor/],
    ["two tokens on a square", { tokens: [{ actor: "man", at: ["3,3", "3,3"] }] }, /on top of another/],
    ["a room with no door", { openings: { door: ["2,3.5"] } }, /^Snug cannot be reached/],
    ["a room with only a window", { openings: { door: ["2,3.5"], window: ["5,2.5"] } }, /^Snug cannot be reached/],
    ["a note off the map", { notes: [{ at: "13,1", page: "p" }] }, /off the map/],
  ])("finds %s", (_, changes, fault) => expect(faults(changes)).toEqual([expect.stringMatching(fault)]));
});

it.each([
  ["a door in no wall", { openings: { door: ["9,7"] } }, /inn.yml: the door at 9,7 is in no wall/],
  ["an unknown ground", { areas: [{ ground: "lino", box: "0 0 1 1" }] }, /areas.0.ground/],
  ["an area with no shape", { areas: [{ ground: "grass" }] }, /needs one of box/],
  ["a place that is not numbers", { entrances: ["a,b"] }, /expected numbers/],
  ["a prop that is not drawn", { props: { piano: ["1,1"] } }, /missing image.*piano/],
])("a map is refused for %s", (_, changes, message) => expect(() => drawMap(read(changes))).toThrow(message));
