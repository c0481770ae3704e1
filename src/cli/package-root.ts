import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Failure, messageOf } from "./host.ts";

/** The nearest folder above a module that has a package.json: the same from src/cli/ as from the bundle in bin/. */
export function packageRoot(moduleUrl: string): string {
  let folder = dirname(fileURLToPath(moduleUrl));
  while (!existsSync(join(folder, "package.json")) && dirname(folder) !== folder) folder = dirname(folder);
  return folder;
}

/** A text field of a JSON file; undefined if the file or the field is not there. */
export function fieldOf(file: string, name: string): string | undefined {
  if (!existsSync(file)) return undefined;
  try {
    const json: unknown = JSON.parse(readFileSync(file, "utf8").replace(/^\ufeff/, ""));
    const value: unknown = typeof json === "object" && json !== null ? Reflect.get(json, name) : undefined;
    return typeof value === "string" && value !== "" ? value : undefined;
  } catch (error) {
    throw new Failure(`${file} could not be read: ${messageOf(error)}`);
  }
}
