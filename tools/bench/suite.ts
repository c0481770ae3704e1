/**
 * Loads what a job needs, untimed, and returns the work to time. The work returns a number made from its answers, so
 * that it cannot be optimised away, and so that rivals can be seen to agree.
 */
export type Job = () => Promise<() => number | Promise<number>>;

export interface Case {
  readonly name: string;
  readonly ours: Job;
  /** The same work done another way, and how many times as fast ours should be. */
  readonly peer?: { readonly name: string; readonly job: Job; readonly targetRatio?: number };
  readonly budgetMs?: number;
}

export type Suite = readonly Case[];

export interface Sample {
  readonly clockMs: number;
  /** The same, less the time spent waiting for a core. Targets go by this, which other programs disturb less. */
  readonly runningMs: number;
  readonly answer: number;
}
