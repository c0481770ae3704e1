import { isCharacter } from "../../documents/actor.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { isFight } from "../../rules/card.ts";
import { idInJson } from "../../rules/change.ts";
import { isUncounted } from "../../rules/laid-effects.ts";
import type { WriterCommand } from "../sync/commands.ts";
import { characterAt, worldCharacters } from "../world/characters.ts";
import { laidEffectsOf } from "../world/laid-effects.ts";
import { sendToWriter } from "./send.ts";

/** If this fails, a later round or a rest ends what was missed. */
const sendQuietly = (command: WriterCommand): void =>
  void sendToWriter(command).catch((error: unknown) => console.warn(error));

function onTimePassed(combat: Combat.Implementation): void {
  if (!game.user.isActiveGM) return;
  const fighters: unknown[] = combat.combatants.map(({ actor }) => actor);
  // A hero may have been taken out of the tracker with its rounds still to run.
  const actors = [...new Set([...fighters.filter(isCharacter), ...worldCharacters()])]
    .filter((actor) => laidEffectsOf(actor).some(({ laid }) => laid.duration === "rounds"))
    .map(({ uuid }) => uuid);
  if (actors.length === 0 && !combat.getFlag(SYSTEM_ID, "endedEffects")?.length) return;
  sendQuietly({ type: "endEffects", combat: combat.id ?? "", round: combat.round, actors });
}

function onTest(message: ChatMessage.Implementation): void {
  if (!message.is("test") || isFight(message.system)) return;
  const { sides, settlement } = message.system.card;
  const actor = characterAt(sides[0]?.actor ?? "");
  const justLaid = settlement.changes.flatMap(({ lays }) => lays.map(idInJson));
  const effects = (actor ? laidEffectsOf(actor) : [])
    .flatMap(({ effect, laid }) => (isUncounted(laid) ? (effect.id ?? []) : []))
    .filter((id) => !justLaid.includes(id));
  if (actor && effects.length > 0)
    sendQuietly({ type: "countTest", actor: actor.uuid, card: message.id ?? "", effects });
}

/** Has the writer end the effects that have run out: when a round changes, a combat ends, or their bearer is tested. */
export function registerEffectTiming(): void {
  Hooks.on("updateCombat", (combat, changed) => {
    if ("round" in changed) onTimePassed(combat);
  });
  Hooks.on("deleteCombat", onTimePassed);
  Hooks.on("shattered-worlds.test", onTest);
}
