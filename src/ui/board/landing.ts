// Which of a round's dice are in the air on this client. The board and every copy of the card show the same.
import { landingOf3dDice } from "../../platform/dice-so-nice.ts";
import { isInAudience } from "../../platform/modes.ts";
import { seesWordsOnly } from "../../platform/settings.ts";
import type { RoundMessage } from "../../play/world/board/round-cards.ts";
import { fighterIn } from "../../rules/board/round.ts";
import { NOT_SHOWN, type Schedule, scheduleOf, type Shown, shownOf } from "../../view/card/landing.ts";
import { animates } from "../cards/reveal.ts";
import { worldChanged } from "../shared/watch.ts";
import { arrivedLive } from "./arrivals.ts";
import { isLineSeen } from "./names.ts";

const STEP_MS = 380;
const LONGEST_MS = 5500;
/** A battle of fifty lines takes several steps at a time, rather than redrawing faster than this. */
const SHORTEST_STEP_MS = 130;

export interface Landing {
  readonly schedules: readonly Schedule[];
  /** The round was settled by these dice, so what it cost is not yet told. */
  readonly hidesCosts: boolean;
  step: number;
}

interface Watched {
  shown: readonly Shown[];
  settled: boolean;
  rolls: number;
  landing?: Landing | undefined;
  timer?: number;
}

const watched = new WeakMap<RoundMessage, Watched>();

export function skipLanding(message: RoundMessage): void {
  const state = watched.get(message);
  if (!state?.landing) return;
  clearInterval(state.timer);
  state.landing = undefined;
  worldChanged();
}

function play(message: RoundMessage, state: Watched, landing: Landing, in3d: Promise<unknown> | null): void {
  clearInterval(state.timer);
  state.landing = landing;
  const finish = () => {
    if (state.landing === landing) skipLanding(message);
  };
  if (in3d) return void in3d.then(finish, finish);
  const last = Math.max(...landing.schedules.map(({ end }) => end));
  const interval = Math.max(SHORTEST_STEP_MS, Math.min(STEP_MS, LONGEST_MS / last));
  state.timer = window.setInterval(() => {
    landing.step += Math.ceil((last * interval) / LONGEST_MS - 0.01);
    if (landing.step >= last) finish();
    worldChanged();
  }, interval);
}

/** The dice in the air, if any are. Asking is what starts them landing, when the round has dice that are new here. */
export function landingOf(message: RoundMessage): Landing | undefined {
  const { round } = message.system;
  const now = { shown: round.lines.map(shownOf), settled: round.settled, rolls: message._source.rolls.length };
  const state: Watched =
    watched.get(message) ?? (arrivedLive.has(message) ? { shown: [], settled: false, rolls: 0 } : now);
  watched.set(message, state);
  const before = { ...state };
  Object.assign(state, now);
  const isNews = JSON.stringify(before.shown) !== JSON.stringify(now.shown);
  if (isNews && isInAudience(message, game.user) && !seesWordsOnly()) {
    const in3d = now.rolls > before.rolls ? landingOf3dDice(message) : null;
    // Dice that are still landing are not hurried by someone else's move.
    const rest = before.landing && !in3d ? Math.max(0, ...before.landing.schedules.map(({ end }) => end)) : 0;
    let step = rest;
    const schedules = round.lines.map((line, index) => {
      const isHero = (side: number) => fighterIn(round, { line: index, side }).team === "party";
      const shown = isLineSeen(round, line) ? (before.shown[index] ?? NOT_SHOWN) : shownOf(line);
      const schedule = scheduleOf(line, shown, isHero, step);
      step = Math.max(step, schedule.end);
      return (rest > 0 && schedule.end === 0 && before.landing?.schedules[index]) || schedule;
    });
    const hidesCosts = !before.settled || before.landing?.hidesCosts === true;
    const from = rest > 0 ? (before.landing?.step ?? 0) : 0;
    if (step > rest && (in3d || animates())) play(message, state, { schedules, hidesCosts, step: from }, in3d);
  }
  return state.landing;
}
