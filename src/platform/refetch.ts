// Foundry reconnects without replaying what a client missed. This reads the world again, with no reload.
import { whileConnected } from "./socket.ts";

type Stored = foundry.abstract.Document.Any;

interface Shelf {
  get(id: string): Stored | undefined;
  set(id: string, document: Stored): unknown;
  delete(id: string): unknown;
  keys(): Iterable<string>;
}

interface Differences {
  readonly added: Stored[];
  readonly changed: Stored[];
  readonly removed: string[];
}

/** The types lack these methods, which the chat log has in both generations. */
interface ChatLog {
  postOne(message: Stored): unknown;
  updateMessage(message: Stored): unknown;
  deleteMessage(id: string): unknown;
}

const isChatLog = (value: unknown): value is ChatLog =>
  typeof value === "object" && value !== null && "postOne" in value;

const withSortedKeys = (_key: string, value: unknown): unknown =>
  typeof value === "object" && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** The fields that are compared and replaced. The server's stamps are left out, since they cannot be set here. */
function partsOf(document: Stored, fields?: readonly string[]): object {
  const entries = Object.entries(document.toObject());
  return Object.fromEntries(
    entries.filter(([key]) => fields?.includes(key) ?? !["_id", "_stats", "type"].includes(key)),
  );
}

const textOf = (parts: object): string =>
  JSON.stringify(parts, (key, value: unknown) => (key === "_stats" ? undefined : withSortedKeys(key, value)));

const createdTime = (document: Stored): number =>
  Number(foundry.utils.getProperty(document, "_stats.createdTime") ?? 0);

async function refetch(
  documentClass: foundry.abstract.Document.AnyConstructor,
  shelf: Shelf,
  fields?: readonly string[],
): Promise<Differences> {
  // The types give an array of promises, where it is a promise of an array.
  const fetched = await whileConnected(async () => CONFIG.DatabaseBackend.get(documentClass, { query: {} }));
  // The server keeps documents by id, and the chat log must get them oldest first.
  const stored = (await Promise.all(fetched)).sort((a, b) => createdTime(a) - createdTime(b));
  const ids = new Set(stored.map(({ id }) => id));
  const found: Differences = { added: [], changed: [], removed: [...shelf.keys()].filter((id) => !ids.has(id)) };
  for (const id of found.removed) shelf.delete(id);
  for (const fresh of stored) {
    const local = shelf.get(fresh.id ?? "");
    const parts = partsOf(fresh, fields);
    if (!local) {
      shelf.set(fresh.id ?? "", fresh);
      found.added.push(fresh);
    } else if (textOf(partsOf(local, fields)) !== textOf(parts)) {
      local.updateSource(parts, { recursive: false });
      if (textOf(partsOf(local, fields)) !== textOf(parts))
        throw new Error(`${local.uuid} could not be brought up to date.`);
      found.changed.push(local);
    }
  }
  return found;
}

function redrawChat({ added, changed, removed }: Differences): void {
  const chat: unknown = ui.chat;
  if (!isChatLog(chat)) return;
  for (const id of removed) chat.deleteMessage(id);
  for (const message of changed) chat.updateMessage(message);
  for (const message of added) chat.postOne(message);
}

/** Brings every document that play reads up to date. No hooks fire. It rejects if any is left stale. */
export async function refetchWorld(): Promise<void> {
  const settings = game.settings.storage.get("world");
  await refetch(CONFIG.User.documentClass, game.users, ["flags", "role"]);
  if (settings && !(settings instanceof Storage)) await refetch(CONFIG.Setting.documentClass, settings, ["value"]);
  await refetch(CONFIG.Item.documentClass, game.items);
  await refetch(CONFIG.JournalEntry.documentClass, game.journal);
  const actors = await refetch(CONFIG.Actor.documentClass, game.actors);
  const scenes = await refetch(CONFIG.Scene.documentClass, game.scenes, ["tokens", "active"]);
  const combats = await refetch(CONFIG.Combat.documentClass, game.combats);
  redrawChat(await refetch(CONFIG.ChatMessage.documentClass, game.messages));

  for (const actor of game.actors.filter((one) => actors.changed.includes(one))) {
    for (const token of actor.getDependentTokens()) token.reset();
    actor.render();
  }
  for (const combat of game.combats.filter((one) => combats.changed.includes(one))) combat.setupTurns();
  void ui.combat?.render();
  if (canvas.scene && scenes.changed.includes(canvas.scene)) await canvas.draw();
}
