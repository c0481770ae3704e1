import { isWithin } from "../numbers.ts";

/** How many tokens of one creature can be added at once. */
export const FOE_COUNT = { min: 1, max: 50 };

export interface NamedFoes {
  /** An actor's name or UUID. */
  readonly name: string;
  readonly count: number;
}

export type FoesLink =
  { readonly foes: NamedFoes[] } | { readonly mistake: "missing" | "count"; readonly value: string };

/** Reads what follows `/foes`: `6 Dock Tough, Fencing Mistress`. A name that has a comma in it is put in quotes. */
export function readFoesLink(body: string): FoesLink {
  const parts = (body.replace(/[“”„]/g, '"').match(/(?:"[^"]*"|[^,])+/g) ?? []).map((part) => part.trim());
  const foes = parts.filter(Boolean).map((part) => {
    const [, count = "1", name = part] = /^([+-]?\d+)(?:\s*[x×])?(?:\s+(.*))?$/is.exec(part) ?? [];
    return { name: name === count ? "" : name.replace(/^"(.*)"$/s, "$1"), count: Number(count) };
  });
  if (foes.length === 0 || foes.some(({ name }) => name === "")) return { mistake: "missing", value: "" };
  const wrong = foes.find(({ count }) => !isWithin(count, FOE_COUNT));
  return wrong ? { mistake: "count", value: String(wrong.count) } : { foes };
}
