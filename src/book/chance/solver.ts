import { components } from "../check/graph.ts";
import { endingOf, legalActions, type ReaderAction, take } from "../story/actions.ts";
import { type Game, hereIn, type Moment, underWay } from "../story/place.ts";
import { afterThrow, awaitedThrow } from "../story/throws.ts";
import { momentNamer } from "./relevance.ts";
import { resultTable } from "./results.ts";
import { bestValue, type Branch, type Option, settleValues, type State } from "./values.ts";

/** A state is a section together with all that can still matter there: codewords, gear, endurance, a foe's endurance. */
export const MOST_STATES = 200_000;

/** Finds the best choices with no will spent, by playing every action and every throw through the real transitions. */
export class Solver {
  /** Sections where the hero can be left with choices, all of them closed. */
  readonly stuck = new Set<string>();
  private readonly states = new Map<string, State>();
  private readonly won: State = { value: 1, options: [], best: null, solved: true };
  private readonly lost: State = { value: 0, options: [], best: null, solved: true };
  private readonly unexplored: { state: State; moment: Moment }[] = [];
  private readonly game: Game;
  private readonly nameOf: (moment: Moment) => string;
  private readonly resultsOf: ReturnType<typeof resultTable>;

  constructor(game: Game) {
    this.game = game;
    this.nameOf = momentNamer(game.book);
    this.resultsOf = resultTable(game);
  }

  get size(): number {
    return this.states.size;
  }

  /** The solved state of a moment. Null past `limit` states in all, and then the solver is of no more use. */
  solve(moment: Moment, limit: number): State | null {
    const root = this.stateOf(moment);
    if (root.solved) return root;
    for (let next = this.unexplored.pop(); next; next = this.unexplored.pop()) {
      if (this.size > limit) return null;
      next.state.options = this.optionsAt(next.moment);
    }
    const unsolved = ({ options }: State) =>
      options.flatMap(({ branches }) => branches.map(({ to }) => to)).filter(({ solved }) => !solved);
    const groups = components([root], unsolved);
    if (!settleValues(groups, bestValue)) return null;
    for (const group of groups) for (const state of group) state.solved = true;
    return root;
  }

  private stateOf(moment: Moment): State {
    const ending = endingOf(this.game.book, moment);
    if (ending) return ending === "good" ? this.won : this.lost;
    const name = this.nameOf(moment);
    const known = this.states.get(name);
    if (known) return known;
    const state: State = { value: 0, options: [], best: null, solved: false };
    this.states.set(name, state);
    this.unexplored.push({ state, moment });
    return state;
  }

  private optionsAt(moment: Moment): Option[] {
    const { book } = this.game;
    if (moment.place.awaiting !== "none") return [this.option(null, moment)];
    const actions = legalActions(book, moment);
    if (actions.length === 0 && hereIn(book, moment.place)?.choices.length) this.stuck.add(moment.place.section);
    return actions.map((action) => this.option(action, take(book, moment, action)));
  }

  private option(action: ReaderAction | null, moment: Moment): Option {
    const dice = awaitedThrow(this.game.book, moment);
    if (!dice) return { action, challenge: null, branches: [{ chance: 1, to: this.stateOf(moment) }] };
    const branches: Branch[] = [];
    for (const { chance, result } of this.resultsOf(dice)) {
      const to = this.stateOf(afterThrow(this.game, moment, result));
      const same = branches.find((branch) => branch.to === to);
      if (same) same.chance += chance;
      else branches.push({ chance, to });
    }
    return { action, challenge: underWay(this.game.book, moment.place), branches };
  }
}
