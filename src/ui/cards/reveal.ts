// Which cards' dice are in the air on this client. Only a throw that arrives live starts this, so that neither a reload
// nor a redraw plays it again.
import type { TestMessage } from "../../documents/message.ts";
import { isChatShowing } from "../../platform/chat.ts";
import { landingOf3dDice } from "../../platform/dice-so-nice.ts";
import { setting } from "../../platform/settings.ts";
import type { Entry } from "../../rules/test-state.ts";
import type { Reveal } from "../../view/card/reveal.ts";

const STEP_MS = 520;
const LONGEST_MS = 3600;
/** A notification lasts five seconds, most of which should be left for reading the result. */
const LONGEST_IN_NOTIFICATION_MS = 900;

const reveals = new Map<string | null, { reveal: Reveal; finish: () => void }>();

export const revealOf = (message: ChatMessage.Implementation): Reveal | undefined => reveals.get(message.id)?.reveal;

export const skipReveal = (message: ChatMessage.Implementation): void => reveals.get(message.id)?.finish();

export const animates = (): boolean => setting("animate") && !matchMedia("(prefers-reduced-motion: reduce)").matches;

function latestThrow({ system }: TestMessage): Omit<Reveal, "landed"> & { count: number } {
  const { faces } = system.settlement.blow;
  if (faces.length > 0) return { entry: Infinity, blow: true, count: faces.length };
  // A second chance that a side took by itself came with the throw before it, and is shown once that has landed.
  const isUnasked = ({ kind, side }: Entry) => kind === "secondChance" && system.sides[side]?.acceptsAlone;
  const entry = system.log.findLastIndex((line) => line.faces.length > 0 && !isUnasked(line));
  const first = system.sides.reduce((count, side) => count + side.faces.length + Number(side.kaboom !== null), 0);
  return { entry, blow: false, count: system.log[entry]?.faces.length ?? first };
}

/** Holds a card's result back until the user skips, or `start` calls `finish`. */
async function holdBack(
  message: TestMessage,
  reveal: Reveal,
  redraw: () => void,
  start: (finish: (value?: unknown) => void) => void,
): Promise<void> {
  skipReveal(message);
  await new Promise<unknown>((finish) => {
    reveals.set(message.id, { reveal, finish: () => finish(null) });
    redraw();
    start(finish);
  });
  if (revealOf(message) === reveal) reveals.delete(message.id);
  redraw();
}

/**
 * Lands a card's newest dice one at a time, or waits for Dice So Nice to, and then for what `showMore` shows. Resolves
 * when all can be shown.
 */
export async function startReveal(message: TestMessage, redraw: () => void, showMore?: () => unknown): Promise<void> {
  const landing3d = landingOf3dDice(message)?.then(showMore);
  if (!landing3d && !animates()) return skipReveal(message);
  const { count, ...thrown } = latestThrow(message);
  const reveal: Reveal = { ...thrown, landed: 0 };
  const interval = Math.min(STEP_MS, (isChatShowing() ? LONGEST_MS : LONGEST_IN_NOTIFICATION_MS) / count);
  let timer: number | undefined;
  await holdBack(message, reveal, redraw, (finish) => {
    if (landing3d) void landing3d.then(finish, finish);
    else timer = window.setInterval(() => (reveal.landed++ < count ? redraw() : finish()), interval);
  });
  clearInterval(timer);
}

/** Holds back only what came of a card, until some 3D dice have landed. */
export const holdAftermath = (message: TestMessage, redraw: () => void, landing: Promise<unknown>): Promise<void> =>
  holdBack(message, { entry: Infinity, blow: true, landed: 0 }, redraw, (finish) => void landing.then(finish, finish));
