import { isWithin, type Range } from "../../rules/numbers.ts";
import { skillKey } from "../../rules/skill-key.ts";
import { type Details, excerpt, type FindingCode } from "../findings.ts";
import type { Name } from "./mark.ts";

export const squeeze = (text: string): string => text.replace(/\s+/g, " ").trim();

// A mark cannot hold brackets, braces or quotes, yet a Twine passage's name can. They are spelt as `%5b;`.
const SPELT = /%(22|25|5b|5d|7b|7d|201c|201d|201e);/g;
const spell = (character: string): string => `%${character.charCodeAt(0).toString(16)};`;
const guardSpelt = (text: string): string => text.replace(SPELT, "%25;$1;");

export const spellLabel = (text: string): string => guardSpelt(text).replace(/[[\]{}]/g, spell);
export const spellValue = (text: string): string => guardSpelt(text).replace(/[[\]{}"“”„]/g, spell);
export const unspell = (text: string): string =>
  text.replace(SPELT, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

export interface Fault {
  readonly code: FindingCode;
  readonly details: Details;
}

/** The words of one mark. Each is taken once; the first that is missing, wrong or left over is the mark's fault. */
export class Words {
  private readonly bare: string[] = [];
  private named: { readonly name: string; readonly value: string }[] = [];
  private firstFault: Fault | null = null;

  constructor(body: string) {
    const straight = body.replace(/[“”„]/g, '"');
    if (straight.split('"').length % 2 === 0) this.fail("markUnclosed");
    for (const [word] of straight.matchAll(/(?:"[^"]*"|[^\s"]+){1,100}/g)) {
      const name = /^([a-z]+)=/i.exec(word)?.[1];
      const value = squeeze(unspell(word.slice(name ? name.length + 1 : 0).replaceAll('"', "")));
      if (name) this.named.push({ name: name.toLowerCase(), value });
      else this.bare.push(value);
    }
  }

  fail(code: FindingCode, details: Details = {}): void {
    this.firstFault ??= { code, details };
  }

  reject(name: string, value: string, allowed: string): void {
    if (value === "") this.fail("markMissing", { name });
    else this.fail("markBadValue", { name, value: excerpt(value), allowed });
  }

  next(): string {
    return this.bare.shift() ?? "";
  }

  /** The bare words that remain, so that a name reads even without its quotes. Take flags first. */
  rest(): string {
    return squeeze(this.bare.splice(0).join(" "));
  }

  /** The bare words that remain, one by one. */
  each(): string[] {
    return this.bare.splice(0);
  }

  /** Takes the last bare word if it fits. */
  last(pattern: RegExp): string {
    return pattern.test(this.bare.at(-1) ?? "") ? (this.bare.pop() ?? "") : "";
  }

  lastNumber(): string {
    return this.last(/^\d+$/);
  }

  /** `from` spares the first words, since gear may be called "Shield" and a section "secret". */
  flag(name: string, from = 1): boolean {
    const index = this.bare.findLastIndex((word) => word.toLowerCase() === name);
    return index >= from && this.bare.splice(index, 1).length > 0;
  }

  all(...names: string[]): { readonly name: string; readonly value: string }[] {
    const found = this.named.filter(({ name }) => names.includes(name));
    this.named = this.named.filter(({ name }) => !names.includes(name));
    return found;
  }

  option(name: string): string {
    const index = this.named.findIndex((word) => word.name === name);
    return index < 0 ? "" : (this.named.splice(index, 1)[0]?.value ?? "");
  }

  required(name: string, value = this.option(name)): string {
    if (value === "") this.fail("markMissing", { name });
    return value;
  }

  name(what: string, name: string): Name {
    const key = skillKey(name);
    if (key === "") this.fail("markMissing", { name: what });
    return { name, key };
  }

  names(what: string, list: string): Name[] {
    return list.split(",").map((name) => this.name(what, name.trim()));
  }

  number(name: string, range: Range, text = this.option(name)): number {
    const value = /^[+\-−–]?\d+$/.test(text) ? Number(text.replace(/[−–]/, "-")) + 0 : null;
    if (isWithin(value, range)) return value;
    this.reject(name, text, `${range.min}…${range.max}`);
    return range.min;
  }

  numberOr(fallback: number, name: string, range: Range): number {
    return this.number(name, range, this.option(name) || String(fallback));
  }

  /** Null when the word is absent, or wrong, which is then the fault. */
  oneOf<T extends string>(name: string, allowed: readonly T[], text = this.option(name)): T | null {
    const found = allowed.find((word) => word.toLowerCase() === text.toLowerCase());
    if (found === undefined && text !== "") this.reject(name, text, allowed.join(", "));
    return found ?? null;
  }

  fault(): Fault | null {
    const [named] = this.named;
    const spare = this.bare[0] ?? (named && `${named.name}=${named.value}`);
    if (spare !== undefined) this.fail("markUnknownWord", { word: excerpt(spare) });
    return this.firstFault;
  }
}
