/** Both functions throw a `Mistake` for a body that they cannot read. */
export interface PlainVerbRules {
  readonly glyph: string;
  /** Players are shown only its label, since what it says could be a secret. */
  readonly gmOnly?: boolean;
  summary(body: string): string;
  /** `typed` is true for a chat command, and false for a link. */
  run(body: string, typed: boolean): unknown;
}
