// How browser tests reach a host. On Foundry, a test that reaches for what only the practice table has is skipped.
import type { Locator, Page } from "@playwright/test";
import type { UserName } from "../../../tools/table/common/constants.ts";
import type { Traffic } from "../../../tools/table/server/traffic.ts";

export type { UserName };

export interface WorldOptions {
  generation: 13 | 14;
  /** The built system. */
  dist: string;
  /** Starts with the sample actors and their scene instead of empty. */
  sample: boolean;
  /** Leaves the world as it is before its GM has been welcomed, so that the welcome window opens. */
  firstRun: boolean;
  /** A saved world folder to start from. It is copied. */
  savedWorld: string | undefined;
  routePrefix: string | undefined;
}

export interface JoinOptions {
  theme?: "light" | "dark";
  /** Default: "reduce". */
  reducedMotion?: "reduce" | "no-preference";
  /** Interactive throws open a prompt, `.roll-resolver`, with an input for each die. */
  physicalDice?: boolean;
  /** Turns on Dice So Nice; a number is how many milliseconds a throw takes. `game.dice3d.shown` records them. */
  diceSoNice?: boolean | number;
  /** False drops the host's styles for bare elements. */
  coreCss?: boolean;
  /** Default: 1600 by 1000. */
  viewport?: { width: number; height: number };
}

/** One user, in a browser context of their own. */
export interface Seat {
  readonly user: UserName;
  readonly userId: string;
  readonly page: Page;
  /** Queues the next faces that this user throws, each as [face, the die's faces]. After them dice are random again. */
  scriptFaces(faces: readonly (readonly [face: number, faces: number])[]): Promise<void>;
  /** How many scripted faces have not been thrown. */
  facesLeft(): Promise<number>;
  openSheet(uuid: string): Promise<Locator>;
  /** A message's element in the chat log. */
  card(messageId: string): Locator;
  /** Opens a message in a window of its own, and returns its element there. */
  popOut(messageId: string): Promise<Locator>;
  /** Generation 14: moves a window into a browser window of its own, and returns it there. */
  detach(window: Locator): Promise<Locator>;
  /** Types into the chat and presses Enter. */
  say(text: string): Promise<void>;
  /** Resolves when the game is ready again. Scripted faces are forgotten. */
  reload(): Promise<void>;
  /** Comes back from `traffic.cut` without reloading, and so without what was missed. */
  reconnect(): Promise<void>;
  /** Stops the tab's scripts, as a browser that puts it to sleep does. It stays connected. Gives the way to wake it. */
  freeze(): Promise<() => Promise<void>>;
  leave(): Promise<void>;
}

export interface World {
  readonly generation: 13 | 14;
  readonly traffic: Traffic;
  /** Every console error and page error so far, each led by its user's name. */
  readonly errors: readonly string[];
  /** Resolves when the game is ready. */
  join(user: UserName, options?: JoinOptions): Promise<Seat>;
  /** Declares an error that must have been logged by the end of the test. */
  expectError(pattern: RegExp): void;
  /** Declares errors that may be logged. */
  allowErrors(pattern: RegExp): void;
  /** Copies the world into a folder, for use as a `savedWorld`. */
  saveTo(folder: string): Promise<void>;
  /** Fails if an undeclared error was logged, or an expected one was not. */
  close(options?: { checkErrors?: boolean; keepPages?: boolean }): Promise<void>;
}
