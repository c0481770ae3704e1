import type { Hero, Progress, ReaderView } from "../../book/play.ts";
import type { Reading } from "../../book/story/saved.ts";
import type { RuleOptions } from "../../rules/options.ts";

/** One moment of a reading, as it is shown. */
export interface Scene {
  readonly progress: Progress;
  readonly hero: Hero;
  readonly view: ReaderView;
  readonly blow: Reading["blow"];
}

/** The rules in force, and what the reader is allowed to see. */
export interface ReaderSettings {
  readonly options: RuleOptions;
  readonly showsOdds: boolean;
  /** The Hidden Hand: no dice, pools or levels. */
  readonly wordsOnly: boolean;
}
