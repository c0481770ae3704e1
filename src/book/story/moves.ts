// What a reader can ask for. It is apart from `reading.ts` so that checking a command loads no story code.
import * as v from "valibot";

export const StoryMoveSchema = v.variant("move", [
  v.object({ move: v.literal("begin") }),
  v.object({ move: v.picklist(["bookmark", "restart", "recover"]) }),
  v.object({ move: v.picklist(["openBookmark", "removeBookmark"]), index: v.number() }),
  v.object({ move: v.literal("choose"), choice: v.string() }),
  v.object({ move: v.picklist(["blow", "dice"]), faces: v.array(v.number()) }),
  v.object({ move: v.literal("answer"), index: v.number(), answer: v.string() }),
]);

export type StoryMove = v.InferOutput<typeof StoryMoveSchema>;
