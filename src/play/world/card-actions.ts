import * as v from "valibot";
import { isFromNewerFormat } from "../../documents/format-guard.ts";
import type { TestMessage } from "../../documents/message.ts";
import { isInAudience } from "../../platform/modes.ts";
import { Refusal } from "../../rules/refusal.ts";
import { ofSide } from "../../rules/test-state.ts";
import { controls } from "./cards.ts";
import { requireGM } from "./characters.ts";

export const CardActionSchema = v.variant("move", [
  v.object({ move: v.literal("ability"), ability: v.string(), die: v.optional(v.number()) }),
  v.object({ move: v.literal("secondChance") }),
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
  move: CardAction["move"],
): void {
  if (isFromNewerFormat(message.system)) throw new Refusal("newerFormat");
  if (GM_MOVES.includes(move)) return requireGM(user);
  const participant = ofSide(message.system.card.sides, side);
  if (!controls(user, message, participant)) throw new Refusal("notOwner", { name: participant.name });
  // A blind roller still throws the dice, unseen. Any other answer to them would tell them something.
  if (move !== "land" && !isInAudience(message, user)) throw new Refusal("hiddenRoll");
}
