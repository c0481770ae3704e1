import type { Answers, Job } from "./jobs.ts";
// Inline, since a host may serve a system's files from another origin, from which no worker can be started.
// oxlint-disable-next-line import/default
import JobWorker from "./jobs.ts?worker&inline";

/** One kind of job, done off the page. Starting another gives up the one before. */
export class WorkerTask<Kind extends Job["kind"]> {
  answer: Answers[Kind] | null = null;
  failed = false;

  #worker: Worker | undefined;
  #inputs: readonly unknown[] = [];
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Does nothing while `inputs`, which stand for the job, are those of the last one. */
  run(job: Job & { kind: Kind }, inputs: readonly unknown[]): void {
    if (inputs.every((input, index) => input === this.#inputs[index])) return;
    this.stop();
    this.#inputs = inputs;
    const worker = (this.#worker = new JobWorker());
    worker.addEventListener("message", ({ data }: MessageEvent<Answers[Kind]>) => {
      this.answer = data;
      this.#onChange();
    });
    worker.addEventListener("error", () => {
      this.failed = true;
      this.#onChange();
    });
    worker.postMessage(job);
  }

  stop(): void {
    this.#worker?.terminate();
    [this.answer, this.failed, this.#inputs] = [null, false, []];
  }
}
