import { expect, test } from "vitest";
import manifest from "../../system.json" with { type: "json" };
import { babeleFile } from "../../tools/build/babele.ts";
import { getProperty, setProperty } from "../../tools/table/common/objects.ts";
import { entries } from "./packs.ts";

const MARK = "¶";

const marked = (value) =>
  typeof value === "string"
    ? MARK + value
    : Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, marked(inner)]));

/** What Babele does with a file: finds each document's entry by id or name, and follows the mapping. */
function translate(documents, translations, mapping) {
  for (const document of documents) {
    const entry = translations[document._id] ?? translations[document.name];
    for (const [key, field] of Object.entries(mapping)) {
      if (!entry[key]) continue;
      if (typeof field === "string") setProperty(document, field, entry[key]);
      else translate(getProperty(document, field.path), entry[key], field.mapping);
    }
  }
}

test.each(manifest.packs)(
  "a filled-in file translates all of $name, and changes nothing else",
  ({ name, label, type }) => {
    const { mapping, entries: texts } = babeleFile(label, type, entries(name), []);
    const documents = JSON.parse(JSON.stringify(entries(name)));
    translate(documents, marked(texts), mapping);
    const json = JSON.stringify(documents);
    expect(json.replaceAll(`"${MARK}`, '"')).toBe(JSON.stringify(entries(name)));
    expect(documents.filter((document) => !document.name.startsWith(MARK))).toEqual([]);
    expect(json.match(/"(description|content)":"[^¶"][^"]{0,40}/g)).toBeNull();
  },
);
