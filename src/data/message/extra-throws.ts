import { EXTRA_THROW_KINDS } from "../../rules/extra-throw.ts";
import { faces, oneOf, signedWhole, text } from "../fields.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

export const extraThrows = () =>
  new ArrayField(
    new SchemaField({
      kind: oneOf(EXTRA_THROW_KINDS, "amount"),
      actor: text(),
      name: text(),
      faces: faces(),
      total: signedWhole(),
    }),
  );
