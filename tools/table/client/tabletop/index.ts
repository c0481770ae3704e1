/** Adds the tabletop's screens. Called once, before the system's `init`. */
export function installTabletop(): void {}
