/** Tells modules, on every client, that a test has been settled and that its actors have changed. */
export function registerSettledHook(): void {
  const unpaid = new WeakSet<ChatMessage.Implementation>();
  function check(message: ChatMessage.Implementation, settledNow: boolean): void {
    if (!message.is("test") || !message.system.settled) return;
    if (settledNow) unpaid.add(message);
    if (message.system.owed.length === 0 && unpaid.delete(message)) Hooks.callAll("shattered-worlds.settled", message);
  }
  Hooks.on("createChatMessage", (message) => check(message, true));
  Hooks.on("updateChatMessage", (message, changed) =>
    check(message, foundry.utils.hasProperty(changed, "system.settled")),
  );
}
