import { TestData } from "../../data/message/test.ts";
import type { Character } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import type { Audience } from "../../platform/modes.ts";
import { type Card, NO_SETTLEMENT } from "../../rules/card.ts";
import { Refusal } from "../../rules/refusal.ts";
import { ofSide } from "../../rules/test-state.ts";
import { characterAt, nameOf } from "./characters.ts";
import { tokenOf } from "./tokens.ts";

const UNPLAYED = {
  settled: false,
  released: false,
  log: [],
  revision: 0,
  orders: [],
  settlement: NO_SETTLEMENT,
  owed: [],
};

export type Proposal = Omit<Card, keyof typeof UNPLAYED>;

/** A card with nothing yet done to it. The data model checks it, since it may have come over the socket. */
export function freshCard(proposal: Proposal): Card {
  const { card } = new TestData(structuredClone({ ...proposal, ...UNPLAYED }));
  if (card.sides.length < 1 || card.sides.length > 2) throw new Refusal("badMove");
  return card;
}

export const speakerFor = (actor: Character | null, alias: string): ChatMessage.SpeakerData =>
  actor
    ? ChatMessage.getSpeaker({ actor, token: tokenOf(actor), alias: nameOf(actor) })
    : { scene: null, actor: null, token: null, alias };

/**
 * What shows where the card cannot be drawn. It must give nothing away, and as HTML it stops Foundry drawing rolls.
 * Foundry finds links and inline rolls within one text node, so the text is cut wherever a name could begin one.
 */
export function fallbackContent(text: string): string {
  const pieces = text.split(/(?=\[|\/\/)/).map((piece) => foundry.utils.escapeHTML(piece));
  return `<p>${pieces.map((piece, index) => (index === 0 ? piece : `<span>${piece}</span>`)).join("")}</p>`;
}

export function testMessageData(card: Card, rolls: readonly string[], audience: Audience) {
  const { actor, name } = ofSide(card.sides, 0);
  const shown = card.hiddenHand ? [] : [...rolls];
  return {
    type: "test" as const,
    system: card,
    speaker: speakerFor(characterAt(actor), name),
    content: fallbackContent(t("SW.Card.fallback", { name })),
    rolls: shown,
    ...(shown.length > 0 && { sound: CONFIG.sounds.dice }),
    ...audience,
  };
}
