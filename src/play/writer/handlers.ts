import type { CommandOf, CommandType, Received } from "../sync/commands.ts";
import { applyCardAction } from "./card-moves.ts";
import { doDeed } from "./deeds.ts";
import { countTest, endEffects } from "./end-effects.ts";
import { applyHarm } from "./harm.ts";
import { postTest } from "./post-test.ts";
import { changeRequest } from "./requests.ts";
import { reverseDeed } from "./reverse-deed.ts";
import { finishAllWork } from "./unfinished-work.ts";

type Handler<Type extends CommandType> = (received: Received<CommandOf<Type>>) => Promise<void>;

/** Each checks its command again, and does nothing if the command's id shows it as carried out. */
const HANDLERS: { readonly [Type in CommandType]: Handler<Type> } = {
  finish: ({ command }) => finishAllWork(command.actors),
  act: applyCardAction,
  post: postTest,
  deed: doDeed,
  request: changeRequest,
  reverseDeed,
  build: async (received) => (await import("./build-hero.ts")).applyBuild(received),
  give: async (received) => (await import("./give-items.ts")).applyGift(received),
  harm: applyHarm,
  countTest,
  endEffects,
  round: async (received) => (await import("./rounds.ts")).postRound(received),
  roundAction: async (received) => (await import("./rounds.ts")).applyRoundAction(received),
  sumUp: async (received) => (await import("./round-follow-up.ts")).sumUp(received),
  story: async (received) => (await import("./book-moves.ts")).applyStoryMove(received),
  redraft: async (received) => (await import("./book-redraft.ts")).moveReaders(received),
};

const handlerOf = <Type extends CommandType>(type: Type): Handler<Type> => HANDLERS[type];

export const handle = (received: Received): Promise<void> => handlerOf(received.command.type)(received);
