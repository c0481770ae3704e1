/** A Map that iterates over its values. Source: types common/utils/collection. */
export class Collection<V> {
  protected readonly _entries: Map<string, V>;

  constructor(entries: Iterable<readonly [string, V]> = []) {
    this._entries = new Map(entries);
  }

  get size(): number {
    return this._entries.size;
  }

  get contents(): V[] {
    return [...this._entries.values()];
  }

  get(key: string | null | undefined, { strict = false } = {}): V | undefined {
    const value = this._entries.get(key ?? "");
    if (strict && value === undefined) throw new Error(`The key ${key} does not exist in this collection.`);
    return value;
  }

  getName(name: string): V | undefined {
    return this.find((value) => typeof value === "object" && value !== null && "name" in value && value.name === name);
  }

  set(key: string, value: V): this {
    this._entries.set(key, value);
    return this;
  }

  has(key: string): boolean {
    return this._entries.has(key);
  }

  delete(key: string): boolean {
    return this._entries.delete(key);
  }

  clear(): void {
    return this._entries.clear();
  }

  keys(): MapIterator<string> {
    return this._entries.keys();
  }

  values(): MapIterator<V> {
    return this._entries.values();
  }

  entries(): MapIterator<[string, V]> {
    return this._entries.entries();
  }

  find(test: (value: V, index: number) => unknown): V | undefined {
    return this.contents.find(test);
  }

  filter(test: (value: V, index: number) => unknown): V[] {
    return this.contents.filter(test);
  }

  some(test: (value: V, index: number) => unknown): boolean {
    return this.contents.some(test);
  }

  map<T>(change: (value: V, index: number) => T): T[] {
    return this.contents.map(change);
  }

  forEach(visit: (value: V) => void): void {
    return this.contents.forEach((value) => visit(value));
  }

  reduce<T>(step: (sum: T, value: V, index: number) => T, initial: T): T {
    return this.contents.reduce(step, initial);
  }

  toJSON(): V[] {
    return this.contents;
  }

  [Symbol.iterator](): MapIterator<V> {
    return this._entries.values();
  }
}
