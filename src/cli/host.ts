/** All that a command knows of the machine, so that tests can stand in for it. */
export interface Host {
  /** The folder of our package.json. */
  readonly root: string;
  readonly cwd: string;
  readonly home: string;
  readonly platform: NodeJS.Platform;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly print: (text: string) => void;
  readonly complain: (text: string) => void;
}

export const EXIT = { fine: 0, findings: 1, failed: 2 };

/** A failure that the user can put right; its message says how. */
export class Failure extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
