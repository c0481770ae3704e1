export type Cache<Value> = (key: string | number, make: () => Value) => Value;

/** Remembers what was made for each key, and forgets the oldest beyond `limit`. */
export function cache<Value extends object>(limit: number): Cache<Value> {
  const known = new Map<string | number, Value>();
  return (key, make) => {
    let value = known.get(key);
    if (value) return value;
    value = make();
    if (known.size >= limit) known.delete(known.keys().next().value ?? key);
    known.set(key, value);
    return value;
  };
}
