import type { Character } from "../../documents/actor.ts";
import { currentMode } from "../../platform/modes.ts";
import { startTest } from "../../play/actions/start-test.ts";
import { characterAt, isUpToUser, owns } from "../../play/world/characters.ts";
import type { Card } from "../../rules/card.ts";
import type { WeaponClass } from "../../rules/final-blow.ts";

/** What the user can set before a throw. */
export interface Choices {
  difficulty: number | null;
  hideDifficulty: boolean;
  living: string;
  bonus: number | null;
  mode: string;
  /** UUID of the opponent or patient. */
  other: string;
  against: string;
  /** The skill of someone who is challenged; empty for the challenger's. */
  ownSkill: string;
  theirs: { living: string };
  /** UUIDs of a spell's targets. */
  targets: readonly string[];
  cover: boolean;
  /** Undefined leaves a shot's range to the map. */
  far: boolean | undefined;
  /** What a failure costs, as a link set it. */
  harm: string;
  lethality: WeaponClass | null;
}

export interface Prompt {
  readonly actor: Character;
  readonly title: string;
  readonly img: string;
  /** The choices that are offered, besides the living. */
  readonly asks: readonly ("difficulty" | "bonus" | "mode" | "against" | "ownSkill" | "theirs" | "shot")[];
  /** Whom a spell can be cast at, and at how many of them; 0 for any number. */
  readonly targets?: { readonly most: number; readonly actors: readonly Character[] };
  readonly others?: { readonly label: string; readonly actors: readonly Character[] };
  readonly plan: (choices: Choices) => Card;
  /** Asks the opponent's player to choose and throw, where they are there to. */
  readonly challenge?: (choices: Choices) => Promise<unknown>;
}

export const defaultChoices = (given: Partial<Choices> = {}): Choices => ({
  difficulty: null,
  hideDifficulty: false,
  living: "",
  bonus: 0,
  mode: currentMode(),
  other: "",
  against: "",
  ownSkill: "",
  theirs: { living: "" },
  targets: [],
  cover: false,
  far: undefined,
  harm: "",
  lethality: null,
  ...given,
});

/** Whether the opponent has a player of their own at the table. A blind roll is kept from them. */
export function canChallenge({ challenge }: Prompt, { other, mode }: Choices): boolean {
  const opponent = characterAt(other);
  if (!challenge || !opponent || mode === "blind") return false;
  return game.user.isGM
    ? !isUpToUser(other)
    : !opponent.isOwner && game.users.some((user) => user.active && !user.isGM && owns(user, opponent));
}

/** Only the GM can choose for a player who is there. */
export const challenges = (prompt: Prompt, choices: Choices): boolean =>
  canChallenge(prompt, choices) && !(game.user.isGM && choices.against);

export const startPrompt = (prompt: Prompt, choices: Choices): Promise<unknown> =>
  prompt.challenge && challenges(prompt, choices)
    ? prompt.challenge(choices)
    : startTest(prompt.plan(choices), choices.mode);
