import type { Character } from "../../documents/actor.ts";
import { tokenOf } from "./tokens.ts";

/** Heroes are friendly, and anyone else follows their token's disposition. */
function dispositionOf(actor: Character): number | null {
  if (actor.is("hero")) return CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  return (tokenOf(actor) ?? actor.prototypeToken).disposition;
}

/** Whether two are on one side: both friendly, or both hostile. */
export function areAllies(a: Character, b: Character): boolean {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  return dispositionOf(a) === dispositionOf(b) && [FRIENDLY, HOSTILE].some((side) => side === dispositionOf(a));
}
