import { throwDice } from "../../dice/throw.ts";
import type { Character } from "../../documents/actor.ts";
import { type Change, harm } from "../../rules/change.ts";
import type { ExtraThrow } from "../../rules/extra-throw.ts";
import { BLOW_DICE, type WeaponClass } from "../../rules/final-blow.ts";
import { deadlyHarm, putsOut } from "../../rules/harm.ts";
import { vitalsOf } from "./characters.ts";
import { isNameless, protectionOf } from "./participants.ts";

/** What a loss does to each of some actors. Nobody chooses to strike a deadly harm's final blow, so it is thrown here. */
export async function harmAll(actors: readonly Character[], loss: number, lethality: WeaponClass | null) {
  const changes: Change[] = [];
  const throws: ExtraThrow[] = [];
  for (const actor of actors) {
    const who = vitalsOf(actor);
    if (lethality === null || isNameless(actor) || !putsOut(who, loss)) {
      changes.push(harm(who, loss));
      continue;
    }
    const { faces } = await throwDice(BLOW_DICE.count, BLOW_DICE.faces, false);
    const struck = deadlyHarm(who, loss, { faces, lethality, protection: protectionOf(actor) });
    changes.push(...struck.changes);
    throws.push({ kind: "blow", actor: who.uuid, name: who.name, faces, total: struck.total });
  }
  return { changes, throws };
}
