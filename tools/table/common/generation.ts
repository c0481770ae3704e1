export type Generation = 13 | 14;

/** The Foundry generation being imitated. The client sets it before anything else runs. */
export const host: { generation: Generation } = { generation: 14 };

/** Foundry only warns about deprecated API; the table refuses it. */
export function deprecated(what: string, instead: string): never {
  throw new Error(`${what} is deprecated in Foundry ${host.generation}. Use ${instead}.`);
}

export function unsupported(what: string): never {
  throw new Error(`The practice table does not support ${what}.`);
}

/** An option that was silently ignored here could do something else in Foundry. */
export function checkOptions(where: string, options: object, known: readonly string[]): void {
  for (const [key, value] of Object.entries(options)) {
    if (value !== undefined && !known.includes(key)) unsupported(`the option "${key}" of ${where}`);
  }
}
