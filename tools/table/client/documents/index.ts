import { ActiveEffect } from "./active-effect.ts";
import { Actor } from "./actor.ts";
import { Adventure } from "./adventure.ts";
import { ChatMessage } from "./chat-message.ts";
import { Combat } from "./combat.ts";
import { Combatant } from "./combatant.ts";
import { Item } from "./item.ts";
import { Macro } from "./macro.ts";
import { Folder, JournalEntry, JournalEntryPage, Setting } from "./plain.ts";
import { RollTable, TableResult } from "./roll-table.ts";
import { Scene, TokenDocument } from "./scene.ts";
import { User } from "./user.ts";

/** Foundry's own class for each document name. A system may put a subclass in CONFIG. */
export const documentClasses = {
  ActiveEffect,
  Actor,
  Adventure,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RollTable,
  Scene,
  Setting,
  TableResult,
  Token: TokenDocument,
  User,
};

export type DocumentClasses = typeof documentClasses;
