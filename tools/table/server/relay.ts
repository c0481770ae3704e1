// Carries writes and system socket messages between users. Socket behaviour is after socketlib's src/socketlib.js:
// the server adds the true sender, and nobody hears their own emit.
import type { WebSocket } from "ws";
import { USER_IDS, type UserName } from "../common/constants.ts";
import type { Generation } from "../common/generation.ts";
import { isDocumentName } from "../common/hierarchy.ts";
import { asData, asText, isData, isList, stringify } from "../common/objects.ts";
import type { ClientMessage, ServerMessage, Write } from "../common/protocol.ts";
import type { Database } from "./database.ts";
import { Lane, TrafficControl, type Line } from "./traffic.ts";

interface Connection extends Line {
  socket: WebSocket;
  generation: Generation;
}

function isClientMessage(message: unknown): message is ClientMessage {
  if (!isData(message)) return false;
  if (message.kind === "emit") return message.recipients === undefined || isList(message.recipients);
  if (message.kind === "read") return message.documentName === undefined || isDocumentName(message.documentName);
  const { action, documentName, entries, options } = asData(message.write);
  const known = ["create", "update", "delete"].includes(asText(action)) && isDocumentName(documentName);
  return message.kind === "write" && known && isData(options) && isList(entries) && entries.every(isData);
}

function parse(text: string): ClientMessage | undefined {
  try {
    const message: unknown = JSON.parse(text);
    return isClientMessage(message) ? message : undefined;
  } catch {
    return undefined;
  }
}

export class Relay {
  readonly #connections = new Set<Connection>();
  readonly traffic = new TrafficControl(this.#connections);

  constructor(readonly database: Database) {}

  #isOnline(user: UserName): boolean {
    return [...this.#connections].some((connection) => connection.user === user);
  }

  #send(to: Connection, message: ServerMessage): void {
    const text = JSON.stringify(message);
    to.down.push(() => to.socket.send(text));
  }

  #announce(user: UserName, active: boolean): void {
    for (const other of this.#connections) this.#send(other, { kind: "activity", userId: USER_IDS[user], active });
  }

  accept(socket: WebSocket, user: UserName, generation: Generation): void {
    const up = new Lane(this.traffic.rulesFor(user, "up"));
    const down = new Lane(this.traffic.rulesFor(user, "down"));
    const connection: Connection = { socket, user, generation, up, down, cut: () => this.#end(connection) };
    if (!this.#isOnline(user)) this.#announce(user, true);
    this.#connections.add(connection);
    const active = [...this.#connections].map((other) => USER_IDS[other.user]);
    socket.send(
      JSON.stringify({ kind: "world", documents: this.database.store.documents, active } satisfies ServerMessage),
    );
    socket.on("message", (data) => up.push(() => this.#receive(connection, parse(stringify(data)))));
    socket.on("close", () => up.push(() => this.#end(connection)));
    socket.on("error", () => this.#end(connection));
  }

  #end(connection: Connection): void {
    if (!this.#connections.delete(connection)) return;
    connection.up.close();
    connection.down.close();
    connection.socket.close();
    if (!this.#isOnline(connection.user)) this.#announce(connection.user, false);
  }

  #receive(from: Connection, message: ClientMessage | undefined): void {
    if (!message) return this.#end(from);
    if (message.kind === "write") return this.#write(from, message.request, message.write);
    if (message.kind === "read") {
      const stored = message.documentName ? this.database.store.list(message.documentName) : [];
      // In the order of their ids, by which Foundry's database keys them. Source: foundryvtt-cli lib/package.mjs.
      const documents = stored
        .filter(({ _id }) => !message.id || _id === message.id)
        .sort((a, b) => (asText(a._id) < asText(b._id) ? -1 : 1));
      return this.#send(from, { kind: "read", request: message.request, documents });
    }
    const { channel, payload, recipients } = message;
    const { id, socket } = this.database.manifest;
    const open = channel === "module.dice-so-nice" || (socket && channel === `system.${id}`);
    if (!open || from.up.loses(payload)) return;
    for (const to of this.#connections) {
      if (to === from || (recipients && !recipients.includes(USER_IDS[to.user])) || to.down.loses(payload)) continue;
      this.#send(to, { kind: "emit", channel, payload, userId: USER_IDS[from.user] });
    }
  }

  #write(from: Connection, request: number, write: Write): void {
    const userId = USER_IDS[from.user];
    try {
      this.database.apply(write, { user: this.database.userWithGrants(userId), generation: from.generation });
    } catch (error) {
      return this.#send(from, {
        kind: "refused",
        request,
        reason: error instanceof Error ? error.message : stringify(error),
      });
    }
    const { action, documentName, parentUuid } = write;
    const uuids = write.entries.map(({ _id }) => [parentUuid, documentName, asText(_id)].filter(Boolean).join("."));
    const isLast = this.traffic.recordWrite({ user: from.user, action, documentName, uuids });
    for (const to of this.#connections) {
      if (isLast && to.user === from.user) continue;
      this.#send(to, { kind: "written", request: to === from ? request : undefined, userId, write });
    }
    if (isLast) this.traffic.cut(from.user);
  }

  close(): void {
    for (const connection of this.#connections) {
      this.#end(connection);
      connection.socket.terminate();
    }
  }
}
