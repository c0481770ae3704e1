// When the board opens and closes by itself, and the map's part in it.
import { attempt } from "../../platform/notify.ts";
import { setting } from "../../platform/settings.ts";
import { worldChanged } from "../shared/watch.ts";
import { arrivedLive, fromBoard, isBoardOpen } from "./arrivals.ts";

const loadBoard = () => import("./board.ts");

const isInFight = (combat: Combat.Implementation): boolean => combat.combatants.some(({ isOwner }) => isOwner);

export function registerBoard(): void {
  fromBoard.addFoes = async (combat) => (await import("../foes/foes-window.ts")).FoesWindow.open(combat);
  Hooks.on("createChatMessage", (message) => {
    if (message.is("round")) arrivedLive.add(message);
  });
  const running = new WeakSet<object>();
  Hooks.once("ready", () => {
    for (const combat of game.combats) if (combat.started) running.add(combat);
  });
  Hooks.on("updateCombat", (combat) => {
    if (!game.ready || !combat.started || running.has(combat)) return;
    running.add(combat);
    if (setting("opensBoard") && isInFight(combat)) void attempt(async () => (await loadBoard()).openBoard(combat));
  });
  Hooks.on("deleteCombat", ({ id }) => {
    if (isBoardOpen()) void attempt(async () => (await loadBoard()).closeBoardOf(id));
  });
  Hooks.on("targetToken", (user, token, targeted) => {
    const { combat } = game;
    if (!user.isSelf || !targeted || !combat || !token.document.inCombat) return;
    void attempt(async () => (await loadBoard()).aimAtToken(combat, token.id));
  });
  // The board shows distances, dispositions, and whether a GM is there.
  Hooks.on("updateToken", ({ inCombat }) => {
    if (inCombat) worldChanged();
  });
  Hooks.on("userConnected", worldChanged);
}
