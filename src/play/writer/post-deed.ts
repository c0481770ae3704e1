import type { DeedKind, HarmKind } from "../../data/message/deed.ts";
import type { Character } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import type { Change } from "../../rules/change.ts";
import type { ExtraThrow } from "../../rules/extra-throw.ts";
import type { WeaponClass } from "../../rules/final-blow.ts";
import type { CommandOf, Received } from "../sync/commands.ts";
import { applyOwed } from "../sync/ledger.ts";
import { write } from "../sync/write.ts";
import { fallbackContent, speakerFor } from "../world/card-data.ts";
import { accountsFor } from "../world/stakes/settle.ts";

interface DeedCard {
  readonly kind: DeedKind | HarmKind;
  readonly changes: readonly Change[];
  readonly subject?: string;
  readonly amount?: string;
  readonly lethality?: WeaponClass | null;
  readonly throws?: ExtraThrow[];
}

/** Posts a deed's card under its command's id, and then pays what it says is owed. */
export async function postDeed(
  { id, command, sender }: Received<CommandOf<"deed" | "harm">>,
  { changes, ...card }: DeedCard,
  speaker: Character | null,
): Promise<void> {
  const rolls = command.type === "harm" ? command.rolls : [];
  const data = {
    _id: id,
    type: "deed" as const,
    author: sender.id,
    speaker: speakerFor(speaker, sender.name),
    content: fallbackContent(t(`SW.Deed.${card.kind}`)),
    system: {
      ...card,
      // A new item's JSON is needed only until it is paid.
      changes: changes.map((change) => ({ ...change, newItem: "" })),
      owed: accountsFor(card.kind, changes),
    },
    rolls,
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
    ...command.audience,
  };
  const message: ChatMessage.Implementation = await write(() => ChatMessage.create(data, { keepId: true }));
  if (message.is("deed")) await applyOwed(message);
}
