import type { Character } from "../../../documents/actor.ts";
import { t } from "../../../platform/i18n.ts";
import type { Card, Settlement } from "../../../rules/card.ts";
import type { Change } from "../../../rules/change.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { reverseFor } from "../../../rules/reversal.ts";
import { characterAt, figuresOf, historyOf, nameOf, vitalsOf } from "../characters.ts";
import { willAccounts } from "../means.ts";
import { STAKES } from "./kinds.ts";
import { accountsFor } from "./settle.ts";

/** A level, a ritual's stage or a bought item must still be as the card left it. */
function requireUnchanged(actor: Character, { item: id, level, progress, addedItem }: Change): void {
  const item = actor.items.get(addedItem || id);
  const isSame =
    (!addedItem || item !== undefined) &&
    (level === null || (item?.is("skill") && item.system._source.level === level)) &&
    (progress === null || !item || (item.is("spell") && item.system.progress === progress));
  if (!isSame) throw new Refusal("changedSince", { name: nameOf(actor) });
}

function reversalFor(actor: Character, card: string, changes: readonly Change[]): Change {
  const name = nameOf(actor);
  const reversal = reverseFor(
    { vitals: vitalsOf(actor), figures: figuresOf(actor), history: historyOf(actor) },
    card,
    changes,
  );
  if ("tooOld" in reversal) throw new Refusal("tooLongAgo", { name });
  if ("dependent" in reversal) {
    const { title, subject, opponent } = reversal.dependent;
    const [later, foe] = [t(title, { name: subject }), characterAt(opponent)];
    throw new Refusal("dependedOn", {
      name,
      later: foe ? t("SW.Card.against", { card: later, name: nameOf(foe) }) : later,
    });
  }
  for (const one of changes) requireUnchanged(actor, one);
  return reversal.change;
}

/**
 * The changes that reverse a card, one for each actor that `changes` names. Give it all that the card did to them, will
 * spent included. It refuses when something later would have gone differently, and names that.
 */
export function reversalOf(card: string, changes: readonly Change[]): Change[] {
  return [...new Set(changes.map(({ actor }) => actor))].flatMap((uuid) => {
    const actor = characterAt(uuid);
    return actor
      ? reversalFor(
          actor,
          card,
          changes.filter((one) => one.actor === uuid),
        )
      : [];
  });
}

export const isReversible = (card: Card): boolean =>
  card.settled && !card.settlement.reversed && !STAKES[card.stake.kind].irreversible;

/** A final blow that was struck stays on the card, and one that was only offered is withdrawn. */
export function markedReversed(settlement: Settlement): Settlement {
  const { blow } = settlement;
  return { ...settlement, reversed: true, blow: blow.stage === "struck" ? blow : { ...blow, stage: "none" } };
}

/** The card with its consequences undone, and the will that was spent on it returned. */
export function reversed(id: string, card: Card): Card {
  if (!isReversible(card)) throw new Refusal("notReversible");
  const changes = reversalOf(id, [...willAccounts(card).filter(({ will }) => will !== 0), ...card.settlement.changes]);
  return {
    ...card,
    settlement: markedReversed(card.settlement),
    owed: [...card.owed, ...accountsFor("reverse", changes)],
  };
}
