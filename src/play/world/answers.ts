// A request, and the tests that answer it.
import type { Character } from "../../documents/actor.ts";
import type { TestMessage } from "../../documents/message.ts";
import type { Card, Participant } from "../../rules/card.ts";
import { groupOutcome } from "../../rules/group.ts";
import { pause } from "../../rules/moves.ts";
import { Refusal } from "../../rules/refusal.ts";
import { isPending, ofSide } from "../../rules/test-state.ts";
import { cardOf, messageAt, testsUnder, viewFor } from "./cards.ts";
import { characterAt, nameOf } from "./characters.ts";
import { firstLiving } from "./owned-items.ts";
import { participant } from "./participants.ts";
import { skillOrUntrained } from "./skills.ts";

export type RequestMessage = ChatMessage.OfType<"request">;

/** What a request asks of everyone. */
export type RequestTerms = Pick<RequestMessage["system"], "skill" | "skillName" | "bonus" | "livings" | "difficulty">;

/** What is left to whoever answers. */
export interface AnswerChoices {
  readonly living?: unknown;
  /** Only for someone who is challenged to an opposed test. */
  readonly skill?: unknown;
}

/** Takes a request's message or its id. */
export function requireRequest(given: unknown): RequestMessage {
  const message = messageAt(given);
  if (!message?.is("request")) throw new Refusal("noSuchRequest");
  return message;
}

/** A group's verdict and harm at stake both turn on success or failure, so a request with either needs a difficulty. */
export function requireDecidable(difficulty: number | null, { group, harm }: { group: unknown; harm: string }): void {
  if (difficulty === null && (group || harm)) throw new Refusal(group ? "groupNeedsDifficulty" : "needsDifficulty");
}

/** The request that a test answers, while it is in the log. */
export function requestOf({ request: id }: Pick<Card, "request">): RequestMessage | undefined {
  const message = messageAt(id);
  return message?.is("request") ? message : undefined;
}

/** The first test that a hero threw for a request. One that the GM has reversed or deleted can be thrown again. */
export const answerOf = (request: RequestMessage, uuid: string): TestMessage | undefined =>
  testsUnder(`answers ${request.id}`).find(
    ({ system }) => system.sides[0]?.actor === uuid && !system.settlement.reversed,
  );

export const answersTo = (request: RequestMessage): TestMessage[] =>
  request.system.heroes.flatMap(({ actor }) => answerOf(request, actor) ?? []);

/** Those who have yet to answer, and still can. */
export const awaitedBy = (request: RequestMessage): Character[] =>
  request.system.heroes.flatMap(
    ({ actor }) => (!request.system.closed && !answerOf(request, actor) && characterAt(actor)) || [],
  );

export function requireAwaited(request: RequestMessage, hero: Character): void {
  if (!request.system.heroes.some(({ actor }) => actor === hero.uuid)) throw new Refusal("noSuchActor");
  if (answerOf(request, hero.uuid)) throw new Refusal("alreadyAnswered", { name: nameOf(hero) });
  if (request.system.closed) throw new Refusal("requestClosed");
}

/** The writer's check of a test that names a request: two tabs get one answer between them, on the GM's terms. */
export function checkAnswer(card: Card, hero: Character): void {
  if (!card.request) return;
  const request = requireRequest(card.request);
  requireAwaited(request, hero);
  const { difficulty, hideDifficulty, harm } = request.system;
  const isAsAsked =
    card.difficulty === difficulty && card.hideDifficulty === hideDifficulty && card.stake.harm === harm;
  if (!isAsAsked) throw new Refusal("stale");
}

/** A hero's side of the test that is asked for. */
export function answeringSide(
  terms: RequestTerms,
  hero: Character,
  living: unknown = firstLiving(hero, terms.livings),
): Participant {
  return participant(hero, skillOrUntrained(hero, terms.skill, terms.skillName), { living, bonus: terms.bonus });
}

/** The group's verdict, as far as this user may see it. Null until all have answered or the GM has closed it. */
export function groupVerdict(request: RequestMessage): "success" | "failure" | null {
  const { group } = request.system;
  if (!group || awaitedBy(request).length > 0) return null;
  return groupOutcome(
    group,
    answersTo(request).map((answer) => ofSide(viewFor(answer).sides, 0).outcome),
  );
}

/** The answers that the Hidden Hand still keeps from the players. */
export const unreleasedAnswers = (request: RequestMessage): TestMessage[] =>
  answersTo(request).filter((answer) => pause(cardOf(answer)) === "awaitingRelease");

/** Whether a request is already as these changes would leave it. */
export const isAlreadySo = ({ system }: RequestMessage, changes: object): boolean =>
  Object.entries(changes).every(([key, value]) => foundry.utils.getProperty(system, key) === value);

/** The answers whose harm still waits for will, help or acceptance. */
export const unsettledAnswers = (request: RequestMessage): TestMessage[] =>
  answersTo(request).filter(
    ({ system }) => system.stake.kind !== "none" && !system.settled && !system.log.some(isPending),
  );
