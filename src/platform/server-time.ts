// A user's clock may be hours out, so ages are reckoned from the times that the server stamps on documents.
interface Stamped {
  readonly _stats: { readonly modifiedTime?: number | null | undefined };
}

export const createdAt = (message: ChatMessage.Implementation): number =>
  message._stats.createdTime ?? message.timestamp ?? 0;

/** The server's time less `performance.now()`, by the newest stamp seen. */
let offset = 0;

function noteStamp({ _stats }: Stamped): void {
  offset = Math.max(offset, (_stats.modifiedTime ?? 0) - performance.now());
}

/** Never later than the server's clock. It is earlier by no more than the time since the world was last written to. */
export const serverNow = (): number => offset + performance.now();

export function registerServerTime(): void {
  Hooks.once("setup", () => {
    for (const stamped of [...game.users, ...game.messages]) noteStamp(stamped);
  });
  Hooks.on("createChatMessage", noteStamp);
  Hooks.on("updateUser", noteStamp);
}
