/** Both functions throw a `Mistake` for a body that they cannot read. */
export interface PlainVerbRules {
  readonly glyph: string;
  /** For a link whose body could be a secret. Players are shown only its label, or else these words. */
  readonly forPlayers?: () => string;
  summary(body: string): string;
  /** `typed` is true for a chat command, and false for a link. */
  run(body: string, typed: boolean): unknown;
}
