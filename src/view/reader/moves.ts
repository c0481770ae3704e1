import type { StoryMove } from "../../book/story/moves.ts";

/** The move that one of the reader's buttons stands for, by its data attributes. `answer` is what was typed beside it. */
export function moveIn(
  { move, choice = "", index }: Readonly<Record<string, string | undefined>>,
  answer = "",
): StoryMove {
  switch (move) {
    case "begin":
      return { move };
    case "bookmark":
    case "restart":
    case "recover":
      return { move };
    case "openBookmark":
    case "removeBookmark":
      return { move, index: Number(index) };
    case "answer":
      return { move, index: Number(choice), answer };
    default:
      return { move: "choose", choice };
  }
}
