// Dice land one at a time. Their faces are saved already, so this is only a matter of showing them.
import type { Card } from "../rules/card.ts";
import type { Reveal } from "../view/card/reveal.ts";

const STEP_MS = 450;
const LONGEST_MS = 2400;

/** The dice that are new on a card since it was `before`: those of its latest move, or all if the card is new. */
function newDice(card: Card, before: Card | null): { entry: number; count: number } {
  if (!before)
    return {
      entry: -1,
      count: card.sides.reduce((all, side) => all + side.faces.length + Number(side.kaboom !== null), 0),
    };
  const entry = card.log.findIndex((line, at) => at >= before.log.length && line.faces.length > 0);
  return { entry, count: card.log[entry]?.faces.length ?? 0 };
}

export class Landing {
  reveal: Reveal | undefined;
  #timer: number | undefined;
  readonly #redraw: (landed: boolean) => void;

  constructor(redraw: (landed: boolean) => void) {
    this.#redraw = redraw;
  }

  start(card: Card, before: Card | null): void {
    const { entry, count } = newDice(card, before);
    if (count === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const reveal = (this.reveal = { entry, blow: false, landed: 0 });
    const step = () => (reveal.landed++ < count ? this.#redraw(false) : this.finish());
    this.#timer = setInterval(step, Math.min(STEP_MS, LONGEST_MS / count));
  }

  stop(): void {
    clearInterval(this.#timer);
    this.reveal = undefined;
  }

  finish(): void {
    this.stop();
    this.#redraw(true);
  }
}
