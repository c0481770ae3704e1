// A reader who takes the way that the rough prospects favour.
import { isChallenge } from "../../marks/kinds.ts";
import type { Challenge, Choice, Mark, TestMark } from "../../marks/mark.ts";
import type { Book } from "../../model.ts";
import { choicesAt, legalActions, type ReaderAction } from "../../story/actions.ts";
import { type Moment, underWay } from "../../story/place.ts";
import { canRecover, type Reader } from "../play.ts";
import { valueAfter } from "./arrival.ts";
import type { Prospects } from "./prospects.ts";
import type { Sketch } from "./sketch.ts";

export interface Guide {
  readonly book: Book;
  readonly sketch: Sketch;
  readonly prospects: Prospects;
  /** The legal actions among a section's choices, where no condition can change them. */
  readonly alwaysOpen: ReadonlyMap<readonly Choice[], readonly ReaderAction[]>;
  readonly valuesAt: (moment: Moment) => readonly number[];
  /** On a ritual, a spell or a Kaboom test, will is spent if failing would lose more than this share of the prospects. */
  readonly thrift: number;
  /** Sections where a reader has found every choice closed. */
  readonly stuck: Set<string>;
}

/** The share of their endurance at which a hero recovers, or runs from a foe who has more. */
const LOW = 1 / 3;
/** How much less a choice seems worth for each time that it was taken since anything last changed. */
const TRIED = 0.5;

/** A choice's prospects, and the most will to spend on its dice. */
interface Weighed {
  readonly worth: number;
  readonly budget: number;
}

const ONLY_WAY: Weighed = { worth: 1, budget: 0 };

export class GuidedReader implements Reader {
  private readonly guide: Guide;
  private readonly tried = new Map<Choice, number>();
  private values: readonly number[] = [];

  constructor(guide: Guide) {
    this.guide = guide;
  }

  decide(moment: Moment): ReturnType<Reader["decide"]> {
    const { book, valuesAt, stuck } = this.guide;
    const { place, hero } = moment;
    if (place.awaiting !== "none") return { move: null, budget: Infinity };
    if (hero.endurance.value <= hero.endurance.max * LOW && canRecover(moment)) return { move: "recover", budget: 0 };
    const challenge = underWay(book, place);
    const choices = choicesAt(book, place);
    const actions = (challenge ? null : this.guide.alwaysOpen.get(choices)) ?? legalActions(book, moment);
    const values = valuesAt(moment);
    if (values !== this.values && this.tried.size > 0) this.tried.clear();
    this.values = values;
    if (challenge) return { move: this.moveIn(challenge, moment, actions), budget: this.budgetIn(challenge, moment) };

    let best: (Weighed & { move: number; choice: Choice }) | undefined;
    for (const move of actions) {
      const choice = typeof move === "number" ? choices[move] : undefined;
      if (!choice || typeof move !== "number") continue;
      const { worth: fresh, budget } =
        actions.length === 1 && !isChallenge(choice) ? ONLY_WAY : this.weighed(choice, moment);
      const worth = fresh * TRIED ** (this.tried.get(choice) ?? 0);
      if (!best || worth > best.worth) best = { move, choice, worth, budget };
    }
    if (!best && choices.length > 0) stuck.add(place.section);
    if (!best) return null;
    // Dice may fall differently next time, so trying them again is not going round in circles.
    if (best.choice.verb === "go" || best.choice.verb === "back")
      this.tried.set(best.choice, (this.tried.get(best.choice) ?? 0) + 1);
    else if (this.tried.size > 0) this.tried.clear();
    return best;
  }

  private at(section: string, will: number, values = this.values): number {
    const { prospects } = this.guide;
    return prospects.at(section, values) * prospects.withWill(section, will);
  }

  private weighed(choice: Choice, moment: Moment): Weighed {
    const { prospects } = this.guide;
    const will = moment.hero.will.value;
    if (choice.verb === "back") return { worth: this.at(moment.place.previous, will), budget: 0 };
    if (choice.verb === "go") {
      const values = choice.sets.reduce((now, mark) => this.after(mark, now), this.values);
      return { worth: this.at(choice.to, will, values), budget: 0 };
    }
    const budgeted = choice.verb === "test" && this.weighedTest(choice, will);
    if (budgeted) return budgeted;
    let worth = 0;
    for (const [to, share] of prospects.outcomesOf(choice)) worth += share * this.at(to, will);
    return { worth, budget: isChallenge(choice) ? this.budgetIn(choice, moment) : 0 };
  }

  private weighedTest(test: TestMark, will: number): Weighed | null {
    const { at, withWill, budgetFor } = this.guide.prospects;
    const [pass, fail] = [at(test.pass, this.values), at(test.fail, this.values)];
    return budgetFor(
      test,
      will,
      (passed, left) => (passed ? pass : fail) * withWill(passed ? test.pass : test.fail, left),
    );
  }

  private after(mark: Mark, values: readonly number[]): readonly number[] {
    return this.guide.sketch.facts.map((fact, at) => valueAfter(mark, fact, values[at] ?? 0));
  }

  /** For dice whose odds with will are not worked out: all the will or none, by what is at stake and what will is worth. */
  private budgetIn(challenge: Challenge, { place, hero }: Moment): number {
    const { prospects, thrift } = this.guide;
    const will = hero.will.value;
    if (will === 0) return 0;
    const [pass = "", fail = ""] = prospects.targetsOf(challenge);
    const stake = 1 - this.at(fail, will) / this.at(pass, will);
    if (challenge.verb !== "fight") return stake > thrift ? Infinity : 0;
    const price = 1 - prospects.withWill(pass, will - 1) / prospects.withWill(pass, will);
    // Roughly the chance that this exchange decides the fight.
    const danger = Math.min(1, place.foeEndurance / hero.endurance.value) ** 2 / 2;
    return stake * danger > price ? Infinity : 0;
  }

  private moveIn(challenge: Challenge, { place, hero }: Moment, actions: readonly ReaderAction[]): ReaderAction {
    const [pass = 0, fail = 0, flee = 0] = this.guide.prospects
      .targetsOf(challenge)
      .map((to) => this.at(to, hero.will.value));
    const { value, max } = hero.endurance;
    const losing = value <= max * LOW && place.foeEndurance > value;
    if (actions.includes("flee") && flee > fail && (losing || flee > pass)) return "flee";
    const [on, off] = challenge.verb === "fight" ? (["exchange", "yield"] as const) : (["attempt", "giveUp"] as const);
    return actions.includes(on) && pass > fail ? on : off;
  }
}
