// The viewed scene's tokens as a list. Source: types client/canvas/layers/tokens, client/canvas/placeables/token
// and client/applications/hud/token-hud.
import { host } from "../../common/generation.ts";
import { asText, stringify, type Data } from "../../common/objects.ts";
import { CONFIG, getDocumentClass } from "../core/config.ts";
import { button, h, select, type Child } from "../core/dom.ts";
import { canvas, game, ui, world } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { i18n } from "../core/i18n.ts";
import { Actor } from "../documents/actor.ts";
import type { Token } from "../documents/scene.ts";
import { fromUuid } from "../documents/uuid.ts";
import { deleteButton } from "../screens/directory.ts";
import { registerSidebarTab, showSidebarTab, stage } from "../screens/shell.ts";
import { acceptDrops, note, toggle } from "./controls.ts";
import { tools } from "./plain-sheet.ts";

/** The actor to add, kept across redraws. */
let lastChosen = "";

/** An actor from a compendium is imported first. */
async function placeToken({ uuid }: Data): Promise<void> {
  const dropped = await fromUuid(asText(uuid));
  if (!(dropped instanceof Actor) || dropped.isToken) return;
  if (!game.user.can("TOKEN_CREATE")) return void ui.notifications.warn("You may not create tokens.");
  const { compendium, id } = dropped;
  const actor = compendium ? await world.actors.importFromCompendium(compendium, asText(id)) : dropped;
  if (!(actor instanceof Actor)) return;
  const scene = canvas.scene ?? (await getDocumentClass("Scene").create({ name: "Table" }));
  await scene?.createEmbeddedDocuments("Token", [(await actor.getTokenDocument()).toObject()]);
}

/** A signed number is a change; a bare one, or one after "=", is the new value. */
function barOf({ document, actor }: Token, bar: string): Child {
  const data = document.getBarAttribute(bar);
  if (!data) return null;
  const [attribute, isBar] = [asText(data.attribute), data.type === "bar"];
  const box = h("input", { type: "text", value: stringify(data.value), "data-bar": bar });
  box.addEventListener("change", () => {
    const typed = box.value.trim();
    box.value = box.defaultValue;
    if (!/^=?[+-]?\d+(\.\d+)?$/.test(typed)) return void ui.notifications.warn("Type a number, such as 5, +2 or -1.");
    void actor?.modifyTokenAttribute(attribute, Number(typed.replace("=", "")), /^[+-]/.test(typed), isBar);
  });
  return h("label", { class: "token-bar" }, h("span", {}, attribute), box, isBar && `/ ${stringify(data.max)}`);
}

/** Generation 14 sorts them by `order`. Unconfirmed, stricter reading: a tie does not keep the order of the list. */
function statusesOf(actor: Actor): HTMLElement[] {
  return CONFIG.statusEffects
    .toSorted((a, b) =>
      host.generation < 14
        ? 0
        : Number(a.order ?? 0) - Number(b.order ?? 0) || asText(a.id).localeCompare(asText(b.id)),
    )
    .filter(({ hud }) => hud !== false)
    .map(({ id, name }) =>
      toggle(i18n.localize(asText(name)), actor.statuses.has(asText(id)), () => actor.toggleStatusEffect(asText(id))),
    );
}

async function toggleCombat({ document }: Token): Promise<void> {
  if (game.combat || game.user.isGM) await document.toggleCombatant();
  else ui.notifications.warn("There is no encounter to join.");
}

/** Shift adds to the selection or the targets. Bars and statuses are for owners, as Foundry's HUD is. */
function tokenRow(token: Token): HTMLElement {
  const { document, actor, isOwner, controlled, isTargeted } = token;
  const header = h(
    "div",
    { class: "directory-item" },
    h("img", { src: document.texture.src, alt: "" }),
    actor?.visible
      ? button(token.name, () => actor.sheet?.render({ force: true }), { class: "entry-name" })
      : h("span", { class: "entry-name" }, token.name),
    h("small", {}, document.actorLink ? "linked" : "unlinked"),
    deleteButton(document),
  );
  const actions = h(
    "div",
    { class: "chips" },
    isOwner &&
      toggle("Select", controlled, ({ shiftKey }) =>
        controlled ? token.release() : token.control({ releaseOthers: !shiftKey }),
      ),
    toggle("Target", isTargeted, ({ shiftKey }) => token.setTarget(!isTargeted, { releaseOthers: !shiftKey })),
    isOwner && toggle("Combat", document.inCombat, () => toggleCombat(token)),
    game.user.isGM && toggle("Hide", document.hidden, () => document.update({ hidden: !document.hidden })),
  );
  const bars = isOwner ? [barOf(token, "bar1"), barOf(token, "bar2")] : [];
  const statuses = isOwner && actor && h("div", { class: "chips statuses" }, ...statusesOf(actor));
  return h("li", { class: "token plain-card", "data-token-id": token.id }, header, actions, ...bars, statuses);
}

function tokenList(): Child[] {
  const actors = world.actors.filter(({ isOwner }) => isOwner);
  const chosen = select(
    "Actor to add",
    Object.fromEntries(actors.map(({ uuid, name }) => [uuid, name])),
    lastChosen,
    (uuid) => (lastChosen = uuid),
  );
  const add = button("Add Token", () => placeToken({ uuid: chosen.value }), { disabled: actors.length === 0 });
  const rows = canvas.tokens.placeables.filter(({ isVisible }) => isVisible).map(tokenRow);
  const list = rows.length
    ? h("ul", { class: "directory-list" }, ...rows)
    : note("No tokens. An actor dropped on the middle of the page becomes one.");
  return [
    game.user.can("TOKEN_CREATE") && tools(chosen, add),
    acceptDrops(h("div", { class: "directory" }, list), placeToken),
  ];
}

export function installTokens(): void {
  registerSidebarTab({
    id: "tokens",
    label: "Tokens",
    order: 30,
    watches: ["Scene", "Token", "Actor", "Item", "ActiveEffect", "Combat", "Combatant"],
    render: tokenList,
  });
  acceptDrops(stage, placeToken);
  for (const hook of ["controlToken", "targetToken"])
    Hooks.on(hook, () => document.querySelector("#tokens") && showSidebarTab());
}
