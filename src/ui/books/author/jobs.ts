// The slow work on a book. This is a worker's script: it has no Foundry, and the page stays alive while it runs.
import { type ChanceProgress, type Figures, winChanceOf } from "../../../book/chance/chance.ts";
import { checkBook, withCheck } from "../../../book/check/check.ts";
import { type BookMap, mapOf } from "../../../book/check/map.ts";
import type { Finding } from "../../../book/findings.ts";
import type { ParsedBook } from "../../../book/read/draft.ts";
import { readBook } from "../../../book/read/read-book.ts";
import { withoutRepeats } from "../../../book/repeats.ts";
import type { Hero } from "../../../book/story/hero.ts";
import type { Game } from "../../../book/story/place.ts";
import type { RuleOptions } from "../../../rules/options.ts";
import { bookInParcel, type Parcel } from "./parcel.ts";

export type Job =
  | { readonly kind: "read"; readonly bytes: Uint8Array; readonly options: RuleOptions }
  | { readonly kind: "check"; readonly parcel: Parcel; readonly options: RuleOptions }
  | { readonly kind: "map"; readonly parcel: Parcel; readonly centre: string }
  | { readonly kind: "chance"; readonly parcel: Parcel; readonly options: RuleOptions; readonly hero: Hero };

export interface Answers {
  /** Its findings include the check's. */
  read: ParsedBook;
  check: readonly Finding[];
  map: BookMap;
  /** How much of the work is done, now and then, and at last the figures. */
  chance: ChanceProgress | Figures;
}

/** Each report redraws the window. */
const PROGRESS_INTERVAL_MS = 400;

function figuresFor(game: Game, hero: Hero): Figures {
  let told = performance.now();
  function progress(report: ChanceProgress): void {
    if (performance.now() - told < PROGRESS_INTERVAL_MS) return;
    told = performance.now();
    postMessage(report);
  }
  const { chance, margin, states, plays, costliest, stuck } = winChanceOf(game, hero, { progress });
  return { chance, margin, states, plays, costliest, stuck };
}

async function answerTo(job: Job): Promise<Answers[Job["kind"]]> {
  if (job.kind === "read") {
    const reading = readBook(job.bytes);
    return reading.book ? withCheck(reading, job.options) : reading;
  }
  const book = await bookInParcel(job.parcel);
  if (job.kind === "map") return mapOf(book, job.centre);
  if (job.kind === "check") return withoutRepeats(checkBook(book, job.options));
  return figuresFor({ book, options: job.options }, job.hero);
}

addEventListener("message", ({ data }: MessageEvent<Job>) => {
  // The page hears of a worker's errors, but not of its rejected promises.
  void answerTo(data)
    .then((answer) => postMessage(answer))
    .then(() => close(), reportError);
});
