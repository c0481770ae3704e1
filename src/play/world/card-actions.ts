import * as v from "valibot";
import { isFromNewerFormat } from "../../documents/format-guard.ts";
import type { TestMessage } from "../../documents/message.ts";
import { isInAudience } from "../../platform/modes.ts";
import { Refusal } from "../../rules/refusal.ts";
import { ofSide } from "../../rules/test-state.ts";
import { controls } from "./cards.ts";
import { requireGM, requireOwned } from "./characters.ts";
import { throwerFor } from "./helpers.ts";

export const CardActionSchema = v.variant("move", [
  v.object({ move: v.literal("ability"), ability: v.string(), die: v.optional(v.number()) }),
  v.object({ move: v.literal("secondChance") }),
  v.object({ move: v.literal("help"), helper: v.string(), living: v.optional(v.string()) }),
  v.object({ move: v.picklist(["accept", "undo", "blow", "spare", "reverse"]) }),
  v.object({ move: v.literal("land"), index: v.number(), faces: v.array(v.number()), roll: v.string() }),
  v.object({ move: v.literal("takeBack"), index: v.number() }),
  v.object({ move: v.literal("difficulty"), difficulty: v.nullable(v.number()), hidden: v.optional(v.boolean()) }),
  v.object({ move: v.literal("rule"), outcome: v.nullable(v.string()) }),
  v.object({ move: v.picklist(["release", "settle"]), outcome: v.optional(v.nullable(v.string())) }),
]);

export type CardAction = v.InferOutput<typeof CardActionSchema>;

const GM_MOVES: readonly CardAction["move"][] = ["settle", "reverse", "takeBack", "difficulty", "rule", "release"];

export function authorise(
  user: User.Implementation,
  message: TestMessage,
  side: number,
  action: { readonly move: CardAction["move"]; readonly helper?: string },
): void {
  const { move, helper } = action;
  if (isFromNewerFormat(message.system)) throw new Refusal("newerFormat");
  if (GM_MOVES.includes(move)) return requireGM(user);
  const { card } = message.system;
  const player = move === "land" ? throwerFor(card, side) : ofSide(card.sides, side);
  if (move === "help") requireOwned(helper, user);
  else if (!controls(user, message, player)) throw new Refusal("notOwner", { name: player.name });
  // The roller of a blind card may only throw its dice: any other move, or its refusal, would reveal the result.
  if (move !== "land" && !isInAudience(message, user)) throw new Refusal("hiddenRoll");
}
