import { throwPool } from "../../dice/throw.ts";
import type { TestMessage } from "../../documents/message.ts";
import { type Audience, audienceFor, isInAudience, requireMode } from "../../platform/modes.ts";
import { ruleOptions, setting } from "../../platform/settings.ts";
import { save } from "../../platform/socket.ts";
import { type Card, isFight, NO_STAKE, type Participant, type Stake } from "../../rules/card.ts";
import { requireDifficulty } from "../../rules/pool.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { isPending } from "../../rules/test-state.ts";
import { writerFor } from "../sync/election.ts";
import { freshCard, testMessageData } from "../world/card-data.ts";
import { requireTest } from "../world/cards.ts";
import { characterAt, owns } from "../world/characters.ts";
import { actorsOf, checkPreconditions, STAKES } from "../world/stakes/kinds.ts";
import { withFreeSecondChances } from "../world/stakes/second-chances.ts";
import { throwPending } from "./card-moves.ts";
import { requireWriter, sendToWriter } from "./send.ts";

export interface SetUp {
  readonly difficulty?: unknown;
  readonly hideDifficulty?: boolean | undefined;
  readonly stake?: Partial<Stake>;
  readonly request?: string;
}

/** A test that is ready to throw. Planning changes nothing, so a dialog can show it first. */
export function plan(rules: Ruleset, sides: readonly Participant[], setUp: SetUp = {}): Card {
  return freshCard({
    ruleset: rules.id,
    options: ruleOptions(),
    difficulty: requireDifficulty(rules, setUp.difficulty),
    hideDifficulty: setUp.hideDifficulty === true,
    // The Hidden Hand hides skill levels, and a pool with no actor has none.
    hiddenHand: setting("hiddenHand") && sides.some(({ actor }) => actor !== ""),
    sides,
    request: setUp.request ?? "",
    stake: { ...NO_STAKE, ...setUp.stake },
  });
}

/** The audience of the private exchange that this card follows, which overrides the clicker's roll mode. */
function audienceSoFar(card: Card): Audience | null {
  const followed = isFight(card) || card.stake.kind === "resist" ? game.messages.get(card.stake.subject) : undefined;
  if (!followed?.whisper.length) return null;
  const whisper = game.users.filter((user) => isInAudience(followed, user)).map(({ id }) => id);
  return { whisper, blind: followed.blind };
}

/** Those who must answer a test: the other side's players, and the GM where only they can play that side or release it. */
function answerers(card: Card): User.Stored[] {
  // The GM may throw an absent player's answer, which that player must still see.
  const resisters = card.stake.spell.resist ? card.stake.targets : [];
  const others = [...card.sides.slice(card.request ? 0 : 1), ...resisters].flatMap(
    ({ actor }) => characterAt(actor) ?? [],
  );
  const players = game.users.filter((user) => !user.isGM && others.some((other) => owns(user, other)));
  const isGMs = others.some((other) => !players.some((user) => owns(user, other)));
  const needsGM = !game.user.isGM && (isGMs || (card.hiddenHand && !STAKES[card.stake.kind].releasesItself));
  return [...players, ...game.users.filter((user) => user.isGM && needsGM)];
}

function audienceOf(card: Card, mode: unknown): Audience {
  const audience = audienceSoFar(card) ?? audienceFor(requireMode(mode));
  if (audience.blind || audience.whisper.length === 0) return audience;
  return { ...audience, whisper: [...new Set([...audience.whisper, ...answerers(card).map(({ id }) => id)])] };
}

async function thrown(card: Card, audience: Audience): Promise<{ card: Card; rolls: string[] }> {
  const sides: Participant[] = [];
  const rolls: string[] = [];
  for (const side of card.sides) {
    const ours = characterAt(side.actor)?.isOwner ?? !side.acceptsAlone;
    const prompts = ours && !audience.blind && !card.hiddenHand;
    const { faces, kaboom, roll } = await throwPool(RULESETS[card.ruleset], side, card.options, prompts);
    sides.push({ ...side, faces, kaboom });
    rolls.push(roll);
  }
  return { card: { ...card, sides }, rolls };
}

async function postPlain(planned: Card, audience: Audience): Promise<TestMessage> {
  const { card: first, rolls } = await thrown(planned, audience);
  const card = await withFreeSecondChances(first);
  return requireTest(await save(() => ChatMessage.create(testMessageData(card, rolls, audience))));
}

async function postByWriter(planned: Card, audience: Audience): Promise<TestMessage> {
  await requireWriter(() => writerFor(game.user, actorsOf(planned)));
  const paysFirst = checkPreconditions(planned).log.some(isPending);
  const { card, rolls } = paysFirst ? { card: planned, rolls: [] } : await thrown(planned, audience);
  const message = requireTest(await sendToWriter({ type: "post", card, rolls, audience }));
  if (paysFirst) await throwPending(message);
  return message;
}

/** An answer goes through the writer, so that two tabs cannot both give one. With no writer it spends nothing, and is let by. */
const needsWriter = (card: Card): boolean =>
  card.stake.kind !== "none" || (card.request !== "" && writerFor(game.user, actorsOf(card)) !== null);

/** Throws a planned test and posts its card. */
export async function startTest(planned: Card, mode?: unknown): Promise<TestMessage> {
  const audience = audienceOf(planned, mode);
  if (!Hooks.call("shattered-worlds.preTest", structuredClone(planned))) throw new Refusal("cancelled");
  const message = await (needsWriter(planned) ? postByWriter : postPlain)(planned, audience);
  Hooks.callAll("shattered-worlds.test", message);
  return message;
}
