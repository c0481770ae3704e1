import type { Outcome } from "../../rules/outcome.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import type { TestState } from "../../rules/test-state.ts";
import type { SideView, TestView } from "../../rules/view.ts";
import type { Locale } from "../locale.ts";
import { die, type DieContext, kaboomDie, poolDie, unthrown } from "./dice.ts";
import type { Reveal } from "./reveal.ts";

export const OUTCOME_GLYPHS: Readonly<Record<Outcome, string>> = {
  criticalSuccess: "round-star",
  success: "check-mark",
  minimalSuccess: "check-mark",
  draw: "scales",
  failure: "cross-mark",
  criticalFailure: "broken-skull",
};

/** Hands out, in the order thrown, whether each new die is still in the air. */
export function lander(locale: Locale, reveal: Reveal): (faces: number, landed: DieContext) => DieContext {
  let order = 0;
  return (faces, landed) =>
    ++order > reveal.landed ? unthrown(locale, faces, "rolling") : { ...landed, fresh: order === reveal.landed };
}

/** Each side's dice and total, for the `sw.tray` partial. While dice are landing, nothing shows which will count. */
export function trays(locale: Locale, state: Pick<TestState, "ruleset" | "options">, view: TestView, reveal?: Reveal) {
  const rules = RULESETS[state.ruleset];
  const { faces } = rules;
  const needs =
    view.difficulty === null ? "" : locale.t("SW.Card.needsShort", { total: rules.target(view.difficulty) });
  const { kaboomFaces } = state.options;
  const land = reveal && !reveal.blow ? lander(locale, reveal) : null;
  return view.sides.map((side) => {
    const thrown = side.dice.filter(
      ({ origin, touched }) => !land || origin !== "secondChance" || touched <= (reveal?.entry ?? touched),
    );
    const dice = thrown.map((one) => {
      if (!land) return poolDie(locale, faces, one);
      return one.touched === reveal?.entry ? land(faces, die(faces, one.face)) : die(faces, one.face);
    });
    const usedUp = side.kaboom?.usedUp === true && thrown.length === side.dice.length;
    const kaboom = side.kaboom && kaboomDie(locale, kaboomFaces, { ...side.kaboom, usedUp });
    return {
      dice,
      kaboom: kaboom && land && reveal?.entry === -1 ? land(kaboomFaces, kaboom) : kaboom,
      total: land ? null : side.total,
      needs,
    };
  });
}

/** What the `sw.verdict` partial shows; null when there is nothing to say yet. */
export function verdictOf(
  { t }: Locale,
  state: Pick<TestState, "ruleset">,
  view: TestView,
  { outcome, beats, overruled }: SideView,
) {
  if (outcome) {
    const prefix = view.sides.length > 1 ? "SW.OpposedOutcome" : "SW.Outcome";
    const note = overruled ? t("SW.Card.overruled", { outcome: t(`${prefix}.${overruled}`) }) : "";
    return { outcome, glyph: OUTCOME_GLYPHS[outcome], text: t(`${prefix}.${outcome}`), note };
  }
  if (beats === null) return null;
  const text = beats < 1 ? t("SW.Card.beatsNothing") : t(`SW.Beats.${state.ruleset}`, { difficulty: beats });
  return { outcome: "open", glyph: "dice-target", text, note: "" };
}
