// A pack as a file for Babele 2.8 to translate it with: each text in English, and the path that it goes to.
// Source: Babele's README, module/script/mapping/default-mappings.js and converter/document-converter.js.
import { asText, type Data, dataIn, getProperty } from "../table/common/objects.ts";

interface Children {
  readonly path: string;
  readonly converter: "document";
  readonly documentType: string;
  readonly cardinality: "many";
  readonly mapping: Mapping;
}

type Mapping = Readonly<Record<string, string | Children>>;

const children = (path: string, documentType: string, mapping: Mapping): Children => ({
  path,
  converter: "document",
  documentType,
  cardinality: "many",
  mapping,
});

const effects = children("effects", "ActiveEffect", { name: "name", description: "description" });
const Item = { name: "name", description: "system.description", castingTime: "system.castingTime", effects };
const Actor = {
  name: "name",
  description: "system.description",
  tokenName: "prototypeToken.name",
  items: children("items", "Item", Item),
};
const JournalEntry = {
  name: "name",
  pages: children("pages", "JournalEntryPage", { name: "name", text: "text.content" }),
};
const RollTable = {
  name: "name",
  description: "description",
  results: children("results", "TableResult", { name: "name", description: "description" }),
};

const MAPPINGS: Readonly<Record<string, Mapping>> = {
  Item,
  Actor,
  JournalEntry,
  RollTable,
  Macro: { name: "name" },
  Adventure: {
    name: "name",
    caption: "caption",
    description: "description",
    actors: children("actors", "Actor", Actor),
    items: children("items", "Item", Item),
    journals: children("journal", "JournalEntry", JournalEntry),
    tables: children("tables", "RollTable", RollTable),
    scenes: children("scenes", "Scene", { name: "name" }),
  },
};

/** Keyed by name, which a translator can read. Babele matches a table's results by id, and needs ids for namesakes. */
function entriesOf(documents: readonly Data[], type: string, mapping: Mapping): Data {
  const keyOf = ({ _id, name }: Data) =>
    asText(type === "TableResult" || documents.filter((other) => other.name === name).length > 1 ? _id : name);
  return Object.fromEntries(documents.map((document) => [keyOf(document), textsOf(document, mapping)]));
}

function textsOf(document: Data, mapping: Mapping): Data {
  const fields = Object.entries(mapping).map(([key, field]): readonly [string, unknown] => {
    if (typeof field === "string") return [key, asText(getProperty(document, field))];
    const inner = dataIn(getProperty(document, field.path));
    return [key, inner.length > 0 && entriesOf(inner, field.documentType, field.mapping)];
  });
  return Object.fromEntries(fields.filter(([, text]) => text));
}

export function babeleFile(label: string, type: string, documents: readonly Data[], folders: readonly Data[]): Data {
  const mapping = MAPPINGS[type];
  if (!mapping) throw new Error(`A pack of type ${type} has no mapping for Babele.`);
  const names = folders.map(({ name }) => [asText(name), name] as const);
  return { label, mapping, folders: Object.fromEntries(names), entries: entriesOf(documents, type, mapping) };
}
