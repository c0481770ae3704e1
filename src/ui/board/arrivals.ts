// What the board shares with code that must not load it.

/** Rounds that were thrown while this client was here. Only their dice are shown landing, so a reload replays nothing. */
export const arrivedLive = new WeakSet<ChatMessage.Implementation>();

export const BOARD_ID = "sw-board";

export const isBoardOpen = (): boolean => foundry.applications.instances.has(BOARD_ID);

/** The window for adding foes opens the board, so the board is handed its way back rather than importing it. */
export const fromBoard: { addFoes?: (combat: Combat.Implementation) => Promise<void> } = {};
