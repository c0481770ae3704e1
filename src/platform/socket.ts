import { SYSTEM_ID } from "./system.ts";

const CHANNEL = `system.${SYSTEM_ID}`;

export const isConnected = (): boolean => game.socket.connected;

let missedChanges = false;

/** Whether others may have written while this client was cut off. Foundry reconnects, but may not replay that. */
export const mayHaveMissedChanges = (): boolean => missedChanges;

export function watchConnection(onStaleReturn: () => void): void {
  game.socket.on("disconnect", () => {
    missedChanges ||= game.users.some((user) => user.active && !user.isSelf);
  });
  game.socket.on("connect", () => {
    if (game.socket.recovered) missedChanges = false;
    if (missedChanges) onStaleReturn();
  });
}

export function sendTo(recipients: readonly string[], packet: object): void {
  game.socket.emit(CHANNEL, packet, { recipients });
}

/** The server, not the packet, says who the sender is. */
export function onPacket(listener: (packet: unknown, sender: User.Stored) => void): void {
  game.socket.on(CHANNEL, (packet: unknown, senderId: string) => {
    const sender = game.users.get(senderId);
    if (sender) listener(packet, sender);
  });
}
