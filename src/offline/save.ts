// A save as text, for the browser's storage and for a file.
import * as v from "valibot";
import type { Book } from "../book/model.ts";
import { unpack } from "../book/packed.ts";
import { fingerprint } from "../book/story/fit.ts";
import { readerView } from "../book/story/view.ts";
import { inDraft, type PlaceFound, type Session } from "./session.ts";

export const SAVE_FORMAT = 1;
const SAVE_KIND = "shattered-worlds-save";

/** A book, and the packed text that the page holds it as. */
export interface Draft {
  readonly book: Book;
  readonly packed: string;
  readonly id: string;
}

export const draftOf = (book: Book, packed: string): Draft => ({ book, packed, id: fingerprint(packed) });

/** What stays the same from one draft to the next. */
export const identityOf = ({ title, author }: Book): string => [title, author].filter(Boolean).join(" / ");

/** An object that our own code wrote, as a checksum or the build vouches. */
export const ours = <T>() => v.custom<T>((value) => typeof value === "object" && value !== null);

const Heading = v.object({ kind: v.literal(SAVE_KIND), format: v.number() });

const SaveSchema = v.object({
  format: v.literal(SAVE_FORMAT),
  book: v.string(),
  draft: v.string(),
  checksum: v.string(),
  session: ours<Session>(),
  /** The draft that it was made in, packed, by which its place is found in another. */
  text: v.optional(v.string()),
});

export type SaveFault = "notASave" | "damaged" | "newer" | "otherGame";

export interface Loaded {
  readonly session: Session;
  /** Null if the save was made in this very draft. */
  readonly place: PlaceFound | null;
  /** The title and author that it was made under. */
  readonly book: string;
}

/** A file holds the draft too. In storage that is kept once, under a key of its own. */
export function writeSave(draft: Draft, session: Session, withText = false): string {
  const checksum = fingerprint(JSON.stringify(session));
  const heading = { kind: SAVE_KIND, format: SAVE_FORMAT, book: identityOf(draft.book), draft: draft.id, checksum };
  return JSON.stringify({ ...heading, session, ...(withText && { text: draft.packed }) });
}

function orUndefined<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

/** `keptText` is the packed draft from storage, for a save that holds none. */
export function readSave(draft: Draft, source: string, keptText: string | null = null): Loaded | SaveFault {
  const json = orUndefined((): unknown => JSON.parse(source));
  if (!v.is(Heading, json)) return source.includes(SAVE_KIND) ? "damaged" : "notASave";
  if (json.format > SAVE_FORMAT) return "newer";
  const { success, output: save } = v.safeParse(SaveSchema, json);
  if (!success || fingerprint(JSON.stringify(save.session)) !== save.checksum) return "damaged";
  const ruleset = orUndefined(() => save.session.hero.ruleset);
  if (ruleset && ruleset !== draft.book.rules) return "otherGame";

  const text = save.text ?? keptText ?? "";
  const moved = () =>
    (fingerprint(text) === save.draft &&
      orUndefined(() => inDraft(draft.book, v.parse(ours<Book>(), unpack(text)), save.session))) ||
    inDraft(draft.book, undefined, save.session);
  const loaded = orUndefined(() => {
    const found = save.draft === draft.id ? { session: save.session, place: null } : moved();
    // A save that cannot be shown is no use, whatever its checksum says.
    readerView(draft.book, found.session.progress, found.session.hero);
    return { ...found, book: save.book };
  });
  return loaded ?? "damaged";
}
