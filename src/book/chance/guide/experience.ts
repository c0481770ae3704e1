// What trial plays have shown: how often each question is answered yes, and where each choice really leads.
import { isSuccess } from "../../../rules/outcome.ts";
import { clamp, sum } from "../../../rules/numbers.ts";
import type { Contents } from "../../contents.ts";
import { throwsOf, totalOf } from "../../marks/dice.ts";
import { isChallenge, targetsOf } from "../../marks/kinds.ts";
import type { Challenge, Choice, Need } from "../../marks/mark.ts";
import { choicesAt, endingOf } from "../../story/actions.ts";
import { holds } from "../../story/needs.ts";
import { type Game, hereIn, type Moment, underWay } from "../../story/place.ts";
import { poolFor } from "../../story/throws.ts";
import { RULESETS } from "../../../rules/rulesets.ts";
import type { Move } from "../play.ts";
import { resultTable } from "../results.ts";
import { needsIn, type Question, type Sketch } from "./sketch.ts";

/** Counts by outcome. For a choice the outcome is a section, or empty for death. */
type Tally = Map<string, number>;

export type Shares = readonly (readonly [to: string, share: number])[];

/** A first guess counts for this many plays. */
const GUESS = 3;
/** Never quite sure, or what the reader has not yet managed to get would seem to be worth nothing. */
const DOUBT = { min: 0.02, max: 0.98 };
/** Roughly the share of failures that will mends. */
const MENDED = 0.25;

function add<K>(tallies: Map<K, Tally>, key: K, outcome: string): void {
  const tally = tallies.get(key) ?? new Map<string, number>();
  tallies.set(key, tally.set(outcome, (tally.get(outcome) ?? 0) + 1));
}

export class Experience {
  private readonly answers = new Map<Question, Tally>();
  private readonly outcomes = new Map<Choice, Tally>();
  /** Where a loss of all endurance has sent the reader from each section; empty for a visit where it did not. */
  private readonly forcings = new Map<Contents, Tally>();
  private readonly needs = new Map<Contents, Need[]>();
  private readonly game: Game;
  private readonly sketch: Sketch;
  private readonly opening: Moment;
  private readonly resultsOf: ReturnType<typeof resultTable>;

  constructor(game: Game, sketch: Sketch, opening: Moment) {
    [this.game, this.sketch, this.opening, this.resultsOf] = [game, sketch, opening, resultTable(game)];
  }

  watch(before: Moment, move: Move | null, after: Moment): void {
    const { book } = this.game;
    const dead = endingOf(book, after) === "dead";
    const choice =
      underWay(book, before.place) ?? (typeof move === "number" ? choicesAt(book, before.place)[move] : undefined);
    if (choice && isChallenge(choice) && (dead || after.arrived))
      add(this.outcomes, choice, dead ? "" : after.place.section);
    const here = (after.arrived || before.place.paused >= 0) && after.place.paused < 0 && hereIn(book, after.place);
    if (!here) return;
    add(this.forcings, here, after.place.forced);
    const needs = this.needs.get(here) ?? needsIn(here);
    this.needs.set(here, needs);
    for (const need of needs)
      for (const question of this.sketch.questionsOf(need))
        add(this.answers, question, String(holds(question.need, after)));
  }

  chanceOfYes(question: Question): number {
    if (!this.sketch.changing.has(question.fact)) return Number(holds(question.need, this.opening));
    const [yes = 0, no = 0] = ["true", "false"].map((answer) => this.answers.get(question)?.get(answer));
    return clamp((yes + GUESS / 2) / (yes + no + GUESS), DOUBT);
  }

  forcedFrom(here: Contents): Shares {
    return this.shares([["", 1]], this.forcings.get(here)).filter(([to]) => to !== "");
  }

  outcomesOf(choice: Choice): Shares {
    if (isChallenge(choice)) {
      const [[pass = "", fail = ""], chance] = [targetsOf(choice), this.guess(choice)];
      return this.shares(
        [
          [pass, chance],
          [fail, 1 - chance],
        ],
        this.outcomes.get(choice),
      );
    }
    if (choice.verb !== "random")
      return targetsOf(choice)
        .slice(0, 1)
        .map((to) => [to, 1]);
    const wayOf = (total: number) => choice.ways.find(({ most }) => total <= most)?.to ?? "";
    return throwsOf(choice.dice).map(({ chance, faces }) => [wayOf(totalOf(choice.dice, faces)), chance]);
  }

  private shares(guess: Shares, tally: Tally = new Map()): Shares {
    const total = GUESS + sum([...tally.values()]);
    const counts = new Map(tally);
    for (const [to, share] of guess) counts.set(to, (counts.get(to) ?? 0) + share * GUESS);
    return [...counts].map(([to, count]) => [to, count / total]);
  }

  private guess(challenge: Challenge): number {
    if (challenge.verb === "fight") return 2 / 3;
    const [{ book }, { hero }] = [this.game, this.opening];
    const difficulty = clamp(challenge.difficulty, RULESETS[book.rules].difficulties);
    const results = this.resultsOf({ kind: "test", hero: poolFor(book, hero, challenge), difficulty });
    const plain = sum(
      results.map(({ chance, result }) =>
        "sides" in result && isSuccess(result.sides[0]?.outcome ?? null) ? chance : 0,
      ),
    );
    return hero.abilities.length > 0 ? plain + (1 - plain) * MENDED : plain;
  }
}
