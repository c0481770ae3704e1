import { isDeepStrictEqual } from "node:util";
import type { Catalogue } from "./catalogue.ts";
import { toHtml } from "./markdown.ts";
import { type Data, isData, type Source } from "./source.ts";

function alterations(written: unknown, kept: unknown, path: string): string[] {
  if (isData(written) && isData(kept)) {
    return Object.entries(written).flatMap(([key, value]) => alterations(value, kept[key], `${path}.${key}`));
  }
  if (isDeepStrictEqual(written, kept)) return [];
  if (kept === undefined) return [`drop ${path}`];
  return [`change ${path} from ${JSON.stringify(written)} to ${JSON.stringify(kept)}`];
}

/** An entry's `system` data with every default filled in. Foundry would prune and clamp silently; this refuses. */
export function systemData(catalogue: Catalogue, documentName: string, source: Source, implied: Data = {}): Data {
  const type = source.text("type");
  const Model = catalogue.models[documentName]?.[type] ?? source.fail(`there is no ${documentName} type "${type}"`);
  const description = toHtml(catalogue, source, source.prose("description"));
  const written = { ...implied, description, ...source.child("system").data };
  let kept: Data;
  try {
    kept = new Model(structuredClone(written)).toObject();
  } catch (error) {
    source.fail(`the data model rejects it: ${String(error)}`);
  }
  const altered = alterations(written, kept, "system");
  return altered.length === 0 ? kept : source.fail(`the data model would ${altered.join(", and ")}`);
}
