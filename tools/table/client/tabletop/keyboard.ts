// `game.keyboard`. Source: types client/helpers/interaction/keyboard-manager; dnd5e module/utils.mjs.
import { game } from "../core/game.ts";

export function installKeyboard(): void {
  const downKeys = new Set<string>();
  Object.assign(game, { keyboard: { downKeys } });
  window.addEventListener("keydown", ({ code }) => downKeys.add(code));
  window.addEventListener("keyup", ({ code }) => downKeys.delete(code));
  window.addEventListener("blur", () => downKeys.clear());
}
