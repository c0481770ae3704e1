import { isSide, SIDES, tokenArt } from "../tokens.ts";
import { type Catalogue, type Entry, entryAt, imageOf } from "./catalogue.ts";
import { basics, type PackDocument, sortAt, statsOf } from "./document.ts";
import { idOf } from "./ids.ts";
import { itemDocument } from "./items.ts";
import { type Data, merged, Source } from "./source.ts";
import { systemData } from "./system-data.ts";

const SHOWN_ON_HOVER = 30;
const SHOWN_TO_OWNER = 40;
const USUAL_SIDES: Readonly<Record<string, string>> = { hero: "friend", god: "neutral", creature: "foe" };

/** Each item as `{from: "pack:slug", ...overrides}`; the two short forms are spelt out. */
function itemsNamed(source: Source): Source[] {
  const levels = source.child("skills").data;
  const divine = source.texts("divine");
  for (const key of divine) if (!(key in levels)) source.fail(`"${key}" is divine, but is not among its skills`);
  const skills = Object.entries(levels).map(([key, level]) => ({
    from: `skills:${key}`,
    system: { level, divine: divine.includes(key) },
  }));
  const others = source.list("items").map((item) => (typeof item === "string" ? { from: item } : item));
  return [...skills, ...others].map((item, index) => new Source(`${source.where}, item ${index + 1}`, item));
}

function ownedItem(catalogue: Catalogue, owner: Entry, named: Source): PackDocument {
  const { from: _from, ...overrides } = named.data;
  const original = entryAt(catalogue, named.text("from"), named);
  if (original.pack.type !== "Item") named.fail(`${named.text("from")} is not an item`);
  const inUse: Data = original.source.text("type") === "gear" ? { system: { equipped: true } } : {};
  const source = new Source(named.where, merged(merged(original.source.data, inUse), overrides));
  const id = idOf(owner.pack.name, owner.slug, original.pack.name, source.text("slug"));
  return { ...itemDocument(catalogue, { ...original, id, source }), _stats: statsOf(catalogue, original.uuid) };
}

/** A trait is written out on the actor that has it, since few are shared. */
function ownTrait(catalogue: Catalogue, owner: Entry, written: Source): PackDocument {
  const source = new Source(written.where, merged({ type: "trait", icon: "aura" }, written.data));
  const id = idOf(owner.pack.name, owner.slug, "traits", source.text("slug"));
  return itemDocument(catalogue, { ...owner, id, source });
}

/** `endurance: 12` stands for a full reserve of 12. */
const reservesOf = (source: Source): Data =>
  Object.fromEntries(
    ["endurance", "will"]
      .filter((name) => source.has(name))
      .map((name) => [name, { value: source.data[name], max: source.data[name] }]),
  );

/** Ends the description with a line on how it fights and one on what it wants. */
function withMotives(source: Source): Source {
  const motives = Object.entries({ fights: "Fights", wants: "Wants" })
    .filter(([key]) => source.has(key))
    .map(([key, label]) => `**${label}.** ${source.prose(key)}`);
  return new Source(source.where, {
    ...source.data,
    description: [source.prose("description"), ...motives].join("\n\n"),
  });
}

export function prototypeToken(catalogue: Catalogue, source: Source, onMap?: string) {
  const type = source.text("type");
  const side = onMap ?? (source.has("side") ? source.text("side") : (USUAL_SIDES[type] ?? ""));
  if (!isSide(side)) return source.fail(`the side must be one of ${Object.keys(SIDES).join(", ")}`);
  const size = source.data.size ?? 1;
  if (typeof size !== "number" || !Number.isInteger(size) || size < 1)
    return source.fail("the size must be a number of squares");
  const system = source.child("system");
  const kind = type !== "creature" ? type : system.has("kind") ? system.text("kind") : "person";
  return {
    name: source.text("name"),
    ...tokenArt(catalogue.system, side, kind, source.text("icon")),
    width: size,
    height: size,
    lockRotation: true,
    actorLink: type !== "creature" || source.data.unique === true,
    appendNumber: system.data.nameless === true,
    disposition: SIDES[side].disposition,
    sight: { enabled: type === "hero" },
    displayName: SHOWN_ON_HOVER,
    displayBars: SHOWN_TO_OWNER,
    bar1: { attribute: "endurance" },
    bar2: { attribute: "will" },
  };
}

export function actorDocument(catalogue: Catalogue, entry: Entry): PackDocument {
  const { id, source } = entry;
  source.allow(
    "slug",
    "type",
    "name",
    "icon",
    "description",
    "system",
    "endurance",
    "will",
    "skills",
    "divine",
    "items",
    "traits",
    "fights",
    "wants",
    "side",
    "size",
    "unique",
  );
  // Left out, it would be whichever game the world prefers, and the skills would not fit.
  source.child("system").text("ruleset");
  return {
    ...basics(catalogue, id, source),
    type: source.text("type"),
    img: imageOf(catalogue, source),
    system: systemData(catalogue, "Actor", withMotives(source), reservesOf(source)),
    prototypeToken: prototypeToken(catalogue, source),
    items: [
      ...itemsNamed(source).map((named) => ownedItem(catalogue, entry, named)),
      ...source.children("traits").map((written) => ownTrait(catalogue, entry, written)),
    ].map((item, index) => ({ ...item, sort: sortAt(index) })),
    effects: [],
  };
}
