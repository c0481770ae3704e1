// Who could help in a test, as the world now stands.
import type { Character } from "../../documents/actor.ts";
import type { Card } from "../../rules/card.ts";
import { help, helpMatters, helpObstacle, type Volunteer } from "../../rules/help.ts";
import { Refusal } from "../../rules/refusal.ts";
import { isPending, ofSide } from "../../rules/test-state.ts";
import { requestOf } from "./answers.ts";
import { nameOf, party, requireCharacter } from "./characters.ts";
import { meansOn } from "./means.ts";
import { firstLiving, requireLiving } from "./owned-items.ts";
import { skillOrUntrained } from "./skills.ts";

/** Names of the livings that are known to fit: the one that the side used, and those that the GM's request names. */
function fittingLivings(card: Card, side: number): string[] {
  const request = requestOf(card);
  const used = ofSide(card.sides, side).sources.filter(({ kind }) => kind === "living");
  return [...used.map(({ name }) => name), ...(request?.system.livings ?? [])];
}

/** Whether someone stands outside a test of a skill, and plays its game. */
export const isBystander = (actor: Character, card: Card, side: number): boolean =>
  actor.system.ruleset === card.ruleset &&
  ofSide(card.sides, side).skill !== "" &&
  card.sides.every((one) => one.actor !== actor.uuid);

/** `living` is one that the helper says fits, as a player does in the roll dialog. */
export function volunteerFor(actor: Character, card: Card, side: number, living?: string): Volunteer {
  const { skill, skillName } = ofSide(card.sides, side);
  const fitting = requireLiving(actor, living || firstLiving(actor, fittingLivings(card, side)));
  const { level } = skillOrUntrained(actor, skill, skillName);
  return {
    actor: actor.uuid,
    name: nameOf(actor),
    living: fitting?.name ?? "",
    level,
    will: actor.system.will.value,
    dead: actor.has("dead"),
  };
}

/** The card with someone's help recorded, or a refusal. */
export function helped(card: Card, side: number, helper: string, living?: string): Card {
  const actor = requireCharacter(helper);
  if (!isBystander(actor, card, side)) throw new Refusal("cannotHelp", { name: nameOf(actor) });
  return help(card, side, volunteerFor(actor, card, side, living));
}

/** Whether a hero is about to suffer harm that one of the party could still help them to avoid. */
export function awaitsHelp(cardId: string | null, card: Card): boolean {
  const { hero, accepted } = ofSide(card.sides, 0);
  if (card.stake.kind !== "harm" || !hero || accepted) return false;
  const mayHelp = (actor: Character) =>
    isBystander(actor, card, 0) && !helpObstacle(card, 0, volunteerFor(actor, card, 0));
  return party().some(mayHelp) && helpMatters(card, 0, meansOn(cardId, card, 0));
}

/** Who throws the dice that a side is waiting for: its helper, for the helper's die. */
export const throwerFor = (card: Card, side: number): { readonly actor: string; readonly name: string } =>
  card.log.find(isPending)?.helper ?? ofSide(card.sides, side);
