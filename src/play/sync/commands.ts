// What a client may ask of the writer. Each is checked on arrival, since it may come from a macro or the socket.
import * as v from "valibot";
import type { Progress } from "../../book/play.ts";
import { StoryMoveSchema } from "../../book/story/moves.ts";
import { DEED_KINDS, HARM_KINDS } from "../../data/message/deed.ts";
import type { Round } from "../../rules/board/round.ts";
import { WEAPON_CLASSES } from "../../rules/final-blow.ts";
import { RULESET_IDS } from "../../rules/ruleset.ts";
import { RoundActionSchema } from "../world/board/round-actions.ts";
import { CardActionSchema } from "../world/card-actions.ts";
import type { Proposal } from "../world/card-data.ts";

/** An object whose fields a data model will check. */
const modelled = <T>() => v.custom<T>((value) => typeof value === "object" && value !== null);
const audience = v.object({ whisper: v.array(v.string()), blind: v.boolean() });

export const CommandSchema = v.variant("type", [
  v.object({ type: v.literal("finish"), actors: v.array(v.string()) }),
  v.object({
    type: v.literal("act"),
    card: v.string(),
    revision: v.number(),
    side: v.number(),
    action: CardActionSchema,
  }),
  v.object({ type: v.literal("post"), card: modelled<Proposal>(), rolls: v.array(v.string()), audience }),
  v.object({
    type: v.literal("deed"),
    kind: v.picklist(DEED_KINDS),
    actors: v.array(v.string()),
    item: v.string(),
    amount: v.number(),
    /** Of an award, beside its `amount` of advances. */
    wealth: v.optional(v.number()),
    audience,
  }),
  v.object({ type: v.literal("reverseDeed"), card: v.string() }),
  v.object({
    type: v.literal("build"),
    actor: v.string(),
    name: v.string(),
    ruleset: v.picklist(RULESET_IDS),
    build: v.object({
      levels: v.record(v.string(), v.number()),
      livings: v.array(v.string()),
      abilities: v.array(v.string()),
    }),
    items: v.array(modelled<Item.CreateData>()),
  }),
  v.object({
    type: v.literal("request"),
    card: v.string(),
    changes: v.union([
      v.object({ closed: v.boolean() }),
      v.object({ difficulty: v.nullable(v.number()), hideDifficulty: v.boolean() }),
    ]),
  }),
  v.object({ type: v.literal("give"), actor: v.string(), items: v.array(v.string()), from: v.string() }),
  v.object({
    type: v.literal("harm"),
    kind: v.picklist(HARM_KINDS),
    actors: v.array(v.string()),
    amount: v.string(),
    lethality: v.nullable(v.picklist(WEAPON_CLASSES)),
    faces: v.array(v.number()),
    rolls: v.array(v.string()),
    audience,
  }),
  v.object({ type: v.literal("countTest"), actor: v.string(), card: v.string(), effects: v.array(v.string()) }),
  v.object({ type: v.literal("endEffects"), combat: v.string(), round: v.number(), actors: v.array(v.string()) }),
  v.object({
    type: v.literal("round"),
    round: modelled<Pick<Round, "combat" | "number" | "fighters" | "lines">>(),
    /** How much had been fought in this round, off the board, when it was planned. */
    bouts: v.number(),
    rolls: v.array(v.string()),
    audience,
  }),
  v.object({ type: v.literal("roundAction"), card: v.string(), action: RoundActionSchema }),
  v.object({ type: v.literal("sumUp"), combat: v.string() }),
  v.object({
    type: v.literal("story"),
    actor: v.string(),
    book: v.string(),
    step: v.number(),
    action: StoryMoveSchema,
  }),
  v.object({
    type: v.literal("redraft"),
    book: v.string(),
    readers: v.array(v.object({ actor: v.string(), step: v.number(), progress: modelled<Progress>() })),
  }),
]);
export type WriterCommand = v.InferOutput<typeof CommandSchema>;
export type CommandType = WriterCommand["type"];
export type CommandOf<Type extends CommandType> = Extract<WriterCommand, { type: Type }>;

/** A command as the writer holds it. A card that it creates takes its id, so that a repeat finds the card there. */
export interface Received<T extends WriterCommand = WriterCommand> {
  readonly id: string;
  readonly command: T;
  readonly sender: User.Stored;
}
