import { SYSTEM_ID } from "../../platform/system.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { completeHero } from "../builder/build-hero.ts";
import { canStillBeBuilt } from "../builder/unfinished-hero.ts";
import type { CommandOf, Received } from "../sync/commands.ts";
import { requireOwned } from "../world/characters.ts";

/** Finishes a hero. Of two who try at once, the second finds them built and is refused. */
export async function applyBuild({ id, command, sender }: Received<CommandOf<"build">>): Promise<void> {
  const hero = requireOwned(command.actor, sender);
  if (hero.getFlag(SYSTEM_ID, "builtBy") === id && !canStillBeBuilt(hero)) return;
  const items = command.items.map((data) => new CONFIG.Item.documentClass(data));
  await completeHero(hero, { name: command.name, rules: RULESETS[command.ruleset], build: command.build, items }, id);
}
