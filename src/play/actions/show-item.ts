import { isCharacter } from "../../documents/actor.ts";
import { audienceFor, requireMode } from "../../platform/modes.ts";
import { worldRuleset } from "../../platform/settings.ts";
import { save } from "../../platform/socket.ts";
import { Refusal } from "../../rules/refusal.ts";
import { fallbackContent, speakerFor } from "../world/card-data.ts";
import { copyOf } from "../world/item-copies.ts";
import { publicBody } from "../world/public-text.ts";

/** Posts an item to the chat, less its secret blocks and a skill's level. */
export async function showItem(item: Item.Implementation, mode?: unknown): Promise<ChatMessage.Implementation> {
  if (!item.testUserPermission(game.user, "OBSERVER")) throw new Refusal("notOwner", { name: item.name });
  const source: Record<string, unknown> = copyOf(item).system;
  const { description, level: _level, ...facts } = source;
  const system = {
    name: item.name,
    img: item.img ?? "",
    itemType: String(item.type),
    ruleset: isCharacter(item.actor) ? item.actor.system.ruleset : worldRuleset(),
    description: typeof description === "string" ? publicBody(description).innerHTML : "",
    facts: JSON.stringify(facts),
  };
  const speaker = speakerFor(isCharacter(item.actor) && !item.pack ? item.actor : null, game.user.name);
  const audience = { ...audienceFor(requireMode(mode)), blind: false };
  return save(() =>
    ChatMessage.create({ type: "item", system, speaker, content: fallbackContent(item.name), ...audience }),
  );
}

/** Posts a journal's page for everyone, less its secret blocks. In the chat it can be read again later. */
export const showPage = ({ text }: JournalEntryPage.Implementation): Promise<ChatMessage.Implementation> =>
  save(() =>
    ChatMessage.create({
      speaker: speakerFor(null, game.user.name),
      content: publicBody(text.content ?? "").innerHTML,
    }),
  );
