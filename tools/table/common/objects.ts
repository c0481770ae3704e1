// Source: types common/utils/helpers.
export type Data = Record<string, unknown>;

/** A plain object: not an array, and not an instance of a class. */
export function isData(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export const isList = (value: unknown): value is unknown[] => Array.isArray(value);
export const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;
export const asData = (value: unknown): Data => (isData(value) ? value : {});
export const asList = (value: unknown): unknown[] => (isList(value) ? value : []);
export const asText = (value: unknown, fallback = ""): string => (typeof value === "string" ? value : fallback);
export const dataIn = (value: unknown): Data[] => asList(value).filter(isData);
export const textsIn = (value: unknown): string[] => asList(value).filter((entry) => typeof entry === "string");

/** What `String(value)` gives, for values of unknown type. */
export const stringify: (value: unknown) => string = String;

/** What is left of a value after crossing a socket. */
export const throughJson = (value: unknown): unknown =>
  value === undefined ? undefined : JSON.parse(JSON.stringify(value));

export const readProperty = (target: unknown, key: string): unknown =>
  isObject(target) || typeof target === "function" ? Reflect.get(target, key) : undefined;

/** Calls a method that a package may or may not have defined. */
export function callMethod(target: unknown, name: string, ...args: unknown[]): unknown {
  const method = readProperty(target, name);
  return typeof method === "function" ? Reflect.apply(method, target, args) : undefined;
}

/** Copies arrays and plain objects. Class instances are shared, as they are in Foundry. */
export function deepClone<T>(value: T): T;
export function deepClone(value: unknown): unknown {
  if (isList(value)) return value.map((entry) => deepClone(entry));
  if (!isData(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) if (key !== "__proto__") copy[key] = deepClone(value[key]);
  return copy;
}

export function equals(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (isList(a) && isList(b)) return a.length === b.length && a.every((entry, index) => equals(entry, b[index]));
  if (!isData(a) || !isData(b)) return false;
  const isSame = (key: string) => equals(a[key], b[key]);
  return Object.keys(a).every(isSame) && Object.keys(b).every((key) => Object.hasOwn(a, key) || isSame(key));
}

export function getProperty(target: unknown, path: string): unknown {
  if (!path || !isObject(target)) return undefined;
  if (path in target) return readProperty(target, path);
  return path.split(".").reduce<unknown>((at, key) => readProperty(at, key), target);
}

export const hasProperty = (target: unknown, path: string): boolean => getProperty(target, path) !== undefined;

const UNSAFE_KEYS = ["__proto__", "constructor", "prototype"];

export function setProperty(target: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => UNSAFE_KEYS.includes(key))) return false;
  const last = keys.pop() ?? "";
  let at = target;
  for (const key of keys) {
    if (readProperty(at, key) === undefined) Reflect.set(at, key, {});
    const next = readProperty(at, key);
    if (!isObject(next)) throw new TypeError(`Cannot set "${path}": "${key}" is not an object.`);
    at = next;
  }
  if (last in at && readProperty(at, last) === value) return false;
  if (!Reflect.set(at, last, value)) throw new TypeError(`Cannot set "${path}": it is read-only.`);
  return true;
}

export function deleteProperty(target: object, path: string): boolean {
  const keys = path.split(".");
  const last = keys.pop() ?? "";
  const parent = keys.length ? getProperty(target, keys.join(".")) : target;
  return isObject(parent) && Object.hasOwn(parent, last) && Reflect.deleteProperty(parent, last);
}

function expandValue(value: unknown): unknown {
  if (isList(value)) return value.map(expandValue);
  return isData(value) ? expandObject(value) : value;
}

/** Dotted keys become nested objects at every depth, so a UUID makes a bad key. */
export function expandObject(data: Data): Data {
  const expanded: Data = {};
  for (const key of Object.keys(data)) {
    if (key.includes(".") || key in expanded) setProperty(expanded, key, expandValue(data[key]));
    else if (!UNSAFE_KEYS.includes(key)) expanded[key] = expandValue(data[key]);
  }
  return expanded;
}

export function flattenObject(data: Data): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(data)) {
    if (!isData(value) || isEmpty(value)) flat[key] = value;
    else for (const [inner, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${inner}`] = leaf;
  }
  return flat;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (isList(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isData(value) && Object.keys(value).length === 0;
}
