import { Refusal } from "../rules/refusal.ts";

/** Who sees a roll. These are generation 14's names; 13 adds "roll" to each. */
export const MODES = ["public", "gm", "blind", "self"] as const;
export type Mode = (typeof MODES)[number];

export interface Audience {
  whisper: string[];
  blind: boolean;
}

const modeNamed = (name: unknown): Mode | undefined => MODES.find((mode) => name === mode || name === `${mode}roll`);

/** The mode that the user has chosen in the chat. Speaking in character is public. */
export function currentMode(): Mode {
  const key = game.release.generation >= 14 ? "messageMode" : "rollMode";
  return modeNamed(game.settings.get("core", key)) ?? "public";
}

/** A mode by either generation's name; the chat's present one when none is given. */
export function requireMode(name: unknown): Mode {
  const mode = name === undefined || name === null ? currentMode() : modeNamed(name);
  if (!mode) throw new Refusal("badMode", { value: JSON.stringify(name) });
  return mode;
}

/** The message fields for a mode. Setting them directly means the same in both generations, with or without rolls. */
export function audienceFor(mode: Mode): Audience {
  if (mode === "public") return { whisper: [], blind: false };
  if (mode === "self") return { whisper: [game.user.id], blind: false };
  return { whisper: game.users.filter((user) => user.isGM).map(({ id }) => id), blind: mode === "blind" };
}

/** Foundry's rule for the content of a roll, but for any user, and also for a card that carries no rolls. */
export function isInAudience(message: ChatMessage.Implementation, user: User.Implementation): boolean {
  if (message.whisper.length === 0 || message.whisper.some((id) => id === user.id)) return true;
  return message.author?.id === user.id && !message.blind;
}
