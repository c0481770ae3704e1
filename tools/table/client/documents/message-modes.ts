// Who sees a message, by each generation's names. Source: types client/config and client/documents/chat-message.
import { deprecated, host } from "../../common/generation.ts";
import { asList, asText, stringify, type Data } from "../../common/objects.ts";
import { game, world } from "../core/game.ts";

const MODES = [
  { v14: "public", v13: "publicroll", label: "CHAT.RollPublic" },
  { v14: "gm", v13: "gmroll", label: "CHAT.RollPrivate" },
  { v14: "blind", v13: "blindroll", label: "CHAT.RollBlind" },
  { v14: "self", v13: "selfroll", label: "CHAT.RollSelf" },
  { v14: "ic", v13: undefined, label: "In Character" },
] as const;

type Mode = (typeof MODES)[number]["v14"];

const nameOf = (mode: (typeof MODES)[number]): string | undefined => (host.generation < 14 ? mode.v13 : mode.v14);

/** The name of both the core setting and the option. */
export const modeOption = (): string => (host.generation < 14 ? "rollMode" : "messageMode");

export const modeName = (mode: Mode): string => asText(MODES.filter(({ v14 }) => v14 === mode).map(nameOf)[0]);

export function modeList(): Record<string, { label: string; icon: string }> {
  return Object.fromEntries(
    MODES.filter(nameOf).map((mode) => [asText(nameOf(mode)), { label: mode.label, icon: "" }]),
  );
}

/** The mode that some options ask for, refusing the other generation's option. */
export function modeIn(options: Data): unknown {
  if (host.generation >= 14 && options.rollMode !== undefined) deprecated("The rollMode option", "messageMode");
  if (host.generation < 14 && options.messageMode !== undefined)
    throw new Error("Foundry 13 has no messageMode option.");
  return options[modeOption()];
}

export function resolveMode(given: unknown): Mode {
  const wantsCurrent = given === undefined || (given === "roll" && host.generation < 14);
  const name = wantsCurrent ? game.settings.get("core", modeOption()) : given;
  const mode = MODES.find((entry) => nameOf(entry) === name);
  if (!mode) throw new Error(`"${stringify(name)}" is not a ${modeOption()} of Foundry ${host.generation}.`);
  return mode.v14;
}

export function applyMode(data: Data, given: unknown): Data {
  const mode = resolveMode(given);
  if (mode === "self") data.whisper = [game.userId];
  else if (mode === "public" || mode === "ic") data.whisper = [];
  else if (!asList(data.whisper).length) data.whisper = world.users.filter((user) => user.isGM).map((user) => user.id);
  data.blind = mode === "blind";
  return data;
}
