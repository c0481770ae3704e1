/**
 * Runs in the page. A stand-in for Token Action HUD Core 2.1 that calls a system in the order that module/main.mjs and
 * managers/system-manager.mjs do. `window.drawHud()` then draws the selected token's actions as `#hud`.
 */
export async function installHud() {
  let groups = [];

  class SystemManager {
    async init() {
      this.defaults = await this.registerDefaults();
      if (!this.getAvailableRollHandlers().core) throw new Error("The default roll handler is called core.");
    }
  }
  class RollHandler {
    handleActionClickCore(_event, action) {
      action.onClick();
    }
  }
  class ActionHandler {
    get actor() {
      const { controlled } = canvas.tokens;
      return controlled.length === 1 ? controlled[0].actor : undefined;
    }
    addActions(actions, { id, type = "system" }) {
      for (const group of groups) if (group.id === id && group.type === type) group.actions.push(...actions);
    }
  }

  window.drawHud = async () => {
    const nested = manager.defaults.layout.flatMap((tab) =>
      tab.groups.filter(({ nestId }) => nestId.split("_")[0] === tab.nestId),
    );
    groups = nested.map((group) => ({ ...group, actions: [] }));
    await manager.getActionHandler().buildSystemActions(groups.map(({ id }) => id));
    const hud = Object.assign(document.createElement("div"), {
      id: "hud",
      style: "position: fixed; top: 40px; left: 260px",
    });
    for (const { name, actions } of groups) {
      for (const action of actions) {
        const button = hud.appendChild(document.createElement("button"));
        button.textContent = [`${name}:`, action.name, action.info1?.text].filter(Boolean).join(" ");
        button.onclick = (event) => manager.getRollHandler("core").handleActionClickCore(event, action);
      }
    }
    document.querySelector("#hud")?.remove();
    document.body.append(hud);
  };

  const announced = new Promise((resolve) => Hooks.once("tokenActionHudSystemReady", resolve));
  Hooks.callAll("tokenActionHudCoreApiReady", { api: { SystemManager, RollHandler, ActionHandler } });
  const { api } = await announced;
  if (!["2", "2.1"].includes(api.requiredCoreModuleVersion)) throw new Error("The versions do not match.");
  const manager = new api.SystemManager("token-action-hud-core");
  await manager.init();
}
