import { ofSide } from "../../rules/test-state.ts";
import type { CommandOf, Received } from "../sync/commands.ts";
import { applyOwed } from "../sync/ledger.ts";
import { write } from "../sync/write.ts";
import { checkAnswer } from "../world/answers.ts";
import { freshCard, testMessageData } from "../world/card-data.ts";
import { requireOwned } from "../world/characters.ts";
import { checkPreconditions } from "../world/stakes/kinds.ts";
import { settleIfDue } from "../world/stakes/settle.ts";
import { checkProposal } from "./check-proposal.ts";
import { settleOldestIfTooMany } from "./commit.ts";
import { settleEarlier } from "./settle-earlier.ts";

export async function postTest({ id, command, sender }: Received<CommandOf<"post">>): Promise<void> {
  if (game.messages.has(id)) return;
  const proposed = freshCard(command.card);
  const actor = requireOwned(ofSide(proposed.sides, 0).actor, sender);
  checkAnswer(proposed, actor);
  await checkProposal(proposed, actor);
  await settleEarlier(proposed, actor);
  const card = await settleIfDue(id, checkPreconditions(proposed));
  const data = { ...testMessageData(card, command.rolls, command.audience), _id: id, author: sender.id };
  const message: ChatMessage.Implementation = await write(() => ChatMessage.create(data, { keepId: true }));
  if (message.is("test")) await applyOwed(message);
  await settleOldestIfTooMany(actor.uuid);
}
