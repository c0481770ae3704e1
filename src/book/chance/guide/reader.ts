// A reader who takes the way that the rough prospects favour.
import { isChallenge } from "../../marks/kinds.ts";
import type { Challenge, Choice, Mark } from "../../marks/mark.ts";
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
  /** Will is spent where failing would lose more than this share of the prospects. */
  readonly thrift: number;
  /** Sections where a reader has found every choice closed. */
  readonly stuck: Set<string>;
}

/** The share of their endurance at which a hero recovers, or runs from a foe who has more. */
const LOW = 1 / 3;
/** How much less a choice seems worth for each time that it was taken since anything last changed. */
const TRIED = 0.5;

interface Asked {
  readonly section: string;
  readonly values: readonly number[];
  readonly worth: number;
}

const NOT_ASKED: Asked = { section: "", values: [], worth: 0 };

export class GuidedReader implements Reader {
  private readonly guide: Guide;
  private readonly tried = new Map<Choice, number>();
  private values: readonly number[] = [];
  private recent: [Asked, Asked] = [NOT_ASKED, NOT_ASKED];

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
    if (challenge) return { move: this.moveIn(challenge, moment, actions), budget: this.budgetFor(challenge) };

    let best: { move: number; choice: Choice; worth: number } | undefined;
    for (const move of actions) {
      const choice = typeof move === "number" ? choices[move] : undefined;
      if (!choice || typeof move !== "number") continue;
      const worth = actions.length === 1 ? 1 : this.worthOf(choice, moment) * TRIED ** (this.tried.get(choice) ?? 0);
      if (!best || worth > best.worth) best = { move, choice, worth };
    }
    if (!best && choices.length > 0) stuck.add(place.section);
    if (!best) return null;
    // Dice may fall differently next time, so trying them again is not going round in circles.
    if (best.choice.verb === "go" || best.choice.verb === "back")
      this.tried.set(best.choice, (this.tried.get(best.choice) ?? 0) + 1);
    else if (this.tried.size > 0) this.tried.clear();
    return {
      move: best.move,
      budget: hero.will.value > 0 && isChallenge(best.choice) ? this.budgetFor(best.choice) : 0,
    };
  }

  private at(section: string, values = this.values): number {
    if (values !== this.values) return this.guide.prospects.at(section, values);
    // A challenge asks about the same few sections several times over.
    const [first, second] = this.recent;
    if (first.section === section && first.values === values) return first.worth;
    if (second.section === section && second.values === values) return second.worth;
    this.recent = [{ section, values, worth: this.guide.prospects.at(section, values) }, first];
    return this.recent[0].worth;
  }

  private worthOf(choice: Choice, { place }: Moment): number {
    if (choice.verb === "back") return this.at(place.previous);
    if (choice.verb === "go")
      return this.at(
        choice.to,
        choice.sets.reduce((values, mark) => this.after(mark, values), this.values),
      );
    let worth = 0;
    for (const [to, share] of this.guide.prospects.outcomesOf(choice)) worth += share * this.at(to);
    return worth;
  }

  private after(mark: Mark, values: readonly number[]): readonly number[] {
    return this.guide.sketch.facts.map((fact, at) => valueAfter(mark, fact, values[at] ?? 0));
  }

  private budgetFor(challenge: Challenge): number {
    const targets = this.guide.prospects.targetsOf(challenge);
    return this.at(targets[1] ?? "") < this.at(targets[0] ?? "") * (1 - this.guide.thrift) ? Infinity : 0;
  }

  private moveIn(challenge: Challenge, { place, hero }: Moment, actions: readonly ReaderAction[]): ReaderAction {
    const [pass = 0, fail = 0, flee = 0] = this.guide.prospects.targetsOf(challenge).map((to) => this.at(to));
    const { value, max } = hero.endurance;
    const losing = value <= max * LOW && place.foeEndurance > value;
    if (actions.includes("flee") && flee > fail && (losing || flee > pass)) return "flee";
    const [on, off] = challenge.verb === "fight" ? (["exchange", "yield"] as const) : (["attempt", "giveUp"] as const);
    return actions.includes(on) && pass > fail ? on : off;
  }
}
