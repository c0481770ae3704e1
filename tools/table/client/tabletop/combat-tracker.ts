// Source: types client/applications/sidebar/tabs/combat-tracker.
import { asText } from "../../common/objects.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { CONFIG } from "../core/config.ts";
import { button, h, type Child } from "../core/dom.ts";
import { game } from "../core/game.ts";
import type { Combat } from "../documents/combat.ts";
import type { Combatant } from "../documents/combatant.ts";
import { registerSidebarTab } from "../screens/shell.ts";
import { note, toggle } from "./controls.ts";
import { tools } from "./plain-sheet.ts";

/** Sets the actor's status too, so a system that drops that status from its list finds out. */
async function toggleDefeated(combatant: Combatant): Promise<void> {
  const defeated = !combatant.isDefeated;
  await combatant.update({ defeated });
  await combatant.actor?.toggleStatusEffect(asText(CONFIG.specialStatusEffects.DEFEATED), {
    active: defeated,
    overlay: true,
  });
}

async function end(combat: Combat): Promise<void> {
  const content = h("div", {}, h("p", {}, "End this encounter and empty the tracker?"));
  if (await DialogV2.confirm({ window: { title: "End Combat" }, content })) await combat.endCombat();
}

function combatantRow(combat: Combat, combatant: Combatant): HTMLElement {
  const { id, name, actor, initiative, isDefeated } = combatant;
  const active = combat.started && combat.combatant === combatant;
  const classes = ["combatant directory-item", active && "active", isDefeated && "defeated"].filter(Boolean).join(" ");
  const roll = button("Roll", () => combat.rollInitiative([asText(id)]), {
    class: "chip",
    "aria-label": `Roll initiative for ${name}`,
  });
  const score =
    initiative === null
      ? combatant.isOwner && roll
      : String(Number(initiative.toFixed(CONFIG.Combat.initiative.decimals)));
  return h(
    "li",
    { class: classes, "data-combatant-id": id, "aria-current": active && "true" },
    actor?.visible
      ? button(name, () => actor.sheet?.render({ force: true }), { class: "entry-name" })
      : h("span", { class: "entry-name" }, name),
    game.user.isGM && toggle("Defeated", isDefeated, () => toggleDefeated(combatant)),
    h("span", { class: "token-initiative" }, score),
  );
}

/** A player can only end their own turn. */
function controlsOf(combat: Combat): Child[] {
  const next = button("Next Turn", () => combat.nextTurn());
  if (!game.user.isGM) return [combat.started && combat.combatant?.isOwner && next];
  const moves = combat.started
    ? [next, button("Next Round", () => combat.nextRound())]
    : [button("Begin Combat", () => combat.startCombat())];
  return [...moves, button("Roll All", () => combat.rollAll()), button("End Combat", () => end(combat))];
}

function tracker(): Child[] {
  const { combat } = game;
  if (!combat) return [note("No encounter. Press Combat on a token to start one.")];
  const rows = combat.turns.filter(({ visible }) => visible).map((combatant) => combatantRow(combat, combatant));
  return [
    h("strong", { class: "encounter-title" }, combat.started ? `Round ${combat.round}` : "Not started"),
    h("ol", { class: "combat-tracker directory-list" }, ...rows),
    tools(...controlsOf(combat)),
  ];
}

export function installCombatTracker(): void {
  registerSidebarTab({
    id: "combat",
    label: "Combat",
    order: 40,
    watches: ["Combat", "Combatant", "Scene", "Token", "Actor", "ActiveEffect"],
    hook: "renderCombatTracker",
    render: tracker,
  });
}
