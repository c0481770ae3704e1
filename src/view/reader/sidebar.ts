// Beside the page: how the hero and the foes stand, what the hero carries, and the ways back.
import { recoverAbility, whyNoRecovery } from "../../book/story/recover.ts";
import { type Locale, signed } from "../locale.ts";
import type { Scene } from "./scene.ts";

const gauge = (kind: string, label: string, value: number, max: number, before = value) => ({
  kind,
  label,
  value,
  max,
  share: Math.min(100, Math.round((100 * value) / (max || 1))),
  change: value === before ? "" : signed(value - before),
});

function foeGauges({ view: { fight } }: Scene, before: Scene | undefined) {
  const shown = fight?.foes.filter(({ mark }) => fight.together || mark === fight.foe) ?? [];
  return shown.map(({ mark, index, endurance }) =>
    gauge(
      "foe",
      mark.name,
      endurance,
      mark.endurance,
      before?.view.fight?.foes.find((foe) => foe.index === index)?.endurance,
    ),
  );
}

function gaugesOf({ t }: Locale, scene: Scene, before: Scene | undefined) {
  const { hero, view } = scene;
  const own = (["endurance", "will"] as const).map((name) =>
    gauge(name, t(`SW.Sheet.${name}`), hero[name].value, hero[name].max, before?.hero[name].value),
  );
  const { ritual } = view;
  return [
    ...own,
    ...foeGauges(scene, before),
    ...(ritual ? [gauge("ritual", ritual.mark.name, ritual.done, ritual.mark.stages, before?.view.ritual?.done)] : []),
  ];
}

/** The button is shown only while it can be used. */
function recoveryOf({ t }: Locale, { hero, view }: Scene) {
  const ability = view.mayRecover && !whyNoRecovery(hero) && recoverAbility(hero);
  return ability && { name: ability.name, detail: t("SW.Reader.recover", { will: ability.cost }) };
}

/** `before` is the step that came before, from which the latest losses and gains are worked out. */
export function sidebarOf(locale: Locale, scene: Scene, before: Scene | undefined) {
  const { t } = locale;
  const { hero, view, progress } = scene;
  const { found, total } = view.endings;
  return {
    gauges: gaugesOf(locale, scene, before),
    recovery: recoveryOf(locale, scene),
    wealth: hero.wealth,
    counters: view.counters,
    conditions: hero.conditions.map((id) => t(`SW.Condition.${id}`)),
    gear: hero.gear.map(({ name, quantity }) =>
      quantity > 1 ? t("SW.Reader.quantity", { name, count: quantity }) : name,
    ),
    codewords: view.codewords,
    canLookBack: progress.trail.length > 1,
    canBookmark: view.canBookmark,
    bookmarks: progress.bookmarks.map(({ section, endurance, will }) => ({
      label: t("SW.Reader.section", { section }),
      detail: t("SW.Reader.bookmarkState", { endurance, will }),
      removeLabel: t("SW.Reader.removeBookmark", { section }),
    })),
    endings: found.length > 0 && {
      tally: t("SW.Reader.endingsFound", { found: found.length, total }),
      found: found.map(({ section, name, ending }) => ({
        name: name || t("SW.Reader.section", { section }),
        glyph: ending === "good" ? "laurels" : "broken-skull",
        kind: t(`SW.Mark.end.${ending}`),
      })),
    },
  };
}
