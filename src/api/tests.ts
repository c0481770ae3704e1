// Starting tests from a macro. None of these opens a dialog.
import type { TestMessage } from "../documents/message.ts";
import { type CastOptions, planCasting } from "../play/actions/plan-casting.ts";
import { planShot, type ShotOptions } from "../play/actions/plan-shot.ts";
import * as plans from "../play/actions/plans.ts";
import { type RequestOptions, requestTest, throwAnswer } from "../play/actions/requests.ts";
import { startTest } from "../play/actions/start-test.ts";
import { type AnswerChoices, requireRequest } from "../play/world/answers.ts";
import { party, requireCharacter, requireCharacters, requireOwned } from "../play/world/characters.ts";
import { requireItem } from "../play/world/owned-items.ts";

/** Who sees the roll: `public`, `gm`, `blind` or `self`. The chat's present mode unless it is given. */
type Options<T> = Partial<T> & { readonly mode?: string };

export async function test(actor: unknown, options: Options<plans.TestOptions> = {}): Promise<TestMessage> {
  return startTest(plans.planTest(requireOwned(actor), { ...options, skill: options.skill }), options.mode);
}

export async function oppose(
  actor: unknown,
  opponent: unknown,
  options: Options<plans.OpposedOptions> = {},
): Promise<TestMessage> {
  return startTest(
    plans.planOpposed(requireOwned(actor), requireCharacter(opponent), { ...options, skill: options.skill }),
    options.mode,
  );
}

/** One exchange of a fight. */
export async function fight(
  actor: unknown,
  foe: unknown,
  { living, bonus, theirs, mode }: Options<plans.ContestOptions> = {},
): Promise<TestMessage> {
  return startTest(plans.planExchange(requireOwned(actor), requireCharacter(foe), { living, bonus, theirs }), mode);
}

export async function flee(
  actor: unknown,
  foe: unknown,
  { living, bonus, theirs, mode }: Options<plans.ContestOptions> = {},
): Promise<TestMessage> {
  return startTest(plans.planFlight(requireOwned(actor), requireCharacter(foe), { living, bonus, theirs }), mode);
}

export async function shoot(
  actor: unknown,
  target: unknown,
  { living, bonus, theirs, cover, far, mode }: Options<Omit<ShotOptions, "follows">> = {},
): Promise<TestMessage> {
  return startTest(
    planShot(requireOwned(actor), requireCharacter(target), { living, bonus, theirs, cover, far }),
    mode,
  );
}

/** Casts a spell, or makes one attempt at a ritual. */
export async function cast(actor: unknown, spell: unknown, options: Options<CastOptions> = {}): Promise<TestMessage> {
  const caster = requireOwned(actor);
  return startTest(planCasting(caster, requireItem(caster, "spell", spell), options), options.mode);
}

export async function treat(
  healer: unknown,
  patient: unknown = healer,
  options: Options<plans.PoolExtras> = {},
): Promise<TestMessage> {
  return startTest(plans.planTreatment(requireOwned(healer), requireCharacter(patient), options), options.mode);
}

/** One actor, several, or the party when none is given. */
export const charactersIn = (actors: unknown) =>
  actors === undefined || actors === null ? party() : requireCharacters(actors);

export async function request(
  actors: unknown,
  options: Options<RequestOptions> = {},
): Promise<ChatMessage.Implementation> {
  return requestTest(charactersIn(actors), { ...options, skill: options.skill });
}

/** Throws an actor's test for a request, to the audience that the request set. */
export async function answer(
  request: unknown,
  actor: unknown,
  { living, skill }: AnswerChoices = {},
): Promise<TestMessage> {
  return throwAnswer(requireRequest(request), requireOwned(actor), { living, skill });
}
