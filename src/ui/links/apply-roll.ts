import type { HarmKind } from "../../data/message/deed.ts";
import { audienceFor, currentMode } from "../../platform/modes.ts";
import { sendHarm } from "../../play/actions/harm.ts";
import { chosenCharacters } from "./harm-link.ts";

/** Applies a roll's total. The card would give the total away, so that of a private roll is as private. */
export function applyRoll(kind: HarmKind, message: ChatMessage.Implementation, total: number): Promise<unknown> {
  const whisper = message.whisper.flatMap((id) => id ?? []);
  const audience = whisper.length > 0 ? { whisper, blind: false } : audienceFor(currentMode());
  return sendHarm(kind, chosenCharacters(), total, {}, audience);
}
