// What a card says of harm at stake, and of a spell and its targets.
import type { TestMessage } from "../../documents/message.ts";
import { listOf, locale, t } from "../../platform/i18n.ts";
import { viewFor } from "../../play/world/cards.ts";
import { characterAt } from "../../play/world/characters.ts";
import { awaitedOn, hasResisted, resistanceOf } from "../../play/world/resisting.ts";
import type { Card } from "../../rules/card.ts";
import { isSuccess } from "../../rules/outcome.ts";
import { ofSide } from "../../rules/test-state.ts";
import type { TestView } from "../../rules/view.ts";
import { harmAtStakeText } from "../../view/card/extra-throws.ts";
import { spellParts } from "../../view/card/spell.ts";
import { changesOfJson } from "../shared/effect-text.ts";

export const isRitualComplete = ({ stake, settlement }: Card): boolean =>
  stake.kind === "ritual" && settlement.changes.some(({ progress }) => progress === stake.stages);

/** A spell's text stays unless the spell fails. A ritual's is what comes to pass, so it waits for the last stage. */
function showsText(card: Card, view: TestView): boolean {
  if (card.stake.kind === "ritual") return isRitualComplete(card);
  return !card.settled || isSuccess(ofSide(view.sides, 0).outcome);
}

export function stakeText({ stake }: Card): string {
  if (stake.kind === "harm") return harmAtStakeText(locale, stake.harm, stake.lethality);
  return spellParts(locale, stake.spell, stake.effects.flatMap(changesOfJson)).join(" · ");
}

/** For the `sw.stake` partial. While dice are `landing`, it is drawn as for an open card, so as not to tell the result. */
export function stakeOf(settledOrNot: Card, view: TestView, landing = false) {
  const card = landing ? { ...settledOrNot, settled: false } : settledOrNot;
  const { kind, text, targets } = card.stake;
  const isTold = text !== "" && !(landing && kind === "ritual") && showsText(card, view);
  const stake = {
    paragraphs: isTold ? text.split("\n") : [],
    terms: card.settled && !isTold ? "" : stakeText(card),
    targets:
      card.settled || targets.length === 0 ? "" : t("SW.Spell.on", { names: listOf(targets.map(({ name }) => name)) }),
  };
  return stake.paragraphs.length > 0 || stake.terms || stake.targets ? stake : null;
}

/** The targets who resist on cards of their own: a button for whoever plays them, and then how it went. */
export const resistersOf = (message: TestMessage) =>
  awaitedOn(message).flatMap(({ actor, name }) => {
    const test = resistanceOf(message, actor);
    const target = characterAt(actor);
    if (!test) {
      if (!target || hasResisted(message, target)) return [];
      const text = target.isOwner ? t("SW.Spell.resistFor", { name }) : t("SW.Thrown.awaited", { name });
      return { actor, name, canResist: target.isOwner, text };
    }
    const { settled, sides } = viewFor(test);
    const { outcome } = ofSide(sides, 0);
    const kind = isSuccess(outcome) ? "resisted" : "unresisted";
    const text = settled && outcome ? t(`SW.Thrown.${kind}.words`, { name }) : t("SW.Spell.resisting", { name });
    return { actor, name, canResist: false, text };
  });
