/** Runs jobs one at a time, in order. */
export class Queue {
  #tail: Promise<unknown> = Promise.resolve();
  #running: Promise<unknown> = Promise.resolve();

  add<T>(job: () => Promise<T>): Promise<T> {
    const result = this.#tail.then(() => {
      const started = job();
      this.#running = started.catch(() => undefined);
      return started;
    });
    this.#tail = result.catch(() => undefined);
    return result;
  }

  /** Resolves when the job that is running now has ended, however it ends. */
  async present(): Promise<void> {
    await this.#running;
  }
}
