import { t } from "../../platform/i18n.ts";
import type { Outcome } from "../../rules/outcome.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import type { TestState } from "../../rules/test-state.ts";
import type { SideView, TestView } from "../../rules/view.ts";
import { die, type DieContext, kaboomDie, poolDie, unthrown } from "../shared/dice.ts";
import type { Reveal } from "./reveal.ts";

const OUTCOME_GLYPHS: Readonly<Record<Outcome, string>> = {
  criticalSuccess: "round-star",
  success: "check-mark",
  minimalSuccess: "check-mark",
  draw: "scales",
  failure: "cross-mark",
  criticalFailure: "broken-skull",
};

/** Hands out, in the order thrown, whether each new die is still in the air. */
export function lander(reveal: Reveal): (faces: number, landed: DieContext) => DieContext {
  let order = 0;
  return (faces, landed) =>
    ++order > reveal.landed ? unthrown(faces, "rolling") : { ...landed, fresh: order === reveal.landed };
}

/** Each side's dice and total, for the `sw.tray` partial. While dice are landing, nothing shows which will count. */
export function trays(state: Pick<TestState, "ruleset" | "options">, view: TestView, reveal?: Reveal) {
  const rules = RULESETS[state.ruleset];
  const { faces } = rules;
  const needs = view.difficulty === null ? "" : t("SW.Card.needsShort", { total: rules.target(view.difficulty) });
  const { kaboomFaces } = state.options;
  const land = reveal && !reveal.blow ? lander(reveal) : null;
  return view.sides.map((side) => {
    const dice = side.dice.map((one) => {
      if (!land) return poolDie(faces, one);
      return one.touched === reveal?.entry ? land(faces, die(faces, one.face)) : die(faces, one.face);
    });
    const kaboom = side.kaboom && kaboomDie(kaboomFaces, side.kaboom);
    return {
      dice,
      kaboom: kaboom && land && reveal?.entry === -1 ? land(kaboomFaces, kaboom) : kaboom,
      total: land ? null : side.total,
      needs,
    };
  });
}

/** What the `sw.verdict` partial shows; null when there is nothing to say yet. */
export function verdictOf(state: Pick<TestState, "ruleset">, view: TestView, { outcome, beats, overruled }: SideView) {
  if (outcome) {
    const prefix = view.sides.length > 1 ? "SW.OpposedOutcome" : "SW.Outcome";
    const note = overruled ? t("SW.Card.overruled", { outcome: t(`${prefix}.${overruled}`) }) : "";
    return { outcome, glyph: OUTCOME_GLYPHS[outcome], text: t(`${prefix}.${outcome}`), note };
  }
  if (beats === null) return null;
  const text = beats < 1 ? t("SW.Card.beatsNothing") : t(`SW.Beats.${state.ruleset}`, { difficulty: beats });
  return { outcome: "open", glyph: "dice-target", text, note: "" };
}
