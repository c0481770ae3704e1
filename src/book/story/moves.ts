// What a reader can ask for. It is apart from `reading.ts` so that checking a command loads no story code.
import * as v from "valibot";

export const StoryMoveSchema = v.variant("move", [
  v.object({ move: v.literal("begin") }),
  v.object({ move: v.picklist(["bookmark", "restart"]) }),
  v.object({ move: v.picklist(["openBookmark", "removeBookmark"]), index: v.number() }),
  v.object({ move: v.literal("choose"), choice: v.string() }),
  v.object({ move: v.literal("blow"), faces: v.array(v.number()) }),
]);

export type StoryMove = v.InferOutput<typeof StoryMoveSchema>;
