import type { Catalogue } from "./catalogue.ts";
import type { Data, Source } from "./source.ts";

/** A document without its `_key`, which depends on where it is put. */
export interface PackDocument extends Data {
  _id: string;
  name: string;
}

const SORT_STEP = 100_000;

export const sortAt = (index: number): number => (index + 1) * SORT_STEP;

/** Without this, Foundry takes a document for one from before version 10 and migrates it. */
export const statsOf = ({ coreVersion, system, version }: Catalogue, compendiumSource: string | null = null): Data => ({
  coreVersion,
  systemId: system,
  systemVersion: version,
  compendiumSource,
});

/** A source's `flags` are the system's own. */
const flagsOf = ({ system }: Catalogue, source: Source): Data =>
  source.has("flags") ? { [system]: source.child("flags").data } : {};

export const basics = (catalogue: Catalogue, id: string, source: Source): PackDocument => ({
  _id: id,
  name: source.text("name"),
  flags: flagsOf(catalogue, source),
  _stats: statsOf(catalogue),
});
