const WATCHED = [
  "Actor",
  "Item",
  "ActiveEffect",
  "ChatMessage",
  "Combat",
  "Combatant",
  "JournalEntry",
  "JournalEntryPage",
] as const;

const watchers = new Set<() => void>();
let scheduled = false;

/** Tells every watcher that something they may show has changed, once for a burst of changes. */
export function worldChanged(): void {
  if (scheduled) return;
  scheduled = true;
  setTimeout(() => {
    scheduled = false;
    for (const watcher of watchers) watcher();
  });
}

/** Gives the function that stops the watching. */
export function watchWorld(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

/** Foundry redraws a card only when its message changes, but ours also show will, abilities and other cards. */
export function registerWatchHooks(): void {
  for (const name of WATCHED) {
    for (const action of ["create", "update", "delete"] as const) Hooks.on(`${action}${name}`, worldChanged);
  }
  Hooks.on("createToken", worldChanged);
  Hooks.on("deleteToken", worldChanged);
  Hooks.on("deleteScene", worldChanged);
  Hooks.on("targetToken", worldChanged);
}
