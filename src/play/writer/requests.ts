import { isFromNewerFormat } from "../../documents/format-guard.ts";
import { requireDifficulty } from "../../rules/pool.ts";
import { Refusal } from "../../rules/refusal.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import type { CommandOf, Received } from "../sync/commands.ts";
import { write } from "../sync/write.ts";
import { isAlreadySo, requireDecidable, requireRequest } from "../world/answers.ts";
import { requireGM } from "../world/characters.ts";

/** It goes through the queue so that an answer comes either before a closing or a new difficulty, or after it. */
export async function changeRequest({
  command: { card, changes },
  sender,
}: Received<CommandOf<"request">>): Promise<void> {
  requireGM(sender);
  const request = requireRequest(card);
  const { ruleset, challenger } = request.system;
  if (isFromNewerFormat(request.system)) throw new Refusal("newerFormat");
  if ("difficulty" in changes) {
    if (challenger) throw new Refusal("badMove");
    requireDecidable(requireDifficulty(RULESETS[ruleset], changes.difficulty), request.system);
  }
  if (!isAlreadySo(request, changes)) await write(() => request.update({ system: changes }));
}
