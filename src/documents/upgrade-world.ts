import { awaitsUpgrade, setting } from "../platform/settings.ts";
import { SYSTEM_ID } from "../platform/system.ts";

/** Format 1 made heroes' tokens with no sight, so on a map with walls their players would see only black. */
async function giveHeroesSight(): Promise<void> {
  const sight = { enabled: true };
  for (const hero of game.actors.filter(({ type }) => type === "hero")) {
    if (!hero.prototypeToken.sight.enabled) await hero.update({ prototypeToken: { sight } });
  }
  for (const token of game.scenes.contents.flatMap(({ tokens }) => tokens.contents)) {
    if (token.actor?.is("hero") && !token.sight.enabled) await token.update({ sight });
  }
}

/** Keeps a format 1 world's rules as they were. It runs once, so that importing an old hero later changes nothing. */
export async function upgradeWorld(): Promise<void> {
  if (!game.user.isActiveGM || !game.user.can("SETTINGS_MODIFY") || setting("worldFormat") >= 2) return;
  if (awaitsUpgrade()) {
    await game.settings.set(SYSTEM_ID, "oneAbility", false);
    await giveHeroesSight();
  }
  await game.settings.set(SYSTEM_ID, "worldFormat", 2);
}
