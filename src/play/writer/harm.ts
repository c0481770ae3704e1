import { t } from "../../platform/i18n.ts";
import { amountTotal, requireAmount } from "../../rules/amount.ts";
import type { ExtraThrow } from "../../rules/extra-throw.ts";
import { healed } from "../../rules/harm.ts";
import { requireFaces } from "../../rules/moves.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { CommandOf, Received } from "../sync/commands.ts";
import { applyOwed } from "../sync/ledger.ts";
import { write } from "../sync/write.ts";
import { fallbackContent, speakerFor } from "../world/card-data.ts";
import { requireOwned, vitalsOf } from "../world/characters.ts";
import { harming } from "../world/harming.ts";
import { accountsFor } from "../world/stakes/settle.ts";

/** Posts one card that harms or heals all its actors. */
export async function applyHarm({ id, order, sender }: Received<CommandOf<"harm">>): Promise<void> {
  if (game.messages.has(id)) return;
  const { kind, faces, lethality, rolls, audience } = order;
  const actors = [...new Set(order.actors)].map((uuid) => requireOwned(uuid, sender));
  if (actors.length === 0) throw new Refusal("noSuchActor");
  const amount = requireAmount(order.amount);
  requireFaces(faces, amount.dice, amount.faces);
  const total = amountTotal(amount, faces);
  const thrown: ExtraThrow[] = faces.length > 0 ? [{ kind: "amount", actor: "", name: "", faces, total }] : [];
  const { changes, throws } =
    kind === "harm"
      ? await harming(actors, total, lethality)
      : { changes: actors.map((actor) => healed(vitalsOf(actor), total)), throws: [] };
  const data = {
    _id: id,
    type: "deed" as const,
    author: sender.id,
    speaker: speakerFor(null, sender.name),
    content: fallbackContent(t(`SW.Deed.${kind}`)),
    system: {
      kind,
      amount: order.amount,
      lethality,
      changes,
      throws: [...thrown, ...throws],
      owed: accountsFor(kind, changes),
    },
    rolls,
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
    ...audience,
  };
  const message: ChatMessage.Implementation = await write(() => ChatMessage.create(data, { keepId: true }));
  if (message.is("deed")) await applyOwed(message);
}
