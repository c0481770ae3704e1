/** The module promises nothing for a roll that it does not animate, so no wait is endless. */
const LONGEST_WAIT_MS = 10_000;

interface Dice3d {
  waitFor3DAnimationByMessageID(id: string): Promise<boolean>;
}

const isDice3d = (value: unknown): value is Dice3d =>
  typeof value === "object" && value !== null && "waitFor3DAnimationByMessageID" in value;

/** Resolves when a message's 3D dice have landed; null when Dice So Nice is not there to show any. */
export function landingOf3dDice(messageId: string): Promise<unknown> | null {
  const dice3d = "dice3d" in game ? game.dice3d : null;
  if (!isDice3d(dice3d)) return null;
  // Its hooks may run after ours, and until they have it does not know that this message is animating.
  const landed = new Promise((resolve) => setTimeout(resolve)).then(() =>
    dice3d.waitFor3DAnimationByMessageID(messageId),
  );
  return Promise.race([landed, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
}
