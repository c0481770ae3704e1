// Tells the Foundry types what this system registers. Types only: nothing here reaches the build.
import type { MODELS } from "./data/models.ts";
import type { ShatteredActor } from "./documents/actor.ts";
import type { ShatteredItem } from "./documents/item.ts";
import type { ShatteredMessage } from "./documents/message.ts";
import type { Settings } from "./platform/settings.ts";
import type { Card } from "./rules/card.ts";
import type { Laid } from "./rules/laid-effects.ts";
import type { Dice3d } from "./ui/modules/dice-so-nice.ts";
import type { HudApi } from "./ui/modules/token-action-hud.ts";
import type { LabRoll } from "./view/card/lab-roll.ts";

type SystemSettings = { [K in keyof Settings as `shattered-worlds.${K}`]: Settings[K] };

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: true;
  }
  interface SystemNameConfig {
    name: "shattered-worlds";
  }
  interface DocumentClassConfig {
    Actor: typeof ShatteredActor<Actor.SubType>;
    Item: typeof ShatteredItem<Item.SubType>;
    ChatMessage: typeof ShatteredMessage<ChatMessage.SubType>;
  }
  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: ShatteredActor<SubType>;
  }
  interface ConfiguredItem<SubType extends Item.SubType> {
    document: ShatteredItem<SubType>;
  }
  interface ConfiguredChatMessage<SubType extends ChatMessage.SubType> {
    document: ShatteredMessage<SubType>;
  }
  interface DataModelConfig {
    Actor: typeof MODELS.Actor;
    Item: typeof MODELS.Item;
    ChatMessage: typeof MODELS.ChatMessage;
  }
  interface FlagConfig {
    /** The latest claim by one of this user's tabs to be the writer. */
    User: { "shattered-worlds": { claim?: string } };
    Actor: { "shattered-worlds": { builtBy?: string; selfCheck?: string } };
    Item: { "shattered-worlds": { addedBySwitch?: boolean } };
    ActiveEffect: { "shattered-worlds": { laid?: Laid } };
    /** `foeLinks` are the journal links that have added foes, and `endedEffects` those that ran out with the last round. */
    Combat: {
      "shattered-worlds": {
        lastFoes?: string[][];
        foeLinks?: string[];
        endedEffects?: { actor: string; last: number; effect: string }[];
      };
    };
    ChatMessage: {
      core: { canPopout?: boolean };
      "shattered-worlds": { awarded?: boolean; labRoll?: LabRoll; selfCheck?: string };
    };
    Combatant: { "shattered-worlds": { hiddenInitiative: number; numberedAs?: string; order?: object } };
    /** `replacing` is on the copy of a draft, and holds its book's id until the new draft is wholly in place. */
    JournalEntry: { "shattered-worlds": { book?: boolean; replacing?: string } };
    JournalEntryPage: { "shattered-worlds": { section?: string } };
  }
  namespace Hooks {
    interface HookConfig {
      diceSoNiceReady: (dice3d: Dice3d) => void;
      diceSoNiceMessagePreProcess: (messageId: string, decision: { willTrigger3DRoll: boolean }) => void;
      tokenActionHudCoreApiReady: (core: { api: HudApi }) => void;
      tokenActionHudSystemReady: (system: { api: object }) => void;
      diceSoNiceRollComplete: (messageId: string) => void;
      /** The types for 13 do not name this hook. */
      getChatMessageContextOptions: (log: object, entries: object[]) => void;
      "shattered-worlds.preTest": (card: Card) => boolean | void;
      "shattered-worlds.test": (message: ChatMessage.Implementation) => void;
      "shattered-worlds.settled": (message: ChatMessage.Implementation) => void;
    }
  }
  interface SettingConfig extends SystemSettings {
    /** Generation 14's name for `core.rollMode`. */
    "core.messageMode": string;
  }
}
