// The reader's margin: how the hero and the foe stand, codewords and bookmarks.
import type { Hero, Progress, ReaderView } from "../../../book/play.ts";
import type { Reading } from "../../../book/story/saved.ts";
import { signed, t } from "../../../platform/i18n.ts";
import { seesWordsOnly } from "../../../platform/settings.ts";
import { BLOW_DICE } from "../../../rules/final-blow.ts";
import { die } from "../../../view/card/dice.ts";

/** One moment of a reading, as the window shows it. */
export interface Scene {
  readonly progress: Progress;
  readonly hero: Hero;
  readonly view: ReaderView;
  readonly blow: Reading["blow"];
}

const gauge = (kind: string, label: string, value: number, max: number, before = value) => ({
  kind,
  label,
  value,
  max,
  share: Math.min(100, Math.round((100 * value) / (max || 1))),
  change: value === before ? "" : signed(value - before),
});

function gaugesOf({ hero, view, progress }: Scene, before: Scene | undefined) {
  const own = (["endurance", "will"] as const).map((name) =>
    gauge(name, t(`SW.Sheet.${name}`), hero[name].value, hero[name].max, before?.hero[name].value),
  );
  const { fight, ritual } = view;
  const sameFoe = before?.progress.foe === progress.foe ? before.view.fight : null;
  return [
    ...own,
    ...(fight ? [gauge("foe", fight.foe.name, fight.endurance, fight.foe.endurance, sameFoe?.endurance)] : []),
    ...(ritual ? [gauge("ritual", ritual.mark.name, ritual.done, ritual.mark.stages, before?.view.ritual?.done)] : []),
  ];
}

export function blowOf({ blow: { foe, faces, fate } }: Scene, hero: string) {
  return (
    fate && {
      tray: { dice: seesWordsOnly() ? [] : faces.map((face) => die(BLOW_DICE.faces, face)) },
      text: t(`SW.Blow.${fate}`, { winner: foe, loser: hero }),
    }
  );
}

/** `before` is the step that came before, from which the latest losses and gains are worked out. */
export function sidebarOf(scene: Scene, before: Scene | undefined) {
  const { hero, view, progress } = scene;
  return {
    gauges: gaugesOf(scene, before),
    wealth: hero.wealth,
    conditions: hero.conditions.map((id) => t(`SW.Condition.${id}`)),
    gear: hero.gear.map(({ name }) => name),
    codewords: view.codewords,
    canBookmark: view.canBookmark,
    bookmarks: progress.bookmarks.map(({ section, endurance, will }) => ({
      label: t("SW.Reader.section", { section }),
      detail: t("SW.Reader.bookmarkState", { endurance, will }),
      removeLabel: t("SW.Reader.removeBookmark", { section }),
    })),
  };
}
