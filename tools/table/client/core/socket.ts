import { host, unsupported } from "../../common/generation.ts";
import type { DocumentName } from "../../common/hierarchy.ts";
import { isData, type Data } from "../../common/objects.ts";
import type { ClientMessage, ServerMessage } from "../../common/protocol.ts";
import { session } from "./session.ts";

type Listener = (payload: unknown, userId: string) => unknown;

const listeners = new Map<string, Listener[]>();
let connection: WebSocket | undefined;
let reopen = (): void => {};

/** What is sent while cut off is lost, and a write made then never settles. */
export function send(message: ClientMessage): void {
  if (socket.connected) connection?.send(JSON.stringify(message));
}

export const pendingReads = new Map<number, (documents: Data[]) => void>();
let lastRead = 0;

/** The stored documents of one kind, or the one with an id, or none. Like a write, it never settles if the connection drops. */
export function read(documentName?: DocumentName, id = ""): Promise<Data[]> {
  const request = ++lastRead;
  send({ kind: "read", request, documentName, id });
  return new Promise((resolve) => pendingReads.set(request, resolve));
}

export function deliver(channel: string, payload: unknown, userId: string): void {
  for (const listener of listeners.get(channel) ?? []) listener(payload, userId);
}

/** `game.socket`. */
export const socket = {
  get connected(): boolean {
    return connection?.readyState === WebSocket.OPEN;
  },

  /** Foundry's socket does this by itself. What was missed is not replayed: foundryvtt/foundryvtt#10562. */
  connect(): void {
    if (!socket.connected) reopen();
  },

  on(channel: string, listener: Listener): void {
    listeners.set(channel, [...(listeners.get(channel) ?? []), listener]);
  },

  off(channel: string, listener?: Listener): void {
    listeners.set(channel, listener ? (listeners.get(channel) ?? []).filter((other) => other !== listener) : []);
  },

  emit(channel: string, payload: unknown, options: { recipients?: string[] } = {}): void {
    if (typeof options === "function") unsupported("acknowledgements of socket messages");
    send({ kind: "emit", channel, payload, recipients: options.recipients });
  },
};

const isServerMessage = (value: unknown): value is ServerMessage => isData(value) && typeof value.kind === "string";

export function connect(receive: (message: ServerMessage) => void): void {
  const address = new URL(`table/socket?user=${session.user}&foundry=${host.generation}`, location.href);
  address.protocol = "ws:";
  reopen = () => connect(receive);
  connection = new WebSocket(address);
  connection.addEventListener("open", () => deliver("connect", undefined, ""));
  connection.addEventListener("message", ({ data }: MessageEvent<string>) => {
    const message: unknown = JSON.parse(data);
    if (isServerMessage(message)) receive(message);
  });
  connection.addEventListener("close", () => deliver("disconnect", "transport close", ""));
}
