// Spending and restoring from a macro. Each gives the card that records it.
import { raiseSkill, sendDeed } from "../play/actions/deeds.ts";
import { requireOwned } from "../play/world/characters.ts";
import { uuidOfItem } from "../play/world/item-copies.ts";
import { requireItem } from "../play/world/owned-items.ts";
import { requireAward } from "../rules/upkeep.ts";
import { charactersIn } from "./tests.ts";

export const rest = async (actors?: unknown) => sendDeed("rest", charactersIn(actors));

export async function award(actors?: unknown, amount: number = 1, options: { readonly wealth?: number } = {}) {
  const { advances, wealth } = requireAward(amount, options.wealth ?? 0);
  return sendDeed("award", charactersIn(actors), { amount: advances, wealth });
}

export async function recover(actor: unknown, ability: unknown) {
  const owner = requireOwned(actor);
  return sendDeed("recover", [owner], { item: requireItem(owner, "ability", ability).id ?? "" });
}

export const buy = async (actor: unknown, gear: unknown) =>
  sendDeed("buy", [requireOwned(actor)], { item: uuidOfItem(gear) });

export const raise = async (actor: unknown, skill: unknown) => raiseSkill(requireOwned(actor), skill);

/** Spends advances on an ability or a living. */
export const learn = async (actor: unknown, item: unknown) =>
  sendDeed("learn", [requireOwned(actor)], { item: uuidOfItem(item) });

export const yieldFight = async (actor: unknown) => sendDeed("yield", [requireOwned(actor)]);
