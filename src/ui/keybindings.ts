import { SYSTEM_ID } from "../platform/system.ts";
import { once } from "./shared/busy.ts";
import { board, party, request } from "./windows.ts";

/** Each is pressed with Shift. Users' own choices are saved by these ids. */
const BINDINGS = [
  { id: "board", key: "KeyB", restricted: false, run: board },
  { id: "party", key: "KeyP", restricted: true, run: party },
  { id: "request", key: "KeyK", restricted: true, run: request },
  {
    id: "accept",
    key: "KeyY",
    restricted: false,
    run: async () => (await import("./cards/accept-latest.ts")).acceptLatest(),
  },
] as const;

export function registerKeybindings(): void {
  for (const { id, key, restricted, run } of BINDINGS) {
    game.keybindings.register(SYSTEM_ID, id, {
      name: `SW.Key.${id}`,
      editable: [{ key, modifiers: [foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS.SHIFT] }],
      restricted,
      onDown() {
        void once(`key.${id}`, run);
        return true;
      },
    });
  }
}
