import { amountTotal, requireAmount } from "../../rules/amount.ts";
import { amountThrows } from "../../rules/extra-throw.ts";
import { healed } from "../../rules/harm.ts";
import { requireFaces } from "../../rules/moves.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { CommandOf, Received } from "../sync/commands.ts";
import { requireOwned, vitalsOf } from "../world/characters.ts";
import { harmAll } from "../world/harm-all.ts";
import { postDeed } from "./post-deed.ts";

/** Posts one card that harms or heals all its actors. */
export async function applyHarm(received: Received<CommandOf<"harm">>): Promise<void> {
  const { id, command, sender } = received;
  if (game.messages.has(id)) return;
  const { kind, faces, lethality } = command;
  const actors = [...new Set(command.actors)].map((uuid) => requireOwned(uuid, sender));
  if (actors.length === 0) throw new Refusal("noSuchActor");
  const amount = requireAmount(command.amount);
  requireFaces(faces, amount.dice, amount.faces);
  const total = amountTotal(amount, faces);
  const { changes, throws } =
    kind === "harm"
      ? await harmAll(actors, total, lethality)
      : { changes: actors.map((actor) => healed(vitalsOf(actor), total)), throws: [] };
  await postDeed(
    received,
    { kind, amount: command.amount, lethality, changes, throws: [...amountThrows(faces, total), ...throws] },
    null,
  );
}
