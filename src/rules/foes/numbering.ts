// Namesakes are told apart as Foundry does it: "Dock Tough (3)".
const NUMBERED = /^(.*) \((\d+)\)$/s;

export const withoutNumber = (name: string): string => NUMBERED.exec(name)?.[1] ?? name;

/** Names for `count` more of something, numbered on from the highest among those `taken`. */
export function nextNames(name: string, count: number, taken: readonly string[]): string[] {
  const base = withoutNumber(name);
  const numbers = taken.map((one) => (withoutNumber(one) === base ? Number(NUMBERED.exec(one)?.[2] ?? 0) : 0));
  const highest = Math.max(0, ...numbers);
  return Array.from({ length: count }, (_, index) => `${base} (${highest + index + 1})`);
}

/**
 * The names, with a number given to each that could be mistaken for another of them. One that has a number of its own
 * keeps it. New numbers also avoid those `taken` elsewhere.
 */
export function toldApart(names: readonly string[], taken: readonly string[] = []): string[] {
  const given: string[] = [];
  for (const name of names) {
    const hasNamesake = names.filter((other) => withoutNumber(other) === name).length > 1;
    const [next = name] = hasNamesake || given.includes(name) ? nextNames(name, 1, [...names, ...taken, ...given]) : [];
    given.push(next);
  }
  return given;
}
