// Doing what a chat command or a link says. The chat's roll mode and the Hidden Hand apply as to any test.
import { type Character, rulesOf } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { warn } from "../../platform/notify.ts";
import { planCasting } from "../../play/actions/plan-casting.ts";
import { planDice, planTest } from "../../play/actions/plans.ts";
import { startTest } from "../../play/actions/start-test.ts";
import { nameOf, party, requireGM, userCharacter, usualCharacter } from "../../play/world/characters.ts";
import { findOwned, firstLiving } from "../../play/world/owned-items.ts";
import { findCommon } from "../../play/world/skills.ts";
import { kaboom } from "../../rules/kaboom.ts";
import { promptRequest } from "../dialogs/ask-dialog.ts";
import { targetedCharacters } from "../dialogs/opponents.ts";
import { promptCasting, promptTest } from "../dialogs/prompts.ts";
import { once } from "../shared/busy.ts";
import { type Command, type ItemCommand, readCommand } from "./command.ts";
import { Mistake } from "./mistake.ts";
import { PLAIN_VERBS, type Verb, VERBS } from "./patterns.ts";
import { runPlainVerb } from "./plain-verbs.ts";
import { exampleFor, explain, namesInWorld, namesOf } from "./vocabulary.ts";

const lacks = (hero: Character, kind: "skill" | "spell", { name }: ItemCommand): void =>
  warn(t(`SW.Mistake.${kind}.lacked`, { name: nameOf(hero), value: name }));

/** What a link says, whoever reads it. Kaboom's range of difficulties holds Best Two's. */
export const readLink = (verb: Verb, body: string): Command =>
  readCommand(verb, body, { names: namesInWorld(verb), difficulties: kaboom.difficulties });

async function throwAtOnce(command: Command): Promise<unknown> {
  if ("dice" in command) return startTest(planDice(command.rules, command.dice, command.difficulty));
  const hero = userCharacter();
  const { key, difficulty, bonus, livings, harm, lethality } = command;
  const help = { bonus, living: livings.find((name) => findOwned(hero, "living", name)) ?? livings[0] };
  if (command.verb === "test") return startTest(planTest(hero, { skill: key, difficulty, harm, lethality, ...help }));
  const spell = findOwned(hero, "spell", key);
  return spell
    ? startTest(planCasting(hero, spell, { ...help, targets: targetedCharacters() }))
    : lacks(hero, "spell", command);
}

/** A group's test is for the party, so it needs no hero of the GM's own. */
async function askTyped(body: string): Promise<void> {
  requireGM();
  await runLink({ swVerb: "test", swBody: body, swAsk: "" }, true);
}

/** A typed command says all that the dialog would ask, so it throws at once. */
export async function runTyped(typed: string, body: string): Promise<void> {
  const plain = PLAIN_VERBS.find((one) => one === typed.toLowerCase());
  if (plain) return runPlainVerb(plain, body, true);
  const verb = VERBS.find((one) => one === typed.toLowerCase()) ?? "test";
  if (verb === "test" && /\sgroup=/i.test(body)) return askTyped(body);
  const hero = body && (verb === "test" || verb === "cast") ? userCharacter() : null;
  const names = hero ? namesOf(hero, verb) : new Map<string, string>();
  try {
    await throwAtOnce(readCommand(verb, body, { names, difficulties: (hero ? rulesOf(hero) : kaboom).difficulties }));
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    warn(explain(error, verb, hero ? nameOf(hero) : "", hero && verb === "test" ? exampleFor(hero) : undefined));
  }
}

/** A GM who has selected nobody means the one hero who knows the spell. */
function onlyCaster({ key, name }: ItemCommand): Character | undefined {
  const [caster, ...others] = party().filter((hero) => findOwned(hero, "spell", key));
  if (caster && others.length === 0) return caster;
  warn(t(caster ? "SW.Link.selectCaster" : "SW.Link.noCaster", { name }));
  return undefined;
}

const isGMWithNoHero = (): boolean => game.user.isGM && !usualCharacter();

async function offer(command: ItemCommand, quick: boolean): Promise<void> {
  const hero = isGMWithNoHero() ? onlyCaster(command) : userCharacter();
  if (!hero) return;
  const { key, difficulty, bonus, livings, harm = "", lethality = null } = command;
  const living = firstLiving(hero, livings);
  if (command.verb === "cast") {
    const spell = findOwned(hero, "spell", key);
    return spell ? promptCasting(hero, spell, quick, { bonus, living }) : lacks(hero, "spell", command);
  }
  const skill = findOwned(hero, "skill", key) ?? findCommon(hero, key);
  return skill
    ? promptTest(hero, skill, quick, { difficulty, bonus, living, harm, lethality })
    : lacks(hero, "skill", command);
}

/** Asks the selected heroes, or else the party. A party that mixes the games is asked in the one that has the skill. */
async function ask(command: ItemCommand, quick: boolean): Promise<unknown> {
  const { key, difficulty, bonus, livings, group, harm, lethality } = command;
  const selected = canvas.tokens?.controlled.flatMap(({ actor }) => (actor?.is("hero") ? actor : [])) ?? [];
  const heroes = selected.length > 0 ? selected : party();
  const ruleset = (
    heroes.find((hero) => findOwned(hero, "skill", key)) ??
    heroes.find((hero) => findCommon(hero, key)) ??
    heroes[0]
  )?.system.ruleset;
  const asked = heroes.filter(({ system }) => system.ruleset === ruleset);
  return promptRequest(
    asked,
    { skill: key, difficulty, bonus, group, harm, lethality, ...(livings.length > 0 && { living: livings }) },
    quick,
  );
}

export function runLink({ swVerb, swBody = "", swAsk }: DOMStringMap, quick: boolean): Promise<void> {
  const plain = PLAIN_VERBS.find((one) => one === swVerb);
  if (plain) return runPlainVerb(plain, swBody, false);
  const verb = VERBS.find((one) => one === swVerb) ?? "test";
  return once(`link.${verb}.${swBody}`, () => {
    try {
      const command = readLink(verb, swBody);
      if ("dice" in command) return throwAtOnce(command);
      if (swAsk !== undefined) return ask(command, quick || !command.group);
      const asks = verb === "test" && (command.group ? game.user.isGM : isGMWithNoHero());
      return asks ? ask(command, quick) : offer(command, quick);
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      return warn(explain(error, verb));
    }
  });
}
