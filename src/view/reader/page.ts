// The open page of a book: its text and what can be done there.
import { isFightSpell } from "../../book/marks/kinds.ts";
import type { Book, BookMove, ReaderView, ShownChoice } from "../../book/play.ts";
import { testOdds } from "../../odds/test-odds.ts";
import { BLOW_DICE } from "../../rules/final-blow.ts";
import { clamp, sum } from "../../rules/numbers.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { die } from "../card/dice.ts";
import type { Locale } from "../locale.ts";
import type { ReaderSettings, Scene } from "./scene.ts";
import { blocksOf } from "./text.ts";
import { CHOICE_GLYPHS, choiceWords, obstacleWords, spellWords } from "./wording.ts";

const MOVE_GLYPHS: Readonly<Record<BookMove, string>> = {
  exchange: "crossed-swords",
  flee: "run",
  yield: "flying-flag",
  attempt: "magic-swirl",
  giveUp: "flying-flag",
};

function chanceOf(locale: Locale, book: Book, { mark, pool }: ShownChoice, settings: ReaderSettings): string {
  if (!pool || !settings.showsOdds || !("difficulty" in mark)) return "";
  const rules = RULESETS[book.rules];
  return locale.percent(testOdds(rules, pool, clamp(mark.difficulty, rules.difficulties), settings.options).chance);
}

function choiceButton(locale: Locale, book: Book, choice: ShownChoice, settings: ReaderSettings) {
  const { index, mark, label, open, obstacles, pool } = choice;
  const [title, ...more] = mark.verb === "cast" ? spellWords(locale, mark) : [choiceWords(locale, mark)];
  const detail = [
    label && (pool || mark.verb === "random") && title,
    ...more,
    pool && !settings.wordsOnly && locale.tCount("SW.Dice", pool.dice),
    pool?.living && locale.t("SW.Reader.livingHelps", { living: locale.skillName(pool.living) }),
    obstacleWords(locale, obstacles, settings.wordsOnly),
  ];
  return {
    choice: index,
    glyph: open ? CHOICE_GLYPHS[mark.verb] : "hazard-sign",
    label: label || title,
    lang: label && book.lang,
    detail: detail.filter(Boolean).join(" · "),
    chance: open ? chanceOf(locale, book, choice, settings) : "",
    open,
    riddle: open && mark.verb === "riddle",
  };
}

function moveButton({ t }: Locale, move: BookMove, { fight }: ReaderView) {
  const among = move === "exchange" && fight && fight.foes.length > 1 ? fight : null;
  return {
    choice: move,
    glyph: MOVE_GLYPHS[move],
    label: t(`SW.Reader.move.${move}`),
    detail: among ? t(among.ganging ? "SW.Reader.withGanging" : "SW.Reader.withFoe", { name: among.foe.name }) : "",
    open: true,
  };
}

function buttonsOf(locale: Locale, book: Book, view: ReaderView, settings: ReaderSettings) {
  const buttons = (choices: readonly ShownChoice[]) =>
    choices.map((choice) => choiceButton(locale, book, choice, settings));
  if (view.awaiting) return [];
  if (view.moves.length === 0) return buttons(view.choices);
  const [first, ...others] = view.moves.map((move) => moveButton(locale, move, view));
  const spells = buttons(view.choices.filter(({ mark, open }) => open && isFightSpell(mark)));
  const closedFlight = { glyph: "hazard-sign", detail: locale.t("SW.Reader.cannotFlee"), open: false };
  const flight = view.fight?.cannotFlee ? [{ ...moveButton(locale, "flee", view), ...closedFlight }] : [];
  return [first, ...spells, ...flight, ...others];
}

function endingOf({ t }: Locale, { ending, endingName, endings }: ReaderView) {
  const isCounted = (ending === "good" || ending === "bad") && endings.total > 1;
  return (
    ending && {
      kind: ending,
      title: endingName || t(`SW.Reader.ending.${ending}.title`),
      text: t(`SW.Reader.ending.${ending}.text`),
      tally: isCounted ? t("SW.Reader.endingsFound", { found: endings.found.length, total: endings.total }) : "",
    }
  );
}

/** Dice that led to this page and are on no card: a foe's final blow, or those of a gain, a loss or a random branch. */
function throwsOf({ t }: Locale, { blow, progress }: Scene, hero: string, { wordsOnly }: ReaderSettings) {
  const tray = (sides: number, faces: readonly number[]) => ({
    dice: wordsOnly ? [] : faces.map((face) => die(sides, face)),
  });
  const rolls = (wordsOnly ? [] : progress.rolls).map(({ sides, faces }) => ({
    tray: tray(sides, faces),
    text: t("SW.Reader.youThrow", { total: sum(faces) }),
  }));
  if (!blow.fate) return rolls;
  return [
    { tray: tray(BLOW_DICE.faces, blow.faces), text: t(`SW.Blow.${blow.fate}`, { winner: blow.foe, loser: hero }) },
    ...rolls,
  ];
}

/** For the `reader/page` template. `hero` is the hero's name. */
export function pageOf(locale: Locale, book: Book, scene: Scene, hero: string, settings: ReaderSettings) {
  const { view } = scene;
  return {
    id: view.id,
    title: view.title,
    lang: book.lang,
    throws: throwsOf(locale, scene, hero, settings),
    blocks: blocksOf(locale, view.blocks, view.choices),
    buttons: buttonsOf(locale, book, view, settings),
    ending: endingOf(locale, view),
  };
}
