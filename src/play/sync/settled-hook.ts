/** Tells modules, on every client, that a test has been settled. */
export function registerSettledHook(): void {
  Hooks.on("createChatMessage", (message) => {
    if (message.is("test") && message.system.settled) Hooks.callAll("shattered-worlds.settled", message);
  });
  Hooks.on("updateChatMessage", (message, changed) => {
    const settledNow = foundry.utils.getProperty(changed, "system.settled") === true;
    if (message.is("test") && settledNow) Hooks.callAll("shattered-worlds.settled", message);
  });
}
