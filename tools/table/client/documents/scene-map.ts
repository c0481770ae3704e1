// What a scene stores of its map. The table draws none of it. Source: types common/documents/scene, for 13 and 14.
import { ArrayField, SchemaField, type Schema } from "../../common/fields/nested.ts";
import { ObjectField } from "../../common/fields/simple.ts";
import { host } from "../../common/generation.ts";
import { flagField, idField, imageField, nameField, numberField, textField } from "./schema.ts";

/** In 14 the map is on a Level, and a scene that is given the old field loses it: adambdooley/foundry-vtt-mcp#79. */
export function mapSchema(): Schema {
  const background = new SchemaField({ src: imageField() });
  const elevation = new SchemaField({ bottom: numberField(0) });
  const levels = () => new ArrayField(new SchemaField({ _id: idField(), name: nameField(), background, elevation }));
  return {
    ...(host.generation < 14 ? { background } : { levels: levels(), initialLevel: idField() }),
    tokenVision: flagField(true),
    navOrder: numberField(0),
    walls: new ArrayField(new ObjectField()),
    lights: new ArrayField(new ObjectField()),
    notes: new ArrayField(new ObjectField()),
  };
}

/** In 14 a token is on a Level, and on the default one unless it is told another. Source: types client/documents/token. */
export const levelSchema = (): Schema => (host.generation < 14 ? {} : { level: textField("defaultLevel0000") });
