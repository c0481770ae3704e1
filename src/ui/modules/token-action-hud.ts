// Written against Token Action HUD Core 2.1: module/main.mjs, managers/system-manager.mjs and handlers/.
import { type Character, isCharacter, rulesOf } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { seesWordsOnly, setting } from "../../platform/settings.ts";
import { sendDeed } from "../../play/actions/deeds.ts";
import { requireOwned } from "../../play/world/characters.ts";
import { promptFight } from "../dialogs/prompts.ts";
import { useHotbarItem } from "../links/hotbar.ts";
import { once } from "../shared/busy.ts";
import { isShiftDown } from "../shared/keys.ts";

interface HudAction {
  /** The module remembers a user's order and choice of actions by this. */
  readonly id: string;
  readonly name: string;
  readonly img?: string;
  readonly info1?: { readonly text: string };
  onClick(): void;
}

export interface HudApi {
  SystemManager: new () => object;
  RollHandler: new () => object;
  ActionHandler: new () => { readonly actor: unknown; addActions(actions: HudAction[], group: { id: string }): void };
}

function action(actor: Character, id: string, name: string, run: () => unknown): HudAction {
  return { id, name, onClick: () => void once(`hud.${actor.uuid}.${id}`, run) };
}

/** Does what the item would do from the hotbar. */
const itemAction = (actor: Character, item: Item.Implementation): HudAction => ({
  ...action(actor, item.id ?? "", item.shownName, () => useHotbarItem(item, { quick: isShiftDown() })),
  img: item.img ?? "",
});

const GROUPS = {
  skills: (actor: Character) =>
    actor.owned("skill").map((skill) => ({
      ...itemAction(actor, skill),
      ...(!seesWordsOnly() && { info1: { text: String(actor.system.skills[skill.key] ?? 0) } }),
    })),

  weapons(actor: Character) {
    const weapons = actor.owned("gear").filter(({ system }) => system.kind === "weapon" && system.equipped);
    const unarmed = action(actor, "fight", t("SW.Sheet.fight"), () => promptFight(requireOwned(actor), true));
    const actions = weapons.map((weapon) => itemAction(actor, weapon));
    return weapons.some(({ system }) => !system.ranged) ? actions : [...actions, unarmed];
  },

  spells: (actor: Character) =>
    actor
      .owned("spell")
      .filter(({ system }) => system.kind === rulesOf(actor).magic)
      .map((spell) => itemAction(actor, spell)),

  recovery(actor: Character) {
    const abilities = actor.owned("ability").filter(({ system }) => system.effect === "recover");
    const rest = action(actor, "rest", t("SW.Modules.rest"), () => sendDeed("rest", [requireOwned(actor)]));
    return [
      ...abilities.map((ability) => itemAction(actor, ability)),
      ...(game.user.isGM || setting("playersRest") ? [rest] : []),
    ];
  },
};

/** A tab for each group. The module fills `token` itself, with joining a combat and hiding. */
function defaults() {
  const groups = (["skills", "weapons", "spells", "recovery", "token"] as const).map((id) => ({
    id,
    name: t(`SW.Modules.group.${id}`),
    type: "system",
  }));
  const layout = groups.map(({ id, name, type }) => ({
    id,
    name,
    nestId: id,
    groups: [{ id, name, type, nestId: `${id}_${id}`, settings: { showTitle: false } }],
  }));
  return { layout, groups };
}

export function setUpHud(api: HudApi): void {
  class ActionHandler extends api.ActionHandler {
    buildSystemActions(): void {
      // With several tokens selected there is no actor.
      const { actor } = this;
      if (!isCharacter(actor) || !actor.isOwner) return;
      for (const [id, actionsOf] of Object.entries(GROUPS)) this.addActions(actionsOf(actor), { id });
    }
  }

  class SystemManager extends api.SystemManager {
    getActionHandler = () => new ActionHandler();
    getRollHandler = () => new api.RollHandler();
    getAvailableRollHandlers = () => ({ core: game.system.title });
    registerDefaults = defaults;
  }

  Hooks.callAll("tokenActionHudSystemReady", { api: { SystemManager, requiredCoreModuleVersion: "2" } });
}
