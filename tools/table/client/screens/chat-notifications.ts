// What stands in for the log while it is not showing. Source: types client/applications/sidebar/tabs/chat.
import { h } from "../core/dom.ts";
import type { ChatMessage } from "../documents/chat-message.ts";

const LIFETIME_MS = 5000;

export const chatNotifications = h("ol", { id: "chat-notifications", class: "plain themed theme-light" });

export async function showNotification(message: ChatMessage): Promise<void> {
  if (!message.visible) return;
  chatNotifications.append(h("div", { "data-notice": message.id }));
  const holder = chatNotifications.lastElementChild;
  setTimeout(() => holder?.remove(), LIFETIME_MS);
  holder?.append(await message.renderHTML({ canDelete: false }));
}

/** An update redraws a notification that is still there, and does not bring back one that has gone. */
export async function redrawNotification(message: ChatMessage): Promise<void> {
  for (const holder of chatNotifications.querySelectorAll(`[data-notice="${message.id}"]`))
    holder.replaceChildren(await message.renderHTML({ canDelete: false }));
}
