import type { DeedKind } from "../../data/message/deed.ts";
import type { Character } from "../../documents/actor.ts";
import { audienceFor, currentMode } from "../../platform/modes.ts";
import { requireGM } from "../world/characters.ts";
import { requireItem } from "../world/owned-items.ts";
import { sendToWriter } from "./send.ts";

/** Has the writer do a deed, and gives its card. */
export async function sendDeed(
  kind: DeedKind,
  actors: readonly Character[],
  { item = "", amount = 0, wealth = 0 } = {},
): Promise<ChatMessage.Implementation | undefined> {
  // Never blind: a deed has no dice to hide, and its sender must see what it cost.
  const audience = { ...audienceFor(currentMode()), blind: false };
  return game.messages.get(
    await sendToWriter({ type: "deed", kind, actors: actors.map(({ uuid }) => uuid), item, amount, wealth, audience }),
  );
}

export function raiseSkill(actor: Character, wanted: unknown): ReturnType<typeof sendDeed> {
  const skill = requireItem(actor, "skill", wanted);
  return sendDeed("raise", [actor], { item: skill.id ?? "", amount: skill.system._source.level });
}

export async function sendDeedReversal(message: ChatMessage.OfType<"deed">): Promise<void> {
  requireGM();
  await sendToWriter({ type: "reverseDeed", card: message.id ?? "" });
}
