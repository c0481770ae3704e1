import { type Catalogue, type Entry, imageOf } from "./catalogue.ts";
import { basics, type PackDocument } from "./document.ts";
import { idOf } from "./ids.ts";
import { toHtml } from "./markdown.ts";

/** A table of equally likely text results. */
export function tableDocument(catalogue: Catalogue, { id, source }: Entry): PackDocument {
  source.allow("slug", "name", "icon", "description", "flags", "results");
  const img = imageOf(catalogue, source);
  const results = source.children("results").map((result, index) => {
    result.allow("slug", "name", "description");
    return {
      ...basics(catalogue, idOf(id, result.text("slug")), result),
      type: "text",
      img,
      description: result.has("description") ? toHtml(catalogue, result, result.prose("description")) : "",
      weight: 1,
      range: [index + 1, index + 1],
      drawn: false,
    };
  });
  if (results.length === 0) source.fail("a table needs results");
  return {
    ...basics(catalogue, id, source),
    img,
    description: toHtml(catalogue, source, source.prose("description")),
    formula: `1d${results.length}`,
    replacement: true,
    displayRoll: true,
    results,
  };
}
