/** For a click that comes with no event. Shift skips a dialog. */
export const isShiftDown = (): boolean => ["ShiftLeft", "ShiftRight"].some((key) => game.keyboard.downKeys.has(key));
