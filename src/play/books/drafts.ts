import type { Book } from "../../book/model.ts";
import type { Journal } from "./journal.ts";

/** Call it once a journal holds a new draft. Gives the names of the readers who kept their place, and who did not. */
export function keepReadersPlaces(_journal: Journal, _former: Book): Promise<{ kept: string[]; putBack: string[] }> {
  return Promise.resolve({ kept: [], putBack: [] });
}
