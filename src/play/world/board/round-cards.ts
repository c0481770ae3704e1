// Finding the board's cards.
import { Refusal } from "../../../rules/refusal.ts";
import { cardsUnder } from "../card-index.ts";
import { messageAt } from "../cards.ts";

export type RoundMessage = ChatMessage.OfType<"round">;

/** Takes a round's message or its id. */
export function requireRound(given: unknown): RoundMessage {
  const message = messageAt(given);
  if (!message?.is("round")) throw new Refusal("noSuchCard");
  return message;
}

/** A combat's rounds that have not been reversed, oldest first. */
export const roundsOf = (combat: string | null): RoundMessage[] =>
  cardsUnder(`fight ${combat}`)
    .filter((message) => message.is("round"))
    .filter(({ system }) => !system.reversed)
    .sort((a, b) => a.system.number - b.system.number);

export const lastRoundOf = (combat: string | null): RoundMessage | undefined => roundsOf(combat).at(-1);

/** The number of the round to throw next. No number is thrown twice, even if the tracker has been turned back. */
export const nextRoundOf = (combat: Combat.Implementation): number =>
  Math.max(1, combat.round, (lastRoundOf(combat.id)?.system.number ?? 0) + 1);

/** The card that closes the fight which this round ended, if it did. */
export const closingCardOf = (round: RoundMessage): ChatMessage.OfType<"fightEnd"> | undefined =>
  cardsUnder(`fight ${round.system.combat}`)
    .filter((message) => message.is("fightEnd"))
    .find(({ system }) => system.card === round.id);

/** The open round that someone has dice lying in. */
export const openRoundOf = (uuid: string): RoundMessage | undefined =>
  cardsUnder(`fighting ${uuid}`).find((message) => message.is("round"));

/** Rounds that were settled by a writer who was cut off before moving the tracker on. */
export const unfollowedRounds = (): RoundMessage[] =>
  game.combats.contents.flatMap(({ id, round }) => {
    const last = lastRoundOf(id);
    return last?.system.settled && last.system.number === round ? last : [];
  });
