import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { inProject, writeInto } from "./paths.ts";

type Tree = Record<string, unknown>;

export const isTree = (value: unknown): value is Tree => typeof value === "object" && value !== null;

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
  const files = (await readdir(inProject("lang", language))).filter((name) => name.endsWith(".json"));
  for (const file of files.sort()) {
    const part: unknown = JSON.parse(await readFile(inProject("lang", language, file), "utf8"));
    if (!isTree(part)) throw new Error(`lang/${language}/${file} must hold an object.`);
    merge(strings, part, "");
  }
  return strings;
}

/** Each text by its whole key. */
export const flattened = (tree: Tree, path = ""): [string, string][] =>
  Object.entries(tree).flatMap(([name, value]) =>
    isTree(value) ? flattened(value, `${path}${name}.`) : [[path + name, String(value)]],
  );

const PLURAL_FORM = /\.(zero|one|two|few|many|other)$/;

const placeholdersIn = (text: string): string[] => [...new Set(text.match(/\{[^{}]*\}/g))].sort();

/** What is wrong with a translation. It may lack keys, which fall back to English, and may have more plural forms. */
export function faultsIn(translation: Tree, english: Tree): string[] {
  const originals = new Map(flattened(english));
  return flattened(translation).flatMap(([key, text]) => {
    const plural = PLURAL_FORM.test(key) ? originals.get(key.replace(PLURAL_FORM, ".other")) : undefined;
    const original = plural ?? originals.get(key);
    if (original === undefined) return `${key} is not a key in English`;
    const found = placeholdersIn(text);
    // A form such as "one" may spell out its number, and may lack what its English does.
    const mayLack = (name: string) =>
      plural !== undefined &&
      !key.endsWith(".other") &&
      (name === "{count}" || originals.get(key)?.includes(name) === false);
    const allowed = placeholdersIn(`${original} ${originals.get(key) ?? ""} ${plural === undefined ? "" : "{count}"}`);
    return [
      ...placeholdersIn(original).flatMap((name) =>
        found.includes(name) || mayLack(name) ? [] : `${key} lacks ${name}`,
      ),
      ...found.flatMap((name) => (allowed.includes(name) ? [] : `${key} has ${name}, which is never filled in`)),
    ];
  });
}

/** English fills each gap. A plural is taken whole, so that no English form stands among another language's. */
export function withFallback(translation: Tree, english: Tree): Tree {
  if ("other" in translation && Object.keys(english).every((key) => PLURAL_FORM.test(`.${key}`))) return translation;
  const filled = Object.entries(english).map(([key, original]): [string, unknown] => {
    const own = translation[key];
    return [key, isTree(own) && isTree(original) ? withFallback(own, original) : (own ?? original)];
  });
  return Object.fromEntries(filled);
}

/** The tag of each language. */
export const languageTags = async (): Promise<string[]> =>
  (await readdir(inProject("lang"), { withFileTypes: true })).flatMap((entry) =>
    entry.isDirectory() ? entry.name : [],
  );

export async function buildLanguages(out: string): Promise<void> {
  const english = await readLanguage("en");
  for (const language of await languageTags()) {
    const strings = await readLanguage(language);
    const faults = language === "en" ? [] : faultsIn(strings, english);
    if (faults.length > 0) throw new Error(`lang/${language}:\n${faults.join("\n")}`);
    await writeInto(join(out, "lang", `${language}.json`), JSON.stringify(strings, null, 2));
  }
}
