// Source: types common/data/operators (14) and common/utils/helpers; dnd5e module/documents/item.mjs.
// Inside the table a change always uses generation 13's keys: "-=key" deletes and "==key" replaces.
import { deprecated, host } from "./generation.ts";
import { asData, deepClone, equals, expandObject, isData, isEmpty, type Data } from "./objects.ts";

export class ForcedDeletion {}

export class ForcedReplacement {
  constructor(readonly value: unknown) {}

  static create(this: void, value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

const isSpecialKey = (key: string): boolean => key.startsWith("-=") || key.startsWith("==");
const normalised = new WeakSet<Data>();

/** Marks changes that the table wrote itself, whose special keys are fine in either generation. */
function ownChanges(changes: Data): Data {
  normalised.add(changes);
  return changes;
}

function toSpecialKeys(changes: Data, allowKeys: boolean): Data {
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    if (isSpecialKey(key) && !allowKeys) deprecated(`The update key "${key}"`, "_del or _replace");
    if (key.startsWith("-=") && value !== null) throw new Error(`The deletion key "${key}" must be given null.`);
    if (value instanceof ForcedDeletion) result[`-=${key}`] = null;
    else if (value instanceof ForcedReplacement) result[`==${key}`] = deepClone(value.value);
    else if (value !== undefined) result[key] = isData(value) ? toSpecialKeys(value, allowKeys) : value;
  }
  return result;
}

/** Expands a caller's changes and puts their operators in the table's own form. */
export function normaliseChanges(changes: Data): Data {
  return ownChanges(toSpecialKeys(expandObject(changes), host.generation < 14 || normalised.has(changes)));
}

/** Changes as a hook of this generation expects to see them. */
export function presentChanges(changes: Data): Data {
  if (host.generation < 14) return deepClone(changes);
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) result[key.slice(2)] = new ForcedDeletion();
    else if (key.startsWith("==")) result[key.slice(2)] = new ForcedReplacement(deepClone(value));
    else result[key] = isData(value) ? presentChanges(value) : deepClone(value);
  }
  return result;
}

/** Objects merge; everything else, arrays included, is replaced whole. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    if (key.endsWith("__proto__")) continue;
    if (key.startsWith("-=")) delete target[key.slice(2)];
    else if (key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else target[key] = isData(value) ? applyChanges(asData(target[key]), value) : deepClone(value);
  }
  return target;
}

/** The changes that turn one source into another. `asked` keeps a forced replacement whole. */
export function changesBetween(before: Data, after: Data, asked: Data = {}): Data {
  const changes: Data = {};
  for (const [key, value] of Object.entries(after)) {
    const old = before[key];
    if (value === undefined || equals(old, value)) continue;
    if (`==${key}` in asked) changes[`==${key}`] = deepClone(value);
    else if (isData(old) && isData(value)) changes[key] = changesBetween(old, value, asData(asked[key]));
    else changes[key] = deepClone(value);
  }
  for (const key of Object.keys(before)) {
    if (before[key] !== undefined && after[key] === undefined) changes[`-=${key}`] = null;
  }
  return ownChanges(changes);
}

/** The cleaned value of everything that was asked for, changed or not. */
export function changesAsked(after: Data, asked: Data): Data {
  const changes: Data = {};
  for (const [key, value] of Object.entries(asked)) {
    const cleaned = after[isSpecialKey(key) ? key.slice(2) : key];
    if (key.startsWith("-=") && cleaned === undefined) changes[key] = null;
    else if (key.startsWith("-=")) changes[key.slice(2)] = deepClone(cleaned);
    else if (!isSpecialKey(key) && isData(value) && isData(cleaned)) changes[key] = changesAsked(cleaned, value);
    else if (cleaned !== undefined) changes[key] = deepClone(cleaned);
  }
  return ownChanges(changes);
}

export function diffObject(original: Data, other: Data, { inner = false } = {}): Data {
  const difference: Data = {};
  for (const [key, value] of Object.entries(other)) {
    const old = original[key];
    if (inner && !(key in original)) continue;
    if (isData(old) && isData(value)) {
      const nested = diffObject(old, value, { inner });
      if (!isEmpty(nested)) difference[key] = nested;
    } else if (!equals(old, value)) difference[key] = value;
  }
  return difference;
}
