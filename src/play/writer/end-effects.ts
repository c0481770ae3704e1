// Brings effects that last some rounds into line with the tracker. Doing it twice changes nothing.
import type { Character } from "../../documents/actor.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { change, idInJson } from "../../rules/change.ts";
import { afterTest, countedFrom, roundsLeft } from "../../rules/laid-effects.ts";
import type { CommandOf, Received } from "../sync/commands.ts";
import { applyEmbeddedChanges } from "../sync/embedded-changes.ts";
import { writeIfNeeded } from "../sync/write.ts";
import { characterAt, requireGM, requireOwned } from "../world/characters.ts";
import { effectJson, laidEffectsOf, roundOfCombat } from "../world/laid-effects.ts";

async function startCounting(actor: Character, combat: Combat.Implementation): Promise<void> {
  for (const { effect, laid } of laidEffectsOf(actor)) {
    const counted = countedFrom(laid, { combat: combat.id ?? "", round: combat.round });
    if (counted !== laid) await writeIfNeeded(() => effect.update({ flags: { [SYSTEM_ID]: { laid: counted } } }));
  }
}

const runOutOn = (actor: Character) =>
  laidEffectsOf(actor)
    .filter(({ laid }) => laid.until !== null && roundsLeft(laid, roundOfCombat) === 0)
    .map(({ effect, laid }) => ({ actor: actor.uuid, last: laid.until?.round ?? 0, effect: effectJson(effect) }));

/** The combat keeps the effects that ended with its last round, so that going back a round brings them back. */
async function keepEnded(combat: Combat.Implementation, ending: ReturnType<typeof runOutOn>): Promise<void> {
  const kept = combat.getFlag(SYSTEM_ID, "endedEffects") ?? [];
  for (const { actor: uuid, effect } of kept.filter(({ last }) => last >= combat.round)) {
    const actor = characterAt(uuid);
    if (actor) await applyEmbeddedChanges(actor, change(actor, { lays: [effect] }));
  }
  const isNew = ({ effect }: { effect: string }) => !kept.some((one) => idInJson(one.effect) === idInJson(effect));
  const endedEffects = [...kept, ...ending.filter(isNew)].filter(({ last }) => last === combat.round - 1);
  if (JSON.stringify(endedEffects) === JSON.stringify(kept)) return;
  await writeIfNeeded(() => combat.update({ flags: { [SYSTEM_ID]: { endedEffects } } }));
}

export async function endEffects({ command, sender }: Received<CommandOf<"endEffects">>): Promise<void> {
  requireGM(sender);
  const actors = command.actors.flatMap((uuid) => characterAt(uuid) ?? []);
  const combat = game.combats.get(command.combat);
  if (combat?.started) {
    const fighters = actors.filter(({ uuid }) => combat.combatants.some(({ actor }) => actor?.uuid === uuid));
    for (const actor of fighters) await startCounting(actor, combat);
    await keepEnded(combat, fighters.flatMap(runOutOn));
  }
  for (const actor of actors) {
    const lifts = runOutOn(actor).map(({ effect }) => effect);
    if (lifts.length > 0) await applyEmbeddedChanges(actor, change(actor, { lifts }));
  }
}

/** Takes a round from the effects of whoever made a test. A fight's card does that itself, when it is settled. */
export async function countTest({ command, sender }: Received<CommandOf<"countTest">>): Promise<void> {
  const actor = requireOwned(command.actor, sender);
  for (const { effect, laid } of laidEffectsOf(actor)) {
    if (!command.effects.includes(effect.id ?? "") || laid.lastTest === command.card) continue;
    const next = afterTest(laid);
    if (!next) await writeIfNeeded(() => effect.delete());
    else
      await writeIfNeeded(() =>
        effect.update({ flags: { [SYSTEM_ID]: { laid: { ...next, lastTest: command.card } } } }),
      );
  }
}
