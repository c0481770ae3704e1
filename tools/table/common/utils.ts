// foundry.utils, as far as it needs no DOM. Source: types common/utils/helpers.
import { diffObject } from "./changes.ts";
import { Collection } from "./collection.ts";
import { checkOptions, host } from "./generation.ts";
import * as objects from "./objects.ts";
import { deepClone, expandObject, isData, isList, readProperty, stringify, type Data } from "./objects.ts";

const ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export function randomID(length = 16): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => ID_CHARACTERS.charAt(n % 62)).join("");
}

export const isValidId = (id: unknown): id is string => typeof id === "string" && /^[a-zA-Z0-9]{16}$/.test(id);

const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const escapeHTML = (value: unknown): string => stringify(value).replace(/[&<>"']/g, (c) => ESCAPES[c] ?? c);

interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  performDeletions?: boolean;
  applyOperators?: boolean;
}

function mergeInto(target: Data, other: Data, options: MergeOptions, insert: boolean): Data {
  const { insertValues = true, overwrite = true, recursive = true } = options;
  for (const [key, value] of Object.entries(other)) {
    const old = target[key];
    if (options.performDeletions && key.startsWith("-=")) delete target[key.slice(2)];
    else if (recursive && isData(old) && isData(value)) mergeInto(old, value, options, insertValues);
    else if (key in target ? overwrite : insert) target[key] = value;
  }
  return target;
}

export function mergeObject(original: Data, other: Data = {}, options: MergeOptions = {}): Data {
  const known = ["insertKeys", "insertValues", "overwrite", "recursive", "inplace"];
  checkOptions("mergeObject", options, host.generation < 14 ? [...known, "performDeletions"] : known);
  const target = options.inplace === false ? deepClone(original) : original;
  return mergeInto(target, expandObject(other), options, options.insertKeys ?? true);
}

function isNewerVersion(v1: string | number, v0: string | number): boolean {
  return String(v1).localeCompare(String(v0), "en", { numeric: true }) > 0;
}

function debounce<A extends unknown[]>(callback: (...args: A) => unknown, delay: number): (...args: A) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return (...args) => {
    clearTimeout(timer);
    timer = setTimeout(() => callback(...args), delay);
  };
}

function getType(value: unknown): string {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (isList(value)) return "Array";
  if (isData(value)) return "Object";
  return [Set, Map, Promise, Error].find((kind) => value instanceof kind)?.name ?? "Unknown";
}

const SORT_DENSITY = 100_000;

interface SortOptions<T> {
  target?: T | null;
  siblings?: T[];
  sortKey?: string;
  sortBefore?: boolean;
}

/** Always renumbers every sibling, which Foundry may also do; callers must apply the whole result. */
export function performIntegerSort<T extends object>(source: T, options: SortOptions<T> = {}) {
  const { target = null, siblings = [], sortKey = "sort" } = options;
  const sortOf = (entry: T | null): number => Number(readProperty(entry, sortKey) ?? 0);
  const before = options.sortBefore ?? sortOf(source) > sortOf(target);
  const order = siblings.filter((entry) => entry !== source).sort((a, b) => sortOf(a) - sortOf(b));
  const at = target ? order.indexOf(target) : -1;
  order.splice(at < 0 ? order.length : at + (before ? 0 : 1), 0, source);
  return order.map((entry, index) => ({ target: entry, update: { [sortKey]: (index + 1) * SORT_DENSITY } }));
}

/** Runs asynchronous tasks in order, at most `max` at a time. */
export class Semaphore {
  readonly #waiting: (() => void)[] = [];
  active = 0;

  constructor(readonly max = 1) {}

  get remaining(): number {
    return this.#waiting.length;
  }

  async add<A extends unknown[], T>(task: (...args: A) => T, ...args: A): Promise<Awaited<T>> {
    if (this.active < this.max) this.active += 1;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await task(...args);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.active -= 1;
    }
  }
}

export const utils = {
  Collection,
  Semaphore,
  debounce,
  deepClone,
  deleteProperty: objects.deleteProperty,
  diffObject,
  duplicate: objects.throughJson,
  escapeHTML,
  expandObject,
  flattenObject: objects.flattenObject,
  getProperty: objects.getProperty,
  getType,
  hasProperty: objects.hasProperty,
  isEmpty: objects.isEmpty,
  isNewerVersion,
  mergeObject,
  performIntegerSort,
  randomID,
  setProperty: objects.setProperty,
};
