import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { inProject, writeInto } from "./paths.ts";

type Tree = Record<string, unknown>;

const isTree = (value: unknown): value is Tree => typeof value === "object" && value !== null;

function merge(into: Tree, from: Tree, path: string): void {
  for (const [key, value] of Object.entries(from)) {
    const present = into[key];
    if (present === undefined) into[key] = value;
    else if (isTree(present) && isTree(value)) merge(present, value, `${path}${key}.`);
    else throw new Error(`The language key ${path}${key} is defined twice.`);
  }
}

/** A language is a folder of files, one for each subject, which Foundry gets as one. */
export async function readLanguage(language: string): Promise<Tree> {
  const strings: Tree = {};
  for (const file of (await readdir(inProject("lang", language))).sort()) {
    const part: unknown = JSON.parse(await readFile(inProject("lang", language, file), "utf8"));
    if (!isTree(part)) throw new Error(`lang/${language}/${file} must hold an object.`);
    merge(strings, part, "");
  }
  return strings;
}

export async function buildLanguages(out: string): Promise<void> {
  for (const language of await readdir(inProject("lang"))) {
    await writeInto(join(out, "lang", `${language}.json`), JSON.stringify(await readLanguage(language), null, 2));
  }
}
