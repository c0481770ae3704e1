// Each module announces itself with a hook, so its code is fetched only in a world that has it.
import { attempt } from "../../platform/notify.ts";

export function registerModules(): void {
  Hooks.once("diceSoNiceReady", (dice3d) => {
    void attempt(async () => (await import("./dice-so-nice.ts")).setUpDice(dice3d));
  });
  Hooks.once("tokenActionHudCoreApiReady", (core) => {
    void attempt(async () => (await import("./token-action-hud.ts")).setUpHud(core.api));
  });
}
