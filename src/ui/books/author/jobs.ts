// The slow work on a book. This is a worker's script: it has no Foundry, and the page stays alive while it runs.
import { type Figures, winChanceOf } from "../../../book/chance/chance.ts";
import { checkBook } from "../../../book/check/check.ts";
import { type BookMap, mapOf } from "../../../book/check/map.ts";
import type { Book } from "../../../book/model.ts";
import type { ParsedBook } from "../../../book/read/draft.ts";
import { readBook } from "../../../book/read/read-book.ts";
import type { Hero } from "../../../book/story/hero.ts";
import type { Game } from "../../../book/story/place.ts";
import type { RuleOptions } from "../../../rules/options.ts";

export type Job =
  | { readonly kind: "read"; readonly bytes: Uint8Array; readonly options: RuleOptions }
  | { readonly kind: "map"; readonly book: Book; readonly centre: string }
  | { readonly kind: "chance"; readonly game: Game; readonly hero: Hero };

export interface Answers {
  /** Its findings include the check's. */
  read: ParsedBook;
  map: BookMap;
  /** How much of the work is done, now and then, and at last the figures. */
  chance: { readonly done: number } | Figures;
}

/** Each report redraws the window. */
const PROGRESS_INTERVAL_MS = 400;

function work(job: Job, answer: (answer: Answers[Job["kind"]]) => void): void {
  if (job.kind === "map") return answer(mapOf(job.book, job.centre));
  if (job.kind === "read") {
    const reading = readBook(job.bytes);
    if (!reading.book) return answer(reading);
    const findings = reading.findings.concat(checkBook(reading.book, job.options));
    return answer({ book: reading.book, findings: findings.sort((a, b) => a.line - b.line) });
  }
  let told = performance.now();
  function progress(done: number): void {
    if (performance.now() - told < PROGRESS_INTERVAL_MS) return;
    told = performance.now();
    answer({ done });
  }
  const { chance, margin, states, plays, costliest, stuck } = winChanceOf(job.game, job.hero, { progress });
  answer({ chance, margin, states, plays, costliest, stuck });
}

addEventListener("message", ({ data }: MessageEvent<Job>) => {
  work(data, (answer) => postMessage(answer));
  close();
});
