/** The mark that we read is private to the module and may change, so no wait is endless. */
const LONGEST_WAIT_MS = 10_000;

/** Resolves when a message's 3D dice have landed; null when Dice So Nice is not there to show any. */
export function landingOf3dDice(message: ChatMessage.Implementation): Promise<void> | null {
  if (!("dice3d" in game && game.dice3d)) return null;
  return new Promise((resolve) => {
    // At once: for dice that a user has chosen not to see, the hook fires almost immediately.
    const hook = Hooks.on("diceSoNiceRollComplete", (id) => id === message.id && finish());
    const timer = setTimeout(finish, LONGEST_WAIT_MS);
    // It never fires for a message that the module skips. Its own hooks may run after ours, so look a tick later.
    setTimeout(() => Reflect.get(message, "_dice3danimating") === true || finish());

    function finish(): void {
      Hooks.off("diceSoNiceRollComplete", hook);
      clearTimeout(timer);
      resolve();
    }
  });
}
