import { type Character, rulesOf } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { requireMode } from "../../platform/modes.ts";
import { save } from "../../platform/socket.ts";
import type { Card } from "../../rules/card.ts";
import { requireBonus, requireDifficulty } from "../../rules/pool.ts";
import { Refusal } from "../../rules/refusal.ts";
import { answerOf, type RequestMessage } from "../world/answers.ts";
import { fallbackContent, speakerFor } from "../world/card-data.ts";
import { imgOf, nameOf, owns, requireGM } from "../world/characters.ts";
import { participant } from "../world/participants.ts";
import { findOwned, firstLiving, ownOrCommonSkill, ownOrEverydaySkill, skillOrUntrained } from "../world/skills.ts";
import { type PoolExtras, sharedRules, type TestOptions } from "./plans.ts";
import { plan } from "./start-test.ts";

export interface RequestOptions extends Omit<TestOptions, "living"> {
  /** A living that fits, or a list of them, by name or key. It helps each hero who has it. */
  readonly living?: unknown;
  readonly mode?: unknown;
}

/** Posts the GM's call for a test. A difficulty means different things in the two games, so all must play the same. */
export async function requestTest(
  heroes: readonly Character[],
  options: RequestOptions,
): Promise<ChatMessage.Implementation> {
  requireGM();
  const [first, ...others] = new Set(heroes);
  if (!first) throw new Refusal("noSuchActor");
  for (const hero of others) sharedRules(first, hero);
  const asked = [first, ...others];
  const owner = asked.find((hero) => findOwned(hero, "skill", options.skill));
  const skill = (Number(options.bonus) > 0 || options.living ? ownOrCommonSkill : ownOrEverydaySkill)(
    owner ?? first,
    options.skill,
  );
  const mode = requireMode(options.mode);
  const system = {
    ruleset: first.system.ruleset,
    skill: skill.key,
    skillName: skill.name,
    difficulty: requireDifficulty(rulesOf(first), options.difficulty),
    hideDifficulty: options.hideDifficulty === true,
    bonus: requireBonus(options.bonus),
    livings: [options.living].flat().filter((name) => typeof name === "string"),
    // An answer that only its roller could see would never reach the GM who asked.
    mode: mode === "self" ? "blind" : mode,
    heroes: asked.map((hero) => ({ actor: hero.uuid, name: nameOf(hero), img: imgOf(hero) })),
  };
  const concerned = game.users.filter((user) => user.isGM || asked.some((hero) => owns(user, hero)));
  return save(() =>
    ChatMessage.create({
      type: "request",
      system,
      speaker: speakerFor(null, game.user.name),
      content: fallbackContent(t("SW.Request.fallback", { skill: skill.name })),
      whisper: mode === "public" ? [] : concerned.map(({ id }) => id),
    }),
  );
}

export function planAnswer(request: RequestMessage, hero: Character, help: Pick<PoolExtras, "living"> = {}): Card {
  const { ruleset, skill, skillName, difficulty, hideDifficulty, bonus, heroes } = request.system;
  const name = nameOf(hero);
  if (!heroes.some(({ actor }) => actor === hero.uuid)) throw new Refusal("noSuchActor");
  if (answerOf(request, hero.uuid)) throw new Refusal("alreadyAnswered", { name });
  if (hero.system.ruleset !== ruleset)
    throw new Refusal("wrongRuleset", { name: skillName, ruleset: t(`SW.Ruleset.${hero.system.ruleset}`) });
  const { living = firstLiving(hero, request.system.livings) } = help;
  const side = participant(hero, skillOrUntrained(hero, skill, skillName), { living, bonus });
  return plan(rulesOf(hero), [side], { difficulty, hideDifficulty, request: request.id ?? "" });
}
