import { loadModels } from "./models.ts";

/** Every type's default data, in the shape of a Foundry `template.json`. It is a record, and is never shipped. */
export async function generateTemplate(): Promise<string> {
  const documents = Object.entries(await loadModels()).map(([name, types]): [string, object] => {
    const defaults = Object.entries(types).map(([type, Model]): [string, object] => [type, new Model({}).toObject()]);
    return [name, { types: Object.keys(types), ...Object.fromEntries(defaults) }];
  });
  return `${JSON.stringify(Object.fromEntries(documents), null, 2)}\n`;
}
