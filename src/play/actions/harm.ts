import { throwAmount } from "../../dice/throw.ts";
import type { HarmKind } from "../../data/message/deed.ts";
import type { Character } from "../../documents/actor.ts";
import { type Audience, audienceFor, requireMode } from "../../platform/modes.ts";
import { amountFormula, requireAmount } from "../../rules/amount.ts";
import { requireLethality } from "../../rules/harm.ts";
import { Refusal } from "../../rules/refusal.ts";
import { requireOwned } from "../world/characters.ts";
import { sendToWriter } from "./send.ts";

export interface HarmOptions {
  /** Makes harm deadly: a weapon's class, by name or number. */
  readonly lethality?: unknown;
  readonly mode?: unknown;
}

/** Harms or heals some actors by one amount, and gives the card. Any dice are thrown here, so that physical ones work. */
export async function sendHarm(
  kind: HarmKind,
  actors: readonly Character[],
  given: unknown,
  options: HarmOptions = {},
  { whisper, blind }: Audience = audienceFor(requireMode(options.mode)),
): Promise<ChatMessage.Implementation | undefined> {
  const amount = requireAmount(given);
  const lethality = kind === "harm" ? requireLethality(options.lethality) : null;
  const uuids = actors.map((actor) => requireOwned(actor).uuid);
  if (uuids.length === 0) throw new Refusal("noSuchActor");
  const thrown = amount.dice > 0 ? await throwAmount(amount, !blind) : null;
  const id = await sendToWriter({
    type: "harm",
    kind,
    actors: uuids,
    amount: amountFormula(amount),
    lethality,
    faces: thrown?.faces ?? [],
    // Foundry shows everyone that a whispered message exists if it has rolls, so a private card carries none.
    rolls: thrown && whisper.length === 0 ? [thrown.roll] : [],
    // As with any deed, whoever does it can see on the sheet what it did.
    audience: { whisper, blind: false },
  });
  return game.messages.get(id);
}
