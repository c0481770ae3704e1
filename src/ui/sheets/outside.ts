import { watchWorld } from "../shared/watch.ts";

/**
 * Foundry redraws a sheet when its own document changes. This redraws it when something else that it shows does, such
 * as a target or a setting, and spares it the rest: a long sheet must not be redrawn for every line of chat.
 */
export class OutsideFacts {
  readonly #read: () => Promise<unknown>;
  #shown = "";
  #stopWatching: (() => void) | undefined;

  constructor(read: () => Promise<unknown>) {
    this.#read = read;
  }

  /** Call on each drawing. */
  async noteShown(): Promise<void> {
    this.#shown = JSON.stringify(await this.#read());
  }

  watch(redraw: () => unknown): void {
    const check = async () => {
      const now = JSON.stringify(await this.#read());
      if (now === this.#shown) return;
      this.#shown = now;
      redraw();
    };
    this.#stopWatching = watchWorld(() => void check());
  }

  stop(): void {
    this.#stopWatching?.();
  }
}
