import { components, reachable, reversedGraph } from "../check/graph.ts";
import { waysOf } from "../check/ways.ts";
import { canEndWell, type Contents, contentsOf } from "../contents.ts";
import { endingOf, legalActions } from "../story/actions.ts";
import { adjusted, type Hero } from "../story/hero.ts";
import { type Game, hereIn, type Moment, underWay } from "../story/place.ts";
import { recoverAbility } from "../story/recover.ts";
import { afterThrow, type AwaitedThrow, awaitedThrow, type ThrowResult } from "../story/throws.ts";
import { type OddsTable, oddsTable } from "./odds.ts";
import { canRecover, type Move, moved, type Reader } from "./play.ts";
import { momentNamer, type Namer, touchesWill } from "./relevance.ts";
import { bestValue, type Option, settleValues, type State } from "./values.ts";

/** A situation is a section with all but will that can still matter there. A state is one with some amount of will. */
export const REACH = { situations: 60_000, states: 300_000 };

/** With so many facts mattering at once, a book is either small, since they go together, or far out of reach. */
const WIDE = { facts: 24, share: 0.1 };

interface Situation {
  readonly moment: Moment;
  readonly willMatters: boolean;
  /** By the will left. */
  readonly states: (State | undefined)[];
  /** Known only in a section where will makes no difference to them. */
  edges?: Edge[];
}

/** A move, and what has been found of where it leads. */
interface Edge {
  readonly move: Move | null;
  readonly moment: Moment;
  readonly dice: AwaitedThrow | null;
  readonly onward: Map<ThrowResult | null, Situation | State>;
}

const SURE = [{ budget: 0, chances: [1] }];

const withWill = (moment: Moment, will: number): Moment => ({
  ...moment,
  hero: adjusted(moment.hero, "will", will - moment.hero.will.value),
});

/**
 * Finds the best choices, and the will that each throw is worth, by playing everything through the real transitions.
 * Will seldom changes where a move leads, so each move is played once and shared between all amounts of will.
 */
export class Solver implements Reader {
  /** Sections where the hero can be left with choices, all of them closed. */
  readonly stuck = new Set<string>();
  size = 0;
  private readonly situations = new Map<string, Situation>();
  private readonly won: State = { value: 1, options: [], best: null, solved: true };
  private readonly lost: State = { value: 0, options: [], best: null, solved: true };
  /** New situations come first, so that a book with too many is given up before will has multiplied them. */
  private readonly unexplored: Record<"fresh" | "known", [Situation, number, State][]> = { fresh: [], known: [] };
  private readonly game: Game;
  private readonly namer: Namer;
  private readonly oddsOf: OddsTable;
  private readonly hopeful: ReadonlySet<Contents | undefined>;
  private readonly touchingWill: ReadonlySet<string>;

  constructor(game: Game, hero: Hero, oddsOf = oddsTable(game)) {
    const all = [...contentsOf(game.book).values()];
    [this.game, this.oddsOf, this.namer] = [game, oddsOf, momentNamer(game.book, hero)];
    this.hopeful = reachable(all.filter(canEndWell), reversedGraph(all, waysOf(game.book)));
    this.touchingWill = new Set(all.filter(touchesWill).map(({ section }) => section.id));
  }

  /** The solved state of a moment. Null if it is out of reach, and then the solver is of no more use. */
  solve(moment: Moment, reach = REACH, progress?: (share: number) => void): State | null {
    const root = this.stateAt(this.situationOf(moment), moment.hero.will.value);
    if (root.solved) return root;
    const { fresh, known } = this.unexplored;
    const most = reach.situations * (this.namer.widest >= WIDE.facts ? WIDE.share : 1);
    for (let next, done = 0; (next = fresh.pop() ?? known.pop()); done++) {
      const share = Math.max(this.size / reach.states, this.situations.size / most);
      const options = share > 1 ? null : this.optionsAt(next[0], next[1]);
      if (!options) return null;
      next[2].options = options;
      if (done % 4096 === 0) progress?.(share);
    }
    const unsolved = ({ options }: State) => {
      const found: State[] = [];
      for (const { targets } of options) for (const to of targets) if (!to.solved) found.push(to);
      return found;
    };
    const groups = components([root], unsolved);
    if (!settleValues(groups, bestValue)) return null;
    for (const group of groups) for (const state of group) state.solved = true;
    return root;
  }

  decide(moment: Moment): ReturnType<Reader["decide"]> {
    const best = this.solve(moment, { situations: Infinity, states: Infinity })?.best;
    return best ? { move: best.option.move, budget: best.plan.budget } : null;
  }

  private situationOf(moment: Moment): Situation | State {
    const { book } = this.game;
    const ending = endingOf(book, moment);
    if (ending || !this.hopeful.has(hereIn(book, moment.place))) return ending === "good" ? this.won : this.lost;
    const { name, willMatters } = this.namer.nameOf(moment);
    const situation = this.situations.get(name) ?? { moment, willMatters, states: [] };
    this.situations.set(name, situation);
    return situation;
  }

  private stateAt(situation: Situation | State, will: number): State {
    if ("value" in situation) return situation;
    const left = situation.willMatters ? will : 0;
    const known = situation.states[left];
    if (known) return known;
    const state: State = { value: 0, options: [], best: null, solved: false };
    this.unexplored[situation.states.length === 0 ? "fresh" : "known"].push([situation, left, state]);
    situation.states[left] = state;
    this.size++;
    return state;
  }

  private edgesFrom(moment: Moment, willMatters: boolean): Edge[] {
    const { book } = this.game;
    const { place, hero } = moment;
    const moves: (Move | null)[] = place.awaiting === "none" ? legalActions(book, moment) : [null];
    if (moves.length === 0 && hereIn(book, place)?.choices.length) this.stuck.add(place.section);
    // Whether there is will enough is asked later, for each state.
    const rich = withWill(moment, hero.will.max);
    if (willMatters && canRecover(rich)) moves.push("recover");
    return moves.map((move) => {
      const after = moved(book, move === "recover" ? rich : moment, move);
      return { move, moment: after, dice: awaitedThrow(book, after), onward: new Map() };
    });
  }

  private optionsAt(situation: Situation, will: number): Option[] | null {
    const shared = !this.touchingWill.has(situation.moment.place.section);
    const edges = situation.edges ?? this.edgesFrom(withWill(situation.moment, will), situation.willMatters);
    const first = !situation.edges;
    if (shared) situation.edges = edges;
    const options: Option[] = [];
    for (const known of edges) {
      const price = known.move === "recover" ? (recoverAbility(known.moment.hero)?.cost ?? 0) : 0;
      if (price > will) continue;
      // A move that arrives where will matters has to be played again with this much.
      const again = !first && price === 0 && this.touchingWill.has(known.moment.place.section);
      const moment = again ? moved(this.game.book, withWill(situation.moment, will), known.move) : known.moment;
      const edge = again ? { ...known, moment, dice: awaitedThrow(this.game.book, moment), onward: new Map() } : known;
      const option = this.option(edge, price > 0 || !(first || again) ? will - price : moment.hero.will.value);
      if (!option) return null;
      options.push(option);
    }
    return options;
  }

  private target({ moment, onward }: Edge, result: ThrowResult | null, will: number): State {
    const known = onward.get(result);
    if (known) return this.stateAt(known, will);
    const after = result ? afterThrow(this.game, withWill(moment, will), result) : withWill(moment, will);
    const situation = this.situationOf(after);
    if (!this.touchingWill.has(after.place.section)) onward.set(result, situation);
    return this.stateAt(situation, after.hero.will.value);
  }

  private option(edge: Edge, will: number): Option | null {
    const { move, moment, dice } = edge;
    if (!dice) return { move, challenge: null, targets: [this.target(edge, null, will)], plans: SURE };
    const odds = this.oddsOf(dice, { will, abilities: moment.hero.abilities });
    if (!odds) return null;
    const targets = odds.ends.map((end) => this.target(edge, end.result, will - end.will));
    return { move, challenge: underWay(this.game.book, moment.place), targets, plans: odds.plans };
  }
}
