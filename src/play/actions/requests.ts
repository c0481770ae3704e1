import { type Character, rulesOf } from "../../documents/actor.ts";
import { labelKeyOf } from "../../documents/fixed-skills.ts";
import type { TestMessage } from "../../documents/message.ts";
import { t } from "../../platform/i18n.ts";
import { requireMode } from "../../platform/modes.ts";
import { save } from "../../platform/socket.ts";
import type { Card, Participant } from "../../rules/card.ts";
import { requireGroupRule } from "../../rules/group.ts";
import { requireBonus, requireDifficulty } from "../../rules/pool.ts";
import { Refusal } from "../../rules/refusal.ts";
import { ofSide } from "../../rules/test-state.ts";
import {
  type AnswerChoices,
  answeringSide,
  type RequestMessage,
  requireAwaited,
  requireDecidable,
} from "../world/answers.ts";
import { fallbackContent, speakerFor } from "../world/card-data.ts";
import { imgOf, nameOf, owns, requireCharacter, requireGM } from "../world/characters.ts";
import { findOwned } from "../world/owned-items.ts";
import { participant } from "../world/participants.ts";
import { ownOrCommonSkill, skillOrUntrained } from "../world/skills.ts";
import { harmStakeFor, type OpposedOptions, planOpposed, sharedRules, testedSkill, type TestOptions } from "./plans.ts";
import { plan, startTest } from "./start-test.ts";

export interface RequestOptions extends Omit<TestOptions, "living"> {
  /** A living that fits, or a list of them, by name or key. It helps each hero who has it. */
  readonly living?: unknown;
  readonly mode?: unknown;
  /** `any`, `half` or `all`: how many must succeed for the group to. */
  readonly group?: unknown;
}

const listed = (hero: Character) => ({ actor: hero.uuid, name: nameOf(hero), img: imgOf(hero) });

/** What a request would store. A difficulty means different things in the two games, so all must play the same. */
export function planRequest(heroes: readonly Character[], options: RequestOptions) {
  const [first, ...others] = new Set(heroes);
  if (!first) throw new Refusal("noSuchActor");
  for (const hero of others) sharedRules(first, hero);
  const asked = [first, ...others];
  const owner = asked.find((hero) => findOwned(hero, "skill", options.skill));
  const skill = testedSkill(owner ?? first, options);
  const mode = requireMode(options.mode);
  const difficulty = requireDifficulty(rulesOf(first), options.difficulty);
  const group = requireGroupRule(options.group);
  const { harm = "", lethality = null } = harmStakeFor(options, skill.name);
  requireDecidable(difficulty, { group, harm });
  return {
    ruleset: first.system.ruleset,
    skill: skill.key,
    skillName: skill.name,
    skillLabel: labelKeyOf(skill),
    difficulty,
    hideDifficulty: options.hideDifficulty === true,
    bonus: requireBonus(options.bonus),
    livings: [options.living].flat().filter((name) => typeof name === "string"),
    // Self mode becomes blind, so that the GM who asked sees the answers.
    mode: mode === "self" ? "blind" : mode,
    heroes: asked.map(listed),
    group,
    harm,
    lethality,
  };
}

type RequestData = ReturnType<typeof planRequest> & Partial<Pick<RequestMessage["system"], "challenger">>;

function post(
  system: RequestData,
  speaker: Character | null,
  concerned: readonly Character[],
): Promise<ChatMessage.Implementation> {
  const readers = game.users.filter((user) => user.isGM || concerned.some((actor) => owns(user, actor)));
  return save(() =>
    ChatMessage.create({
      type: "request",
      system,
      speaker: speakerFor(speaker, game.user.name),
      content: fallbackContent(t("SW.Request.fallback", { skill: system.skillName })),
      whisper: system.mode === "public" ? [] : readers.map(({ id }) => id),
    }),
  );
}

/** Posts the GM's call for a test. */
export async function requestTest(
  heroes: readonly Character[],
  options: RequestOptions,
): Promise<ChatMessage.Implementation> {
  requireGM();
  return post(planRequest(heroes, options), null, heroes);
}

/** Asks for an opposed test, in which the defender's player chooses their own skill and living. */
export async function challenge(
  actor: Character,
  defender: Character,
  options: OpposedOptions & Pick<RequestOptions, "mode">,
): Promise<ChatMessage.Implementation> {
  const { ruleset, sides } = planOpposed(actor, defender, { ...options, against: undefined });
  const { skill, skillName, skillLabel = "", name } = ofSide(sides, 0);
  const living = findOwned(actor, "living", options.living)?.id ?? "";
  const system: RequestData = {
    ruleset,
    skill,
    skillName,
    skillLabel,
    difficulty: null,
    hideDifficulty: false,
    bonus: requireBonus(options.bonus),
    livings: [],
    mode: requireMode(options.mode) === "public" ? "public" : "gm",
    heroes: [listed(defender)],
    group: null,
    harm: "",
    lethality: null,
    challenger: { actor: actor.uuid, name, living },
  };
  return post(system, actor, [actor, defender]);
}

function challengedSides({ system }: RequestMessage, hero: Character, choices: AnswerChoices): Participant[] {
  const { skill, skillName, bonus, challenger } = system;
  const other = requireCharacter(challenger?.actor);
  sharedRules(hero, other);
  const ours = choices.skill ? ownOrCommonSkill(hero, choices.skill) : skillOrUntrained(hero, skill, skillName);
  const theirLiving = findOwned(other, "living", challenger?.living);
  return [
    participant(hero, ours, { living: choices.living, forced: true }),
    participant(other, skillOrUntrained(other, skill, skillName), { living: theirLiving, bonus, forced: true }),
  ];
}

export function planAnswer(request: RequestMessage, hero: Character, choices: AnswerChoices = {}): Card {
  const { system } = request;
  const { ruleset, skillName, difficulty, hideDifficulty } = system;
  requireAwaited(request, hero);
  if (hero.system.ruleset !== ruleset)
    throw new Refusal("wrongRuleset", { name: skillName, ruleset: t(`SW.Ruleset.${hero.system.ruleset}`) });
  const sides = system.challenger
    ? challengedSides(request, hero, choices)
    : [answeringSide(system, hero, choices.living)];
  const stake = harmStakeFor(system, skillName);
  return plan(rulesOf(hero), sides, { difficulty, hideDifficulty, stake, request: request.id ?? "" });
}

/** Throws a hero's test for a request, to the audience that the request set. */
export const throwAnswer = async (
  request: RequestMessage,
  hero: Character,
  choices?: AnswerChoices,
): Promise<TestMessage> => startTest(planAnswer(request, hero, choices), request.system.mode);
