import { type Character, isCharacter } from "../../documents/actor.ts";
import { combatantsOf } from "../../documents/combatants.ts";
import type { TestMessage } from "../../documents/message.ts";
import { createdAt } from "../../platform/server-time.ts";
import { type Card, isFight } from "../../rules/card.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Bout } from "../../rules/rounds.ts";
import { cardsUnder } from "./card-index.ts";
import { openTestsOf, takesPart, testsAbout, testsUnder } from "./cards.ts";
import { historyOf, nameOf } from "./characters.ts";

/** A combat that was left running on a scene that nobody is looking at binds nobody. */
function isUnderWay({ started, scene }: Combat.Implementation): boolean {
  return started && (!scene || scene.active || game.users.some((user) => user.active && user.viewedScene === scene.id));
}

const combatsOf = (actor: Character) => combatantsOf(actor).filter(({ parent }) => parent && isUnderWay(parent));

export const runningCombats = (actor: Character): Combat.Implementation[] =>
  combatsOf(actor).flatMap(({ parent, isDefeated }) => (parent && !isDefeated ? [parent] : []));

/** The tracker's round that two fighters share; empty outside the tracker, where each exchange is its own round. */
export function sharedRound(a: Character, b: Character): string {
  const combat = runningCombats(a).find((one) => runningCombats(b).includes(one));
  return combat ? `${combat.id}.${combat.round}` : "";
}

/** What the fighters' own histories hold of a round, which outlasts its cards and follows a reversal. */
function boutsRemembered(round: string): Bout[] {
  const combatants = game.combats.get(round.split(".")[0] ?? "")?.combatants.contents ?? [];
  const actors: unknown[] = combatants.map(({ actor }) => actor);
  return actors.filter(isCharacter).flatMap((actor) =>
    historyOf(actor)
      .entries.filter((entry) => entry.round === round)
      .map(({ opponent, drain }) => ({
        fighters: opponent ? [actor.uuid, opponent] : [],
        drained: drain > 0 ? [actor.uuid] : [],
      })),
  );
}

/** The tests of a round of the tracker, on cards of their own and on the board. */
export const testsInRound = (round: string): Pick<Card, "stake" | "sides" | "settlement">[] =>
  cardsUnder(`round ${round}`).flatMap((message): readonly Card[] =>
    message.is("round") ? message.system.round.lines : message.is("test") ? [message.system._source] : [],
  );

export function boutsIn(round: string, kinds: readonly Card["stake"]["kind"][]): Bout[] {
  const onCards = testsInRound(round)
    .filter(({ stake, settlement }) => kinds.includes(stake.kind) && !settlement.reversed)
    .map(({ sides, settlement }) => ({
      fighters: sides.map(({ actor }) => actor),
      drained: settlement.drained.map((side) => sides[side]?.actor ?? ""),
    }));
  return [...onCards, ...boutsRemembered(round)];
}

export const isInFight = (actor: Character): boolean =>
  runningCombats(actor).length > 0 || openTestsOf(actor.uuid).some((test) => isFight(test.system));

export const canFight = (actor: Character): boolean => actor.system.endurance.value > 0 && !actor.has("dead");

export function requireStanding(actor: Character): void {
  if (!canFight(actor)) throw new Refusal("outOfFight", { name: nameOf(actor) });
}

/** Refuses someone who has yielded or fled, who could otherwise attack outside the tracker's one exchange a round. */
export function requireFighting(actor: Character): void {
  requireStanding(actor);
  const hasLeft = combatsOf(actor).length > 0 && runningCombats(actor).length === 0;
  if (hasLeft) throw new Refusal("leftFight", { name: nameOf(actor) });
}

/** Whether two fighters have had an exchange since a card, however it was started. */
function hasNewerExchange(card: TestMessage): boolean {
  const [first = "", second = ""] = card.system.sides.map(({ actor }) => actor);
  const fought = testsUnder(`fought ${first}`);
  return fought
    .slice(fought.indexOf(card) + 1)
    .some(
      (test) => test.system.stake.kind === "exchange" && !test.system.settlement.reversed && takesPart(test, second),
    );
}

/** Whether the fight has gone on from this card, or one of its fighters has since yielded. */
export function isFollowed(cardId: string): boolean {
  const card: ChatMessage.Implementation | undefined = game.messages.get(cardId);
  if (!card?.is("test")) return false;
  const yields = card.system.sides.flatMap(({ actor }) => cardsUnder(`yielded ${actor}`));
  return (
    testsAbout(cardId).some(({ system }) => isFight(system) && !system.settlement.reversed) ||
    hasNewerExchange(card) ||
    yields.some((deed) => createdAt(deed) > createdAt(card))
  );
}

/** Whether someone has fought on a newer card than this one, against anyone. */
export function hasFoughtSince(card: TestMessage, uuid: string): boolean {
  const latest = testsUnder(`fought ${uuid}`).findLast(({ system }) => !system.settlement.reversed);
  return latest !== undefined && latest !== card;
}
