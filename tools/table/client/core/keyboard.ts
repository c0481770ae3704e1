// Source: types client/helpers/interaction/keyboard-manager, `hasFocus`; foundryvtt/foundryvtt#8654.
import { PlainWindow } from "../applications/application.ts";
import { instances } from "../applications/rendering.ts";
import { canvas, game } from "./game.ts";
import { keybindings, runKeybindings } from "./keybindings.ts";

/** Foundry binds these to cycling tokens, pausing, moving and the hotbar. */
const BOUND_KEYS = /^(Tab|Space|Arrow|Digit)/;

function hasFocus(focused: HTMLElement): boolean {
  const { keyboardFocus } = focused.dataset;
  if (keyboardFocus !== undefined) return keyboardFocus !== "false";
  return focused.isContentEditable || focused.matches("input, select, textarea, form button");
}

/** The table's own screens stay usable by keyboard, so only what a system draws is treated as Foundry would. */
function isSystems(focused: HTMLElement): boolean {
  const app = instances.get(focused.closest(".window-content")?.parentElement?.id ?? "");
  return focused.closest(".message-content") !== null || (app !== undefined && !(app instanceof PlainWindow));
}

export function installKeybindings(): void {
  Object.assign(game, { keybindings });
  addEventListener("keydown", (event) => {
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && !hasFocus(focused)) runKeybindings(event);
    if (!(focused instanceof HTMLElement) || !isSystems(focused) || hasFocus(focused)) return;
    if (BOUND_KEYS.test(event.code)) event.preventDefault();
    if (event.key === "Escape") canvas.tokens.releaseAll();
    if (game.user.isGM && ["Delete", "Backspace"].includes(event.key))
      for (const token of canvas.tokens.controlled) void token.document.delete();
  });
}
