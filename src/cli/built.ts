// What the book commands take from the built system, which is in the package beside them.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Casts, ReadyHero } from "../book/cast.ts";
import { RULESET_IDS, type RulesetId } from "../rules/ruleset.ts";
import { type Locale, localeOf } from "../view/locale.ts";
import { Failure, type Host } from "./host.ts";

export function builtFile({ root }: Host, path: string): Buffer {
  const file = join(root, "dist", path);
  if (!existsSync(file)) throw new Failure(`${file} is missing. In a checkout, run "npm run build" first.`);
  return readFileSync(file);
}

function builtJson(host: Host, path: string): object {
  const value: unknown = JSON.parse(builtFile(host, path).toString());
  return typeof value === "object" && value !== null ? value : {};
}

// The file is our own build's, so its outline is enough to tell it from a stale one.
const isCasts = (value: object): value is Casts => RULESET_IDS.every((id) => id in value);

export function readyHeroes(host: Host, rules: RulesetId): readonly ReadyHero[] {
  const casts = builtJson(host, "offline/cast.json");
  return isCasts(casts) ? casts[rules].heroes : [];
}

/** The book's own language if the system has it, and otherwise English. */
export function localeFor(host: Host, lang: string): Locale {
  const tags = /^[a-z]{2,3}(?:-\w{2,8})?$/i.test(lang) ? [lang, lang.replace(/-.*/, "")] : [];
  const found = tags.find((tag) => existsSync(join(host.root, "dist/lang", `${tag}.json`))) ?? "en";
  return localeOf(found, builtJson(host, `lang/${found}.json`));
}
