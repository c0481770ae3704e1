/** Dice that are in the air on one client. */
export interface Reveal {
  /** Index in the log of the move whose dice these are; −1 for the first throw. */
  readonly entry: number;
  /** They come after the test, as a final blow's do. */
  readonly blow: boolean;
  /** How many have landed. */
  landed: number;
}
