// The open page of a book: its text and what can be done there.
import type { Book, BookMove, ReaderView, ShownBlock, ShownChoice, ShownSpan } from "../../../book/play.ts";
import { testOdds } from "../../../odds/test-odds.ts";
import { percent, t, tCount } from "../../../platform/i18n.ts";
import { ruleOptions, seesOdds, seesWordsOnly } from "../../../platform/settings.ts";
import { skillLabel } from "../../../play/world/skills.ts";
import { clamp } from "../../../rules/numbers.ts";
import { RULESETS } from "../../../rules/rulesets.ts";
import { CHOICE_GLYPHS, choiceWords, effectWords, foeWords, obstacleWords } from "./wording.ts";

const MOVE_GLYPHS: Readonly<Record<BookMove, string>> = {
  exchange: "crossed-swords",
  flee: "run",
  yield: "flying-flag",
  attempt: "magic-swirl",
  giveUp: "flying-flag",
};

function spanOf(span: ShownSpan, choices: readonly ShownChoice[]) {
  if (span.kind === "text") return span;
  if (span.kind === "effect") return { kind: "note", ...effectWords(span.mark) };
  if (span.kind === "foe") return { kind: "foe", text: span.mark.label || span.mark.name, detail: foeWords(span.mark) };
  const choice = choices.find(({ index }) => index === span.index);
  return { ...span, text: span.text || (choice ? choiceWords(choice.mark) : ""), open: choice?.open === true };
}

export const blocksOf = (blocks: readonly ShownBlock[], choices: readonly ShownChoice[] = []) =>
  blocks
    .filter(({ onlyChoices }) => !onlyChoices || choices.length === 0)
    .map(({ kind, spans }) => ({ kind, spans: spans.map((span) => spanOf(span, choices)) }));

function chanceOf(book: Book, { mark, pool }: ShownChoice): string {
  if (!pool || !seesOdds() || (mark.verb !== "test" && mark.verb !== "ritual")) return "";
  const rules = RULESETS[book.rules];
  return percent(testOdds(rules, pool, clamp(mark.difficulty, rules.difficulties), ruleOptions()).chance);
}

function choiceButton(book: Book, choice: ShownChoice) {
  const { index, mark, label, open, obstacles, pool } = choice;
  const detail = [
    label && pool && choiceWords(mark),
    pool && !seesWordsOnly() && tCount("SW.Dice", pool.dice),
    pool?.living && t("SW.Reader.livingHelps", { living: skillLabel(pool.living) }),
    obstacleWords(obstacles),
  ];
  return {
    choice: index,
    glyph: open ? CHOICE_GLYPHS[mark.verb] : "hazard-sign",
    label: label || choiceWords(mark),
    detail: detail.filter(Boolean).join(" · "),
    chance: open ? chanceOf(book, choice) : "",
    open,
  };
}

const moveButton = (move: BookMove) => ({
  choice: move,
  glyph: MOVE_GLYPHS[move],
  label: t(`SW.Reader.move.${move}`),
  open: true,
});

export function pageOf(book: Book, view: ReaderView) {
  const engaged = view.awaiting !== null || view.moves.length > 0;
  return {
    id: view.id,
    title: view.title,
    blocks: blocksOf(view.blocks, view.choices),
    buttons: engaged ? view.moves.map(moveButton) : view.choices.map((choice) => choiceButton(book, choice)),
    ending: view.ending && {
      kind: view.ending,
      title: t(`SW.Reader.ending.${view.ending}.title`),
      text: t(`SW.Reader.ending.${view.ending}.text`),
    },
  };
}
