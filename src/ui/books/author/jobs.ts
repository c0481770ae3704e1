// The slow work on a book. This is a worker's script: it has no Foundry, and the page stays alive while it runs.
import { type WinChance, winChanceOf } from "../../../book/chance/chance.ts";
import type { Estimate } from "../../../book/chance/estimate.ts";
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
  /** The exact chance comes first, and then again with the estimate. */
  chance:
    | (Omit<WinChance, "estimate"> & { readonly estimate?: Estimate | null })
    | { readonly tooLarge: true; readonly limit: number };
}

function work(job: Job, answer: (answer: Answers[Job["kind"]]) => void): void {
  if (job.kind === "map") return answer(mapOf(job.book, job.centre));
  if (job.kind === "read") {
    const reading = readBook(job.bytes);
    if (!reading.book) return answer(reading);
    const findings = reading.findings.concat(checkBook(reading.book, job.options));
    return answer({ book: reading.book, findings: findings.sort((a, b) => a.line - b.line) });
  }
  const winChance = winChanceOf(job.game, job.hero);
  if (winChance.tooLarge) return answer(winChance);
  const { estimate, ...exact } = winChance;
  answer(exact);
  answer({ ...exact, estimate: estimate() });
}

addEventListener("message", ({ data }: MessageEvent<Job>) => {
  work(data, (answer) => postMessage(answer));
  close();
});
