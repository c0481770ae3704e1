// Keeps the save in the browser's storage. Nothing that is there is ever destroyed unread.
import { type Draft, identityOf, type Loaded, readSave, writeSave } from "./save.ts";
import type { Session } from "./session.ts";

/** `restored`: the save was damaged, and its copy was used. */
export type StoreNews = "blocked" | "full" | "damaged" | "restored" | "newer" | "otherGame";

type Shelf = Pick<Storage, "getItem" | "setItem">;

export class Store {
  readonly key: string;
  readonly #draft: Draft;
  /** A function, since a browser that blocks storage throws as soon as it is named. */
  readonly #storage: () => Shelf;
  /** The save as this tab last read or wrote it. */
  #seen: string | null = null;
  #state: "sound" | "damaged" | "newer" = "sound";
  #keptDraft = false;

  constructor(draft: Draft, storage: () => Shelf) {
    this.key = `shattered-worlds:${identityOf(draft.book)}`;
    this.#draft = draft;
    this.#storage = storage;
  }

  #read(part = ""): string | null {
    return this.#storage().getItem(part + this.key);
  }

  /** Whether another tab has saved since this one looked. */
  isStale(): boolean {
    try {
      return this.#read() !== this.#seen;
    } catch {
      return false;
    }
  }

  load(): { loaded: Loaded | null; news: StoreNews | null } {
    try {
      [this.#seen, this.#state, this.#keptDraft] = [this.#read(), "sound", false];
      if (this.#seen === null) return { loaded: null, news: null };
      const save = readSave(this.#draft, this.#seen, this.#read("draft:"));
      if (typeof save !== "string") return { loaded: save, news: null };
      this.#state = save === "newer" ? save : "damaged";
      if (save === "newer" || save === "otherGame") return { loaded: null, news: save };
      const copy = readSave(this.#draft, this.#read("copy:") ?? "", this.#read("draft:"));
      return typeof copy === "string" ? { loaded: null, news: "damaged" } : { loaded: copy, news: "restored" };
    } catch {
      return { loaded: null, news: "blocked" };
    }
  }

  /** Gives the reason if the session could not be saved. The save before it is then left whole. */
  save(session: Session): StoreNews | null {
    if (this.#state === "newer") return "newer";
    const text = writeSave(this.#draft, session);
    try {
      if (this.#state === "damaged") this.#storage().setItem(`damaged:${this.key}`, this.#seen ?? "");
      this.#storage().setItem(this.key, text);
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
    }
    [this.#seen, this.#state] = [text, "sound"];
    try {
      this.#storage().setItem(`copy:${this.key}`, text);
      if (!this.#keptDraft) this.#storage().setItem(`draft:${this.key}`, this.#draft.packed);
    } catch {
      // The game is saved. Without the draft, a later one finds the reader's section by its number.
    }
    this.#keptDraft = true;
    return null;
  }
}
