// An Adventure for one game: its journals and scenes, and every actor that they name.
import { actorDocument } from "./actors.ts";
import { addEntries, type Catalogue, type Entry, mapAt, mapPath, type Pack } from "./catalogue.ts";
import { pagesOf } from "./chapters.ts";
import { type PackDocument, sortAt, statsOf } from "./document.ts";
import { idOf } from "./ids.ts";
import { itemDocument } from "./items.ts";
import { anchorsOf, journalDocument } from "./journals.ts";
import { toHtml } from "./markdown.ts";
import { type SceneContext, sceneDocument, sceneIdOf } from "./scenes.ts";
import { Source } from "./source.ts";

const [NONE, OBSERVER] = [0, 2];
const FOLDER_COLOUR = "#1f5864";

/** One of the adventure's own lists, as a pack that its text can link to: `[Wick](cast:wick)`. */
function ownPack({ system }: Catalogue, adventure: Entry, name: string, type: string): Pack {
  const written: Pack = { name, type, entries: [] };
  const listed = adventure.source
    .children(name)
    .flatMap(({ data: { only, ...entry } }) => ((only ?? adventure.game) === adventure.game ? [entry] : []));
  addEntries(system, written, new Source(`${adventure.source.where}, ${name}`, { entries: listed }));
  const entries = written.entries
    .filter(({ game }) => game === null || game === adventure.game)
    .map((entry) => {
      const id = idOf(adventure.id, name, entry.slug);
      return { ...entry, id, uuid: `${type}.${id}`, game: adventure.game };
    });
  return { ...written, entries };
}

function pageFinder(catalogue: Catalogue, journals: readonly Entry[]): SceneContext["pageAt"] {
  const pages = new Map<string, ReturnType<SceneContext["pageAt"]>>();
  for (const journal of journals) {
    for (const { slug, id, name, source } of pagesOf(catalogue, journal)) {
      if (pages.has(slug)) source.fail("another page of the adventure has this slug");
      pages.set(slug, { entryId: journal.id, pageId: id, name });
    }
  }
  return (slug, from) => pages.get(slug) ?? from.fail(`dead link: there is no page "${slug}"`);
}

export function adventureDocument(shared: Catalogue, adventure: Entry): PackDocument {
  const { id, game, source } = adventure;
  source.allow("slug", "name", "folder", "caption", "description", "journals", "maps", "cast", "rewards");
  const [journals, cast, rewards] = [
    ownPack(shared, adventure, "journals", "JournalEntry"),
    ownPack(shared, adventure, "cast", "Actor"),
    ownPack(shared, adventure, "rewards", "Item"),
  ];
  const catalogue = { ...shared, packs: [...shared.packs, journals, cast, rewards] };

  // An actor keeps its compendium's id, and the pages link to the world's copy. The ready heroes may not be imported.
  const actors = new Set(cast.entries);
  const uuidOf = (entry: Entry): string => {
    if (entry.pack.type !== "Actor" || entry.pack.name === "heroes") return entry.uuid;
    actors.add(entry);
    return `Actor.${entry.id}`;
  };
  const maps = source.texts("maps");
  const anchors = [
    ...journals.entries.flatMap((entry) => anchorsOf(catalogue, entry)),
    ...maps.map((slug): [string, string] => [`map:${slug}`, `Scene.${sceneIdOf(adventure, slug)}`]),
  ];
  const journal = journals.entries.map((entry) => {
    // What players may read is background, and the actors that it mentions stay in their compendia.
    const isOpen = entry.source.data.players === true;
    return {
      ...journalDocument(isOpen ? catalogue : { ...catalogue, uuidOf }, entry, anchors),
      ownership: { default: isOpen ? OBSERVER : NONE },
    };
  });

  const ready = catalogue.packs.find(({ name }) => name === "heroes")?.entries ?? [];
  const context: SceneContext = {
    heroes: ready.filter((hero) => hero.source.child("system").data.ruleset === game),
    include: (actor) => actors.add(actor),
    pageAt: pageFinder(catalogue, journals.entries),
  };
  const scenes = maps.map((slug, index) => ({
    ...sceneDocument(catalogue, adventure, slug, context),
    navOrder: index,
  }));

  const folders: PackDocument[] = [];
  const filed = (type: string, documents: readonly PackDocument[]) => {
    const folder = idOf(id, "folders", type);
    folders.push({
      _id: folder,
      name: source.text("folder"),
      type,
      sorting: "m",
      color: FOLDER_COLOUR,
      _stats: statsOf(catalogue),
    });
    return documents.map((document, index) => ({ ...document, folder, sort: sortAt(index) }));
  };
  const actorCopy = (entry: Entry): PackDocument => ({
    ...actorDocument(catalogue, entry),
    ownership: { default: context.heroes.includes(entry) ? OBSERVER : NONE },
    _stats: statsOf(catalogue, cast.entries.includes(entry) ? null : entry.uuid),
  });
  const [cover = ""] = maps;
  mapAt(catalogue, cover, source);
  return {
    _id: id,
    name: source.text("name"),
    img: mapPath(catalogue, cover),
    caption: toHtml(catalogue, source, source.prose("caption")),
    description: toHtml(catalogue, source, source.prose("description")),
    journal: filed("JournalEntry", journal),
    scenes: filed("Scene", scenes),
    actors: filed("Actor", [...actors].map(actorCopy)),
    items: filed(
      "Item",
      rewards.entries.map((entry) => itemDocument(catalogue, entry)),
    ),
    folders,
    flags: { [catalogue.system]: { ruleset: game } },
    _stats: statsOf(catalogue),
  };
}
