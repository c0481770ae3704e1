// The exact chances of a request, with no will spent and no help. They give skills away, so they are for the GM.
import { type Character, rulesOf } from "../../documents/actor.ts";
import type { TestMessage } from "../../documents/message.ts";
import { advise } from "../../odds/advice.ts";
import { groupChance } from "../../odds/group.ts";
import { testOdds } from "../../odds/test-odds.ts";
import { orRefusal } from "../../platform/i18n.ts";
import { ruleOptions } from "../../platform/settings.ts";
import {
  answeringSide,
  answersTo,
  awaitedBy,
  type RequestMessage,
  type RequestTerms,
} from "../../play/world/answers.ts";
import { cardOf } from "../../play/world/cards.ts";
import { NO_MEANS } from "../../rules/abilities.ts";
import type { GroupRule } from "../../rules/group.ts";
import { judge } from "../../rules/judge.ts";
import { isSuccess } from "../../rules/outcome.ts";
import { ofSide } from "../../rules/test-state.ts";

/** A hero's chance before the throw; null if they cannot try at all. */
export function chanceToAnswer(terms: RequestTerms, hero: Character): number | null {
  const side = orRefusal(() => answeringSide(terms, hero));
  if ("refusal" in side || terms.difficulty === null) return null;
  return testOdds(rulesOf(hero), { dice: side.pool, keep: side.keep }, terms.difficulty, ruleOptions()).chance;
}

/** As the dice lie, with a second chance that is still open counted as taken. */
function chanceAsThrown(answer: TestMessage): number {
  const card = cardOf(answer);
  const [secondChance] = advise({ ...card, released: true }, 0, NO_MEANS)?.moves ?? [];
  return secondChance?.chance ?? Number(isSuccess(ofSide(judge(card), 0).outcome));
}

export function chanceOfGroup(request: RequestMessage, rule: GroupRule): number {
  const awaited = awaitedBy(request).filter(({ system }) => system.ruleset === request.system.ruleset);
  const toCome = awaited.flatMap((hero) => chanceToAnswer(request.system, hero) ?? []);
  return groupChance(rule, [...answersTo(request).map(chanceAsThrown), ...toCome]);
}
