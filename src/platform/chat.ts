/** Otherwise Foundry shows a new message for a few seconds only, and an updated one not at all. */
export const isChatShowing = (): boolean =>
  (ui.chat.active && ui.sidebar.expanded) || ui.chat.popout?.rendered === true;

/** Shows a message among the chat's notifications, as if it were new. The types lack the method. */
export function notifyAgain(message: ChatMessage.Implementation): void {
  const { chat } = ui;
  if ("notify" in chat && typeof chat.notify === "function")
    Reflect.apply(chat.notify, chat, [message, { newMessage: true }]);
}

/** Opens a message in a window of its own, or brings that window forward. */
export async function popOut(message: ChatMessage.Implementation): Promise<void> {
  const { ChatPopout } = foundry.applications.sidebar.apps;
  const open = Object.values(message.apps).find((app) => app instanceof ChatPopout);
  await (open ?? new ChatPopout({ message })).render({ force: true });
}
