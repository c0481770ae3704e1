import { components } from "../check/graph.ts";
import { isChallenge } from "../marks/kinds.ts";
import type { Challenge } from "../marks/mark.ts";
import { type Book, marksIn } from "../model.ts";
import { expected, settleValues, type State } from "./values.ts";

export interface Cost {
  readonly section: string;
  readonly line: number;
  readonly mark: Challenge;
  /** How much higher the chance of a good ending would be if these dice always fell well, the choices being the same. */
  readonly cost: number;
}

const MOST_LISTED = 10;
/** Each challenge is costed by a pass over the states, so in a vast book only those with most at stake are. */
const MOST_WORK = 400_000;
const NEGLIGIBLE = 1e-9;

/** The tests, fights and rituals that cost the most, given a solved start. */
export function costliest(book: Book, root: State): Cost[] {
  const onward = ({ best }: State) => best?.option.targets.filter((to, at) => to.best && best.plan.chances[at]) ?? [];
  const groups = components(root.best ? [root] : [], onward);
  const solved = groups.flat().map((state) => ({ state, value: state.value }));
  const chance = root.value;
  const luckiest = ({ best }: State) =>
    best?.option.targets.reduce((most, to, at) => (best.plan.chances[at] ? Math.max(most, to.value) : most), 0) ?? 0;

  const stakes = new Map<Challenge, number>();
  for (const { state, value } of solved) {
    const challenge = state.best?.option.challenge;
    const stake = luckiest(state) - value;
    if (challenge && stake > (stakes.get(challenge) ?? NEGLIGIBLE)) stakes.set(challenge, stake);
  }
  const candidates = [...stakes].sort((a, b) => b[1] - a[1]).slice(0, Math.max(MOST_LISTED, MOST_WORK / solved.length));

  const costs = new Map<Challenge, number>();
  for (const [challenge] of candidates) {
    // Luck can only raise a value, so the solved ones are a sound place to start from.
    const settled = settleValues(groups, (state) => {
      if (!state.best) return 0;
      return state.best.option.challenge === challenge ? luckiest(state) : expected(state.best.option, state.best.plan);
    });
    if (settled) costs.set(challenge, root.value - chance);
    for (const { state, value } of solved) state.value = value;
  }

  return book.sections
    .flatMap(({ id, blocks }) =>
      marksIn(blocks).flatMap(({ mark, line }) =>
        isChallenge(mark) ? [{ section: id, line, mark, cost: costs.get(mark) ?? 0 }] : [],
      ),
    )
    .filter(({ cost }) => cost > NEGLIGIBLE)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, MOST_LISTED);
}
