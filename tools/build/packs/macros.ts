import { Script } from "node:vm";
import { type Catalogue, type Entry, imageOf } from "./catalogue.ts";
import { basics, type PackDocument } from "./document.ts";

/** Foundry 13 requires an author, and accepts one who is not in the world. */
const AUTHOR = "shatteredWorlds0";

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
    author: AUTHOR,
    type: "script",
    scope: "global",
    img: imageOf(catalogue, source),
    command,
  };
}
