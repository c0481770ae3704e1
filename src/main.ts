import { api } from "./api/index.ts";
import { MODELS } from "./data/models.ts";
import { ROLL_CLASSES } from "./dice/throw.ts";
import { ShatteredActor } from "./documents/actor.ts";
import { ShatteredCombat, ShatteredCombatant } from "./documents/combat.ts";
import { ShatteredEffect } from "./documents/effect.ts";
import { ShatteredItem } from "./documents/item.ts";
import { ShatteredMessage } from "./documents/message.ts";
import { registerStatuses } from "./documents/statuses.ts";
import { attempt } from "./platform/notify.ts";
import { registerServerTime } from "./platform/server-time.ts";
import { registerSettings } from "./platform/settings.ts";
import { registerSettledHook } from "./play/sync/settled-hook.ts";
import { registerCardIndex } from "./play/world/card-index.ts";
import { initiativeFormula } from "./play/world/initiative.ts";
import { registerBoard } from "./ui/board/register.ts";
import { addAnnouncer } from "./ui/cards/announce.ts";
import { registerCards } from "./ui/cards/register.ts";
import { registerDocumentTypes } from "./ui/document-types.ts";
import { registerKeybindings } from "./ui/keybindings.ts";
import { registerLaunchers } from "./ui/launchers.ts";
import { registerLinks } from "./ui/links/register.ts";
import { registerModules } from "./ui/modules/register.ts";
import { registerWatchHooks, worldChanged } from "./ui/shared/watch.ts";
import { registerSheets } from "./ui/sheets/register.ts";

Hooks.once("init", () => {
  registerSettings(worldChanged);

  CONFIG.Actor.documentClass = ShatteredActor;
  CONFIG.Item.documentClass = ShatteredItem;
  CONFIG.ChatMessage.documentClass = ShatteredMessage;
  CONFIG.ActiveEffect.documentClass = ShatteredEffect;
  CONFIG.Combat.documentClass = ShatteredCombat;
  CONFIG.Combatant.documentClass = ShatteredCombatant;
  Object.assign(CONFIG.Actor.dataModels, MODELS.Actor);
  Object.assign(CONFIG.Item.dataModels, MODELS.Item);
  Object.assign(CONFIG.ChatMessage.dataModels, MODELS.ChatMessage);
  for (const type of Object.keys(MODELS.Actor)) {
    CONFIG.Actor.trackableAttributes[type] = { bar: ["endurance", "will"], value: ["wealth"] };
  }
  CONFIG.Dice.rolls.push(...Object.values(ROLL_CLASSES));
  registerStatuses();

  ShatteredCombatant.initiativeFormula = initiativeFormula;

  registerServerTime();
  registerCardIndex();
  registerWatchHooks();
  registerCards();
  registerSettledHook();
  registerSheets();
  registerDocumentTypes();
  registerLinks();
  registerLaunchers();
  registerKeybindings();
  registerModules();
  registerBoard();
  Object.assign(game.system, { api });
});

Hooks.once("ready", addAnnouncer);

// Fetched while Foundry loads the world, which does not wait for it.
Hooks.once("setup", () => {
  const fetched = import("./ready.ts");
  Hooks.once("ready", () => void attempt(async () => (await fetched).onReady()));
});
