import { parseDocument } from "yaml";
import { RULESET_IDS } from "../../rules/ruleset.ts";
import { skillKey } from "../../rules/skill-key.ts";
import { excerpt, type Report } from "../findings.ts";
import type { BookSettings } from "../marks/mark.ts";
import { squeeze } from "../marks/words.ts";
import { isPictureSource } from "../pictures.ts";
import { type Lines, slice } from "./draft.ts";

const LONGEST = 10_000;

/** The plain values of a YAML or JSON mapping, by key in lower case; null if it is not one. */
export function readMapping(source: string): Map<string, string> | null {
  if (source.length > LONGEST) return null;
  try {
    const document = parseDocument(source, { schema: "failsafe", logLevel: "silent" });
    const value: unknown = document.errors.length > 0 ? null : document.toJS();
    if (typeof value !== "object" || value === null || Array.isArray(value)) return null;
    const entries: [string, unknown][] = Object.entries(value);
    return new Map(
      entries.flatMap(([key, text]) => (typeof text === "string" ? [[key.toLowerCase(), squeeze(text)]] : [])),
    );
  } catch {
    // Nested too deeply, or too many aliases.
    return null;
  }
}

/** YAML refuses `title: Ford: A Tale`, but what the author means is plain. */
function readSettings(lines: readonly string[]): Map<string, string> | null {
  const quoted = (line: string) =>
    line.replace(
      /^(\w+: +)(?![\s"'[{|>])(.*:(?: .*)?)$/,
      (_, key: string, value: string) => key + JSON.stringify(value),
    );
  const source = lines.join("\n");
  return readMapping(source) ?? (source.length > LONGEST ? null : readMapping(lines.map(quoted).join("\n")));
}

/** Takes the front matter off a file. What cannot be read stays, as part of the introduction. */
export function takeFrontMatter(file: Lines, report: Report): { settings: Partial<BookSettings>; rest: Lines } {
  const { lines } = file;
  const from = lines.findIndex((line) => line.trim() !== "");
  const opens = lines[from]?.trim() === "---" && /^[^:]+:/.test(lines[from + 1] ?? "");
  const to = opens ? lines.findIndex((line, index) => index > from && /^(?:---|\.\.\.)$/.test(line.trim())) : -1;
  const values = to < 0 ? null : readSettings(lines.slice(from + 1, to));
  if (opens && !values) report("badSettings", from + 1, { text: excerpt(lines[from + 1] ?? "") });
  if (!values) return { settings: {}, rest: file };

  const oneOf = <T extends string>(key: string, allowed: readonly T[]): T | null => {
    const value = values.get(key);
    const found = allowed.find((word) => word.toLowerCase() === skillKey(value ?? "").replaceAll("-", ""));
    if (value && !found) report("badSettings", from + 1, { text: excerpt(`${key}: ${value}`) });
    return found ?? null;
  };
  const [title, author = "", start = "", cover = "", lang = ""] = ["title", "author", "start", "cover", "lang"].map(
    (key) => values.get(key),
  );
  const settings = {
    ...(title === undefined ? {} : { title }),
    author,
    start,
    cover: isPictureSource(cover) ? cover : "",
    lang: lang || (values.get("language") ?? ""),
    rules: oneOf("rules", RULESET_IDS),
    links: oneOf("links", ["prose", "marked"]),
  };
  return { settings, rest: slice(file, to + 1) };
}
