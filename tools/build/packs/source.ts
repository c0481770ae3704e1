import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { parse } from "yaml";

export type Data = Record<string, unknown>;

export const isData = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Objects merge; anything else in `over` replaces what is in `base`. */
export function merged(base: Data, over: Data): Data {
  const result = { ...base };
  for (const [key, value] of Object.entries(over)) {
    const present = result[key];
    result[key] = isData(present) && isData(value) ? merged(present, value) : value;
  }
  return result;
}

/** A mistake in a source file, whose author has no use for a stack trace. */
export class SourceFault extends Error {}

/** A mapping from a source file. It knows where it came from, so that every complaint can say. */
export class Source {
  readonly where: string;
  readonly data: Data;

  constructor(where: string, data: unknown) {
    this.where = where;
    this.data = isData(data) ? data : this.fail("expected a mapping of names to values");
  }

  fail(problem: string): never {
    throw new SourceFault(`${this.where}: ${problem}.`);
  }

  has(key: string): boolean {
    return this.data[key] !== undefined;
  }

  /** A misspelt key would otherwise be dropped without a word. */
  allow(...keys: string[]): void {
    const stray = Object.keys(this.data).find((key) => !keys.includes(key));
    if (stray !== undefined) this.fail(`"${stray}" is not one of ${keys.join(", ")}`);
  }

  /** Text that may run over several lines. */
  prose(key: string): string {
    const value = this.data[key];
    return typeof value === "string" && value.trim() ? value : this.fail(`"${key}" is missing or is not text`);
  }

  text(key: string): string {
    const value = this.prose(key);
    return value === value.trim() ? value : this.fail(`"${key}" has spaces around it that would be trimmed`);
  }

  list(key: string): unknown[] {
    const value = this.data[key] ?? [];
    return Array.isArray(value) ? value : this.fail(`"${key}" must be a list`);
  }

  texts(key: string): string[] {
    return this.list(key).map((value) => (typeof value === "string" ? value : this.fail(`"${key}" must list text`)));
  }

  child(key: string): Source {
    return new Source(`${this.where}, ${key}`, this.data[key] ?? {});
  }

  children(key: string): Source[] {
    return this.list(key).map((value, index) => new Source(`${this.where}, ${key} ${index + 1}`, value));
  }
}

export async function readYaml(root: string, path: string): Promise<Source> {
  const text = await readFile(join(root, path), "utf8");
  try {
    return new Source(path, parse(text));
  } catch (cause) {
    throw new SourceFault(`${path} cannot be read: ${String(cause)}`, { cause });
  }
}
