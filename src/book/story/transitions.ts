import { BLOW_DICE } from "../../rules/final-blow.ts";
import { requireFaces } from "../../rules/moves.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { RulesetId } from "../../rules/ruleset.ts";
import { skillKey } from "../../rules/skill-key.ts";
import { contentsOf } from "../contents.ts";
import { isChallenge } from "../marks/kinds.ts";
import type { Book } from "../model.ts";
import { choicesAt, endingOf, legalActions, type ReaderAction, take } from "./actions.ts";
import { arrive } from "./arrive.ts";
import { withEnding } from "./endings.ts";
import { printsOf } from "./fit.ts";
import { type Hero, suffers } from "./hero.ts";
import { changesBetween, entered } from "./ledger.ts";
import { type Game, hereIn, type Moment, NOWHERE, rollingIn } from "./place.ts";
import { BLANK_PROGRESS, type Progress, savedVitals, type Step, withFirstVitals } from "./progress.ts";
import { recovered } from "./recover.ts";
import { afterThrow, type ThrowResult } from "./throws.ts";

const TRAIL_LENGTH = 100;

/** The way taken, once the reader has left the section that they are in. */
function trailTo(progress: Progress, section: string): Pick<Progress, "trail" | "visits"> {
  const { trail, visits, skipped, figures } = progress;
  return {
    trail: [...trail, section].slice(-TRAIL_LENGTH),
    visits: trail.length > 0 ? [...visits, { skipped, figures }].slice(1 - TRAIL_LENGTH) : [],
  };
}

/** Records a move from one moment to the next. */
export function stepTo(book: Book, progress: Progress, before: Hero, moment: Moment): Step {
  const { place, hero, arrived = false, rested = false } = moment;
  const told = changesBetween(before, hero, rested);
  const repaid = (owed: number, given: number) => Math.min(owed, Math.max(0, given));
  const [wealth, advances] = [repaid(progress.owedWealth, told.wealth), repaid(progress.owedAdvances, told.advances)];
  const after = { ...hero, wealth: hero.wealth - wealth, advances: hero.advances - advances };
  return {
    hero: after,
    changes: changesBetween(before, after, rested),
    progress: {
      ...progress,
      ...place,
      ...entered(progress, told),
      step: progress.step + 1,
      ...(arrived && trailTo(progress, place.section)),
      prints: printsOf(hereIn(book, place)),
      endings: withEnding(book, place, progress.endings),
      rolls: [],
      owedWealth: progress.owedWealth - wealth,
      owedAdvances: progress.owedAdvances - advances,
    },
  };
}

/** A book with no tests in it suits a hero of either game. */
export const suits = (book: Book, ruleset: RulesetId): boolean =>
  ruleset === book.rules || ![...contentsOf(book).values()].some(({ choices }) => choices.some(isChallenge));

export function requireSameRules(book: Book, hero: Hero): void {
  if (!suits(book, hero.ruleset)) throw new Refusal("wrongRuleset");
}

export const openingMoment = (book: Book, hero: Hero): Moment => arrive(book, { place: NOWHERE, hero }, book.start);

/** Opens a book for the first time. The dead cannot, or a restart would be a way to raise them. */
export function startBook(book: Book, hero: Hero): Step {
  requireSameRules(book, hero);
  if (suffers(hero, "dead")) throw new Refusal("badMove");
  return stepTo(book, withFirstVitals(BLANK_PROGRESS, savedVitals(hero)), hero, openingMoment(book, hero));
}

/** Takes a choice, or makes a move in a fight or ritual. If dice are then awaited, the view says which. */
export function takeAction(book: Book, progress: Progress, hero: Hero, action: ReaderAction): Step {
  const moment = { place: progress, hero };
  if (!legalActions(book, moment).includes(action)) throw new Refusal("badMove");
  return stepTo(book, progress, hero, take(book, moment, action));
}

/** Answers match whatever their case, accents, spaces and punctuation. */
const answerKey = (answer: string): string =>
  skillKey(answer)
    .replaceAll("-", "")
    .replace(/^0+(?=\d+$)/, "");

/** Answers the riddle that is choice number `index`. A wrong answer that leads nowhere is refused, and changes nothing. */
export function answerRiddle(book: Book, progress: Progress, hero: Hero, index: number, answer: string): Step {
  const moment = { place: progress, hero };
  const riddle = choicesAt(book, progress)[index];
  if (riddle?.verb !== "riddle" || !legalActions(book, moment).includes(index)) throw new Refusal("badMove");
  const given = answerKey(answer);
  if (given === "") throw new Refusal("blankAnswer");
  const to = riddle.answers.some(({ name }) => answerKey(name) === given) ? riddle.pass : riddle.fail;
  if (to === "") throw new Refusal("wrongAnswer");
  return stepTo(book, progress, hero, arrive(book, moment, to));
}

/** Not once dice are awaited or a round has begun, or it could save a hero from a loss that is already thrown. */
export const mayRecover = (book: Book, progress: Progress, hero: Hero): boolean =>
  progress.awaiting === "none" && progress.fought === 0 && !endingOf(book, { place: progress, hero });

export function recover(book: Book, progress: Progress, hero: Hero): Step {
  if (!mayRecover(book, progress, hero)) throw new Refusal("badMove");
  return stepTo(book, progress, hero, { place: progress, hero: recovered(hero) });
}

/** Gives the awaited dice their result. `hero` has already paid the `will` that was spent on them. */
export function settle(game: Game, progress: Progress, hero: Hero, result: ThrowResult, will = 0): Step {
  const { book } = game;
  const plain = rollingIn(book, progress)?.dice;
  const { count, faces: sides } = plain ?? BLOW_DICE;
  if ("faces" in result) requireFaces(result.faces, count, sides);
  const paid = { ...progress, willGiven: progress.willGiven - will };
  const step = stepTo(book, paid, hero, afterThrow(game, { place: progress, hero }, result));
  if (!plain || !("faces" in result)) return step;
  return { ...step, progress: { ...step.progress, rolls: [...progress.rolls, { sides, faces: result.faces }] } };
}
