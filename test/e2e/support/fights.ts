// Setting up a fight in the tracker, and scripting its exchanges.
import { api, d6, makeActor, makeTokens, sees, setSetting, skill } from "./game.ts";

export const fighter = (gm, name, more = {}, items = []) =>
  makeActor(gm, { name, ...more, items: [skill("Combat", 2), skill("Athletics", 2), ...items] });

/** For a fight off the board, which would otherwise open a moment later, over whatever the test is about to click. */
export async function beginCombat(gm) {
  // The setting is each client's own.
  const pages = gm.page
    .context()
    .browser()
    .contexts()
    .flatMap((context) => context.pages());
  for (const page of pages.filter((one) => one.url().startsWith("http")))
    await setSetting({ page }, "opensBoard", false);
  await gm.page.evaluate(() => game.combat.startCombat().then(() => null));
}

/** Puts actors on the scene and in a started combat. Gives their tokens' actors. */
export async function startFight(gm, ...actors) {
  const tokens = [];
  for (const actor of actors) {
    const name = await gm.page.evaluate((uuid) => fromUuidSync(uuid).name, actor.uuid);
    tokens.push({ ...actor, ...(await makeTokens(gm, actor, [name]))[0] });
  }
  await gm.page.evaluate(async () => {
    for (const token of game.scenes.active.tokens) await token.toggleCombatant({ active: true });
  });
  await beginCombat(gm);
  return tokens;
}

/** One exchange, with the faces of the attacker and then of the foe. */
export async function exchange(seat, attacker, foe, ...faces) {
  await sees(seat, attacker, foe);
  await seat.scriptFaces(d6(...faces));
  return api(seat, "fight", attacker, foe);
}

export const isDefeated = (seat, { uuid }) =>
  seat.page.evaluate((uuid) => game.combat.combatants.find(({ actor }) => actor?.uuid === uuid).defeated, uuid);

export const deleteCard = (seat, id) =>
  seat.page.evaluate(async (id) => {
    await game.messages.get(id).delete();
  }, id);
