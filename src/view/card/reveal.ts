/** Dice that are in the air on one client. */
export interface Reveal {
  /** Index in the log of the move whose dice these are; −1 for the first throw. */
  readonly entry: number;
  /** They are a final blow's instead. */
  readonly blow: boolean;
  /** How many have landed. */
  landed: number;
}
