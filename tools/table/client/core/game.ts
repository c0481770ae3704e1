// `game`, `ui` and `canvas`. Source: types client/game.
import { Collection } from "../../common/collection.ts";
import { BUILDS, isUserName, USER_IDS } from "../../common/constants.ts";
import { host } from "../../common/generation.ts";
import { COLLECTIONS, isDocumentName } from "../../common/hierarchy.ts";
import type { Data } from "../../common/objects.ts";
import type { Actor } from "../documents/actor.ts";
import type { BaseDocument } from "../documents/base.ts";
import { Combats, Messages, Scenes, Users, WorldCollection } from "../documents/collections.ts";
import type { Combat } from "../documents/combat.ts";
import type { CompendiumCollection } from "../documents/compendium.ts";
import type { Item } from "../documents/item.ts";
import type { Macro } from "../documents/macro.ts";
import type { Folder, JournalEntry, Setting } from "../documents/plain.ts";
import type { RollTable } from "../documents/roll-table.ts";
import type { Scene, Token } from "../documents/scene.ts";
import type { User } from "../documents/user.ts";
import type { ChatLog } from "../screens/chat-log.ts";
import { i18n } from "./i18n.ts";
import { notifications } from "./notifications.ts";
import { boot, session } from "./session.ts";
import { ClientSettings } from "./settings.ts";
import { read, socket } from "./socket.ts";

const { generation } = host;
const version = `${generation}.${BUILDS[generation]}`;

/** The sub-types that Foundry has without any system. */
const CORE_TYPES: Record<string, string[]> = { JournalEntryPage: ["text", "image"] };

const typesOf = (name: string): string[] => [
  ...(CORE_TYPES[name] ?? ["base"]),
  ...Object.keys(boot.manifest.documentTypes?.[name] ?? {}),
];

/** The world's collections. They are empty until the documents are loaded, after `init`. */
export const world = {
  actors: new WorldCollection<Actor>("Actor"),
  combats: new Combats("Combat"),
  folders: new WorldCollection<Folder>("Folder"),
  items: new WorldCollection<Item>("Item"),
  journal: new WorldCollection<JournalEntry>("JournalEntry"),
  macros: new WorldCollection<Macro>("Macro"),
  messages: new Messages("ChatMessage"),
  scenes: new Scenes("Scene"),
  settings: new WorldCollection<Setting>("Setting"),
  tables: new WorldCollection<RollTable>("RollTable"),
  users: new Users("User"),
};

export function worldCollection(name: unknown): WorldCollection<BaseDocument> | undefined {
  const collections: Partial<Record<string, WorldCollection<BaseDocument>>> = world;
  return isDocumentName(name) ? collections[COLLECTIONS[name]] : undefined;
}

const { settings: _settingDocuments, ...shownCollections } = world;

export const game = {
  ...shownCollections,
  ready: false,
  _documentsReady: false,
  view: "game",
  version,
  release: { generation, build: BUILDS[generation], version },
  system: { ...boot.manifest, documentTypes: boot.manifest.documentTypes ?? {} },
  world: { id: "practice-table", title: "Practice table" },
  documentTypes: Object.fromEntries(Object.keys(COLLECTIONS).map((name) => [name, typesOf(name)])),
  modules: new Collection<Data>(),
  packs: new Collection<CompendiumCollection>(),
  userId: isUserName(session.user) ? USER_IDS[session.user] : "",
  settings: new ClientSettings({
    stored: world.settings,
    userId: (): string => game.userId,
    isReady: (): boolean => game.ready,
  }),
  i18n,
  socket,
  /** Source: types client/helpers/time. The table keeps no world time, so this is only the round trip. */
  time: { sync: (): Promise<unknown> => read() },
  clipboard: { copyPlainText: (text: string): Promise<void> => navigator.clipboard.writeText(text) },

  get user(): User {
    const user = world.users.get(game.userId);
    if (!user) throw new Error("game.user does not exist until the setup hook.");
    return user;
  },

  get permissions(): unknown {
    return game.settings.get("core", "permissions");
  },

  get combat(): Combat | null {
    return world.combats.active ?? null;
  },
};

export const ui: { notifications: typeof notifications; chat?: ChatLog } & Data = { notifications };

/** There is no map: the active scene's tokens stand in for what would be drawn. */
export const canvas = {
  get ready(): boolean {
    return canvas.scene !== null;
  },

  get scene(): Scene | null {
    return world.scenes.active ?? null;
  },

  /** There is nothing to draw. */
  async draw(): Promise<void> {},

  tokens: {
    get placeables(): Token[] {
      return canvas.scene?.tokens.contents.flatMap((token) => token.object ?? []) ?? [];
    },

    get controlled(): Token[] {
      return canvas.tokens.placeables.filter((token) => token.controlled);
    },

    get: (id: string): Token | undefined => canvas.tokens.placeables.find((token) => token.id === id),

    releaseAll(): void {
      for (const token of canvas.tokens.controlled) token.release();
    },
  },
};
