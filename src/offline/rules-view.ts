import type { Verb } from "../book/marks/mark.ts";
import type { Game } from "../book/story/place.ts";
import { verbsUsed } from "../book/uses.ts";
import type { Locale } from "../view/locale.ts";

const CHALLENGES: readonly Verb[] = ["test", "fight", "ritual", "cast"];

/** The rules in brief: only those that this book uses. */
export function rulesView({ t }: Locale, { book, options }: Game) {
  const used = verbsUsed(book);
  const topics: readonly (readonly [string, readonly Verb[]])[] = [
    [book.rules, CHALLENGES],
    ["will", CHALLENGES],
    ["endurance", [...CHALLENGES, "amount"]],
    ["fights", ["fight"]],
    ["rituals", ["ritual"]],
    ["spells", ["cast"]],
    ["codewords", ["codeword", "counter"]],
    ["bookmarks", ["go", ...CHALLENGES]],
  ];
  const { drain, loss, kaboomFaces } = options;
  return topics
    .filter(([, verbs]) => verbs.some((verb) => used.has(verb)))
    .map(([topic]) => ({
      title: t(`SW.Offline.rules.${topic}.title`),
      text: t(`SW.Offline.rules.${topic}.text`, { drain, loss, kaboomFaces }),
    }));
}
