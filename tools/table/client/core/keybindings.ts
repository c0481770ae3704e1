// `game.keybindings`. Source: types client/helpers/interaction/client-keybindings.
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { i18n } from "./i18n.ts";

interface Action {
  name: string;
  editable?: { key: string; modifiers?: string[] }[];
  restricted?: boolean;
  onDown?: () => unknown;
}

const actions = new Map<string, Action>();
let isBuilt = false;

export const keybindings = {
  actions,

  register(namespace: string, id: string, action: Action): void {
    if (isBuilt) throw new Error("You cannot register a keybinding after the init hook.");
    actions.set(`${namespace}.${id}`, action);
  },
};

Hooks.once("setup", () => {
  isBuilt = true;
  // Reports a name that the language lacks.
  for (const { name } of actions.values()) i18n.localize(name);
});

export function runKeybindings(event: KeyboardEvent): void {
  const held = ["Alt", "Control", "Shift"].filter((modifier) => event.getModifierState(modifier)).join();
  for (const { editable = [], restricted, onDown } of event.repeat ? [] : actions.values()) {
    const matches = editable.some(
      ({ key, modifiers = [] }) => key === event.code && modifiers.toSorted().join() === held,
    );
    if (matches && (!restricted || game.user.isGM) && onDown?.() === true) return event.preventDefault();
  }
}
