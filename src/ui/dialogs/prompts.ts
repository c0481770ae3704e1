// Each way of starting a test from the interface. `quick`, a shift-click, skips the dialog where nothing must be chosen.
import type { Character } from "../../documents/actor.ts";
import type { TestMessage } from "../../documents/message.ts";
import { locale, t } from "../../platform/i18n.ts";
import { iconPath } from "../../platform/system.ts";
import { planCasting, planResistance } from "../../play/actions/plan-casting.ts";
import { planShot } from "../../play/actions/plan-shot.ts";
import { planExchange, planFlight, planOpposed, planTest, planTreatment } from "../../play/actions/plans.ts";
import { challenge, planAnswer } from "../../play/actions/requests.ts";
import type { RequestMessage } from "../../play/world/answers.ts";
import { requireCharacter } from "../../play/world/characters.ts";
import { findOwned, firstLiving } from "../../play/world/owned-items.ts";
import { rangedWeaponOf, weaponOf } from "../../play/world/participants.ts";
import { isForCaster, spellActionOf } from "../../play/world/spell-stake.ts";
import { Refusal } from "../../rules/refusal.ts";
import { actsOnTargets, isHostile } from "../../rules/spells.ts";
import { skillNameOf } from "../../view/card/labels.ts";
import {
  othersInSight,
  possibleFoes,
  possibleOpponents,
  possibleTargets,
  targetedCharacters,
  targetedOpponent,
} from "./opponents.ts";
import { type Choices, defaultChoices, type Prompt, startPrompt } from "./prompt.ts";
import { RollDialog } from "./roll-dialog.ts";

async function offer(prompt: Prompt, quick: boolean, given: Partial<Choices> = {}): Promise<void> {
  const choices = defaultChoices(given);
  if (quick) await startPrompt(prompt, choices);
  else await new RollDialog(prompt, choices).render({ force: true });
}

function offerAgainst(prompt: Prompt, quick: boolean, actors = possibleFoes(prompt.actor)): Promise<void> {
  const [chosen] = actors;
  if (!chosen) throw new Refusal("noTarget");
  const others = { label: t("SW.Dialog.opponent"), actors };
  return offer(
    { ...prompt, asks: [...prompt.asks, "theirs"], others },
    quick && targetedOpponent(prompt.actor) !== undefined,
    {
      other: chosen.uuid,
    },
  );
}

/** An actor's skill item, or a skill that they lack, which has no id. */
interface TestedSkill {
  readonly id?: string | null;
  readonly key: string;
  readonly name: string;
  readonly shownName?: string;
  readonly img?: string | null | undefined;
}

const about = (actor: Character, { name, shownName = name, img }: Omit<TestedSkill, "key">) => ({
  actor,
  title: shownName,
  img: img ?? iconPath("skills"),
});

export function promptTest(
  actor: Character,
  skill: TestedSkill,
  quick: boolean,
  given?: Partial<Choices>,
): Promise<void> {
  const plan = (choices: Choices) => planTest(actor, { ...choices, skill: skill.id ?? skill.key });
  return offer({ ...about(actor, skill), asks: ["difficulty", "bonus", "mode"], plan }, quick, given);
}

export function promptOpposed(actor: Character, skill: TestedSkill, quick: boolean): Promise<void> {
  const options = (choices: Choices) => ({ ...choices, skill: skill.id ?? skill.key });
  const plan = (choices: Choices) => planOpposed(actor, requireCharacter(choices.other), options(choices));
  const ask = (choices: Choices) => challenge(actor, requireCharacter(choices.other), options(choices));
  return offerAgainst(
    { ...about(actor, skill), asks: ["against", "bonus", "mode"], plan, challenge: ask },
    quick,
    possibleOpponents(actor),
  );
}

export function promptFight(actor: Character, quick: boolean): Promise<void> {
  const plan = (choices: Choices) => planExchange(actor, requireCharacter(choices.other), choices);
  const img = weaponOf(actor)?.img ?? iconPath("crossed-swords");
  return offerAgainst({ actor, title: t("SW.Stake.exchange"), img, asks: ["bonus", "mode"], plan }, quick);
}

export function promptFlight(actor: Character, quick: boolean): Promise<void> {
  const plan = (choices: Choices) => planFlight(actor, requireCharacter(choices.other), choices);
  return offerAgainst(
    { actor, title: t("SW.Stake.flight"), img: iconPath("sprint"), asks: ["bonus", "mode"], plan },
    quick,
  );
}

export function promptCasting(
  actor: Character,
  spell: Item.OfType<"spell">,
  quick: boolean,
  given?: Partial<Choices>,
): Promise<void> {
  const plan = (choices: Choices) => planCasting(actor, spell, choices);
  const prompt: Prompt = { ...about(actor, spell), asks: ["bonus", "mode"], plan };
  const action = spellActionOf(spell);
  if (!actsOnTargets(action)) return offer(prompt, quick, given);
  const targeted = targetedCharacters();
  const chosen = targeted.length === 0 && isForCaster(spell) ? [actor] : targeted;
  const targets = { most: action.targets, actors: possibleTargets(actor, isHostile(action)) };
  return offer({ ...prompt, targets }, quick && chosen.length > 0, {
    ...given,
    targets: chosen.map(({ uuid }) => uuid),
  });
}

/** The spell sets everything but the living, so a target with none has nothing to be asked. */
export function promptResistance(spell: TestMessage, actor: Character, quick: boolean): Promise<void> {
  const title = t("SW.Stake.resist", { name: spell.system.stake.name });
  const plan = (choices: Choices) => planResistance(spell, actor, choices);
  const prompt = { actor, title, img: iconPath("aura"), asks: [], plan };
  return offer(prompt, quick || actor.owned("living").length === 0, { mode: "public" });
}

export function promptShot(actor: Character, quick: boolean): Promise<void> {
  const plan = (choices: Choices) => planShot(actor, requireCharacter(choices.other), choices);
  const img = rangedWeaponOf(actor)?.img ?? iconPath("bow-arrow");
  return offerAgainst({ actor, title: t("SW.Stake.shot"), img, asks: ["shot", "bonus", "mode"], plan }, quick);
}

/** Those whose wounds a healer could try to treat now, the healer included. */
export const patientsOf = (healer: Character): Character[] =>
  [...othersInSight(healer), healer].filter((one) => one.has("wounded") && !one.has("dead") && !one.system.treated);

export function promptTreatment(actor: Character, quick: boolean): Promise<void> {
  const actors = patientsOf(actor);
  const plan = (choices: Choices) => planTreatment(actor, requireCharacter(choices.other), choices);
  const others = { label: t("SW.Dialog.patient"), actors };
  const prompt: Prompt = {
    actor,
    title: t("SW.Sheet.treat"),
    img: iconPath("bleeding-wound"),
    asks: ["bonus", "mode"],
    others,
    plan,
  };
  return offer(prompt, quick && actors.length === 1, { other: actors[0]?.uuid ?? "" });
}

/** The GM has set everything but the living, so a hero with none has nothing to be asked, unless challenged. */
export function answerRequest(request: RequestMessage, actor: Character, quick: boolean): Promise<void> {
  const { skill, mode, challenger } = request.system;
  const title = challenger ? t("SW.Request.opposedBy", { name: challenger.name }) : skillNameOf(locale, request.system);
  const img = findOwned(actor, "skill", skill)?.img ?? iconPath("skills");
  const plan = (choices: Choices) => planAnswer(request, actor, { living: choices.living, skill: choices.ownSkill });
  const asks: Prompt["asks"] = challenger ? ["ownSkill"] : [];
  return offer({ actor, title, img, asks, plan }, quick || (!challenger && actor.owned("living").length === 0), {
    mode,
    living: firstLiving(actor, request.system.livings),
  });
}
