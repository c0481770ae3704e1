import { dataApi } from "../table/common/data-api.ts";

export interface Model {
  new (data: object): { toObject(): Record<string, unknown> };
}

export type Models = Record<string, Record<string, Model>>;

const hasModels = (module: unknown): module is { MODELS: Models } =>
  typeof module === "object" && module !== null && "MODELS" in module;

/** The system's data models, run in Node on the practice table's fields, as in a world with no setting changed. */
export async function loadModels(): Promise<Models> {
  Object.assign(globalThis, { foundry: dataApi, game: { settings: { get: () => undefined } } });
  // By address, because the source is type-checked against Foundry's types and the tools are not.
  const module: unknown = await import(new URL("../../src/data/models.ts", import.meta.url).href);
  if (!hasModels(module)) throw new Error("src/data/models.ts no longer exports MODELS.");
  return module.MODELS;
}
