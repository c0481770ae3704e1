/** Opens other windows. A window that leads to others is handed these, since importing them would make a cycle. */
export interface Openers {
  readonly builder: (hero?: unknown) => Promise<void>;
  readonly reader: (book?: unknown, hero?: unknown) => Promise<void>;
  readonly bookCheck: (book?: unknown) => Promise<void>;
}
