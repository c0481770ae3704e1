import { Refusal } from "../rules/refusal.ts";
import { localised } from "./i18n.ts";

// Notifications are HTML, and ours quote names that users typed.
export const warn = (text: string): void => void ui.notifications.warn(foundry.utils.escapeHTML(text));
export const inform = (text: string): void => void ui.notifications.info(foundry.utils.escapeHTML(text));

/** Runs something that a user asked for. A refusal is shown to them; a fault is shown and logged. */
export async function attempt<T>(action: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch (error) {
    if (error instanceof Refusal) warn(localised(error).message);
    else {
      console.error(error);
      ui.notifications.error(foundry.utils.escapeHTML(String(error)));
    }
    return undefined;
  }
}
