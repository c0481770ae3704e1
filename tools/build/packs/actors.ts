import { type Catalogue, type Entry, entryAt, imageOf } from "./catalogue.ts";
import { basics, type PackDocument, sortAt, statsOf } from "./document.ts";
import { idOf } from "./ids.ts";
import { itemDocument } from "./items.ts";
import { type Data, merged, Source } from "./source.ts";
import { systemData } from "./system-data.ts";

const BARS_FOR_OWNER = 40;
const DISPOSITIONS: Readonly<Record<string, number>> = { hero: 1, god: 0, creature: -1 };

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
  );
  // Left out, it would be whichever game the world prefers, and the skills would not fit.
  source.child("system").text("ruleset");
  const type = source.text("type");
  const img = imageOf(catalogue, source);
  return {
    ...basics(catalogue, id, source),
    type,
    img,
    system: systemData(catalogue, "Actor", source, reservesOf(source)),
    prototypeToken: {
      name: source.text("name"),
      texture: { src: img },
      actorLink: type !== "creature",
      disposition: DISPOSITIONS[type],
      displayBars: BARS_FOR_OWNER,
      bar1: { attribute: "endurance" },
      bar2: { attribute: "will" },
    },
    items: [
      ...itemsNamed(source).map((named) => ownedItem(catalogue, entry, named)),
      ...source.children("traits").map((written) => ownTrait(catalogue, entry, written)),
    ].map((item, index) => ({ ...item, sort: sortAt(index) })),
    effects: [],
  };
}
