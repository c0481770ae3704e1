import type { Range } from "../../rules/numbers.ts";

type Code =
  | "difficulty"
  | "bonus"
  | "dice"
  | "amount"
  | "lethality"
  | "group"
  | "count"
  | "foe"
  | "scene"
  | "page"
  | "spare"
  | "unclosed"
  | "missing"
  | "unknown";

/** Something wrong in a chat command or a link. */
export class Mistake extends Error {
  readonly code: Code;
  readonly details: { readonly value: string } & Partial<Range>;

  constructor(code: Code, value = "", range?: Range) {
    super(code);
    this.code = code;
    this.details = { value, ...range };
  }
}
