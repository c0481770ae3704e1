import { Script } from "node:vm";
import { type Catalogue, type Entry, imageOf } from "./catalogue.ts";
import { basics, type PackDocument } from "./document.ts";

export function macroDocument(catalogue: Catalogue, { id, source }: Entry): PackDocument {
  source.allow("slug", "name", "icon", "command");
  const command = source.text("command");
  try {
    // Foundry refuses a script that does not parse as the body of an async function. This compiles it and no more.
    new Script(`(async function () {\n${command}\n})`);
  } catch (error) {
    source.fail(`the command does not parse: ${String(error)}`);
  }
  return {
    ...basics(catalogue, id, source),
    type: "script",
    scope: "global",
    img: imageOf(catalogue, source),
    command,
  };
}
