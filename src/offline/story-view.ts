// The open page, its card and its sidebar, from the same views as Foundry's reader.
import { adjusted } from "../book/story/hero.ts";
import type { Game } from "../book/story/place.ts";
import { readerView } from "../book/story/view.ts";
import type { Card } from "../rules/card.ts";
import { willSpent } from "../rules/test-state.ts";
import { testView } from "../rules/view.ts";
import { moveButtons } from "../view/card/moves.ts";
import type { Reveal } from "../view/card/reveal.ts";
import { testCardView } from "../view/card/test.ts";
import type { Locale } from "../view/locale.ts";
import { pageOf } from "../view/reader/page.ts";
import type { Scene } from "../view/reader/scene.ts";
import { sidebarOf } from "../view/reader/sidebar.ts";
import { wayOf } from "../view/reader/text.ts";
import { meansOn } from "./card.ts";
import { hasOpenCard, type Session } from "./session.ts";

/** What is on the screen, besides the session. */
export interface Showing {
  /** The session before the latest move. */
  readonly before: Session | null;
  readonly reveal: Reveal | undefined;
  /** Id of the ability whose die is being chosen. */
  readonly picking: string | null;
  readonly lookingBack: boolean;
}

/** The hero with the will that an open card has cost so far. */
export const standingHero = ({ hero, card }: Session) =>
  card && !card.settled ? adjusted(hero, "will", -willSpent(card, 0)) : hero;

const sceneOf = ({ book }: Game, session: Session): Scene => ({
  ...session,
  hero: standingHero(session),
  view: readerView(book, session.progress, session.hero),
});

function cardView(locale: Locale, card: Card, { hero }: Session, { reveal, picking }: Showing) {
  const view = testView(card, { isGM: false, inAudience: true });
  const movesOf = (side: number) =>
    side === 0 && !card.settled
      ? moveButtons(locale, card, view, side, { means: meansOn(card, hero), showsOdds: true, picking })
      : null;
  return testCardView(locale, card, view, { isGM: false, reveal, movesOf });
}

export function storyView(locale: Locale, game: Game, session: Session, showing: Showing) {
  const { before, reveal, lookingBack } = showing;
  // While dice are landing the page stays as it was, or its turning would give their result away.
  const shown = reveal && before ? before : session;
  const scene = sceneOf(game, shown);
  const page = pageOf(locale, game.book, scene, session.name, {
    options: game.options,
    showsOdds: true,
    wordsOnly: false,
  });
  const { card } = session;
  const isWaiting = reveal !== undefined || hasOpenCard(session);
  return {
    step: shown.progress.step,
    page: reveal ? { ...page, buttons: [] } : page,
    way: lookingBack && wayOf(locale, game.book, shown.progress),
    sidebar: sidebarOf(locale, scene, before && !reveal ? sceneOf(game, before) : undefined),
    test: card && !lookingBack && cardView(locale, card, session, showing),
    // A settled card that has led to a new section stands above it, and any other below the text that it belongs to.
    testFirst: !isWaiting && shown.progress.engaged < 0,
    canThrow: scene.view.awaiting !== null && !isWaiting,
  };
}

/** What a screen reader is told when dice have landed, or a fight has gone on. */
export function newsOf({ t }: Locale, { test, sidebar }: ReturnType<typeof storyView>): string {
  const sides = (test && test.sides) || [];
  const results = sides.flatMap(({ name, tray, verdict }) =>
    verdict ? [t("SW.Offline.result", { name, total: tray?.total ?? "", verdict: verdict.text })] : [],
  );
  const changes = sidebar.gauges
    .filter(({ change }) => change)
    .map(({ label, value, max }) => t("SW.Offline.gauge", { label, value, max }));
  return [...results, ...changes].join(" ");
}
