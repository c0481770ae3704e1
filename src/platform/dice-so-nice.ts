import { sleep } from "./sleep.ts";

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

/** Dice that have fallen already, each with this many sides. */
export interface FallenDice {
  readonly sides: number;
  readonly faces: readonly number[];
}

type ShowForRoll = (
  roll: ReturnType<typeof rollOf>,
  user: User.Implementation,
  synchronize: boolean,
) => Promise<unknown>;

const canShow = (dice3d: unknown): dice3d is { showForRoll: ShowForRoll } =>
  typeof dice3d === "object" && dice3d !== null && "showForRoll" in dice3d;

function rollOf({ sides, faces }: FallenDice) {
  const results = faces.map((result) => ({ result, active: true }));
  return foundry.dice.Roll.fromTerms([new foundry.dice.terms.Die({ number: faces.length, faces: sides, results })]);
}

/** Shows this user dice that are in no message's rolls, and resolves when they have landed; null if none are shown. */
export function showIn3d(throws: readonly FallenDice[], message: ChatMessage.Implementation): Promise<unknown> | null {
  const dice3d: unknown = Reflect.get(game, "dice3d");
  if (throws.length === 0 || !canShow(dice3d)) return null;
  const landed = throws.map(async (dice) => dice3d.showForRoll(rollOf(dice), message.author ?? game.user, false));
  return Promise.race([Promise.allSettled(landed), sleep(LONGEST_WAIT_MS)]);
}
