import { Mistake } from "./mistake.ts";

export const textPages = () =>
  game.journal.contents.flatMap((journal) => journal.pages.filter(({ type }) => type === "text"));

/** The document whose UUID or name, in any letter case, is a link's whole body. */
export function documentCalled<T extends { readonly uuid: string; readonly name: string }>(
  documents: readonly T[],
  body: string,
  kind: "scene" | "page",
): T {
  const wanted = body.trim();
  if (!wanted) throw new Mistake("missing");
  const found = documents.find(({ uuid, name }) => uuid === wanted || name.toLowerCase() === wanted.toLowerCase());
  if (!found) throw new Mistake(kind, wanted);
  return found;
}
