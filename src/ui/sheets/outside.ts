import { watchWorld } from "../shared/watch.ts";

/**
 * Foundry redraws a sheet when its own document changes. This redraws it when something else that it shows does, such
 * as a target or a setting, and spares it the rest: a long sheet must not be redrawn for every line of chat.
 */
export class OutsideFacts {
  readonly #read: () => unknown;
  #shown = "";
  #stopWatching: (() => void) | undefined;

  constructor(read: () => unknown) {
    this.#read = read;
  }

  /** Call on each drawing. */
  noteShown(): void {
    this.#shown = JSON.stringify(this.#read());
  }

  watch(redraw: () => unknown): void {
    this.#stopWatching = watchWorld(() => JSON.stringify(this.#read()) !== this.#shown && redraw());
  }

  stop(): void {
    this.#stopWatching?.();
  }
}
