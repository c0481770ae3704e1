// Setting up a fight for the board, and reading it.
import { expect } from "../driver/index.ts";
import { ability, gear, makeActor, skill } from "./game.ts";

const FIGHTING = { bestTwo: "Combat", kaboom: "Brawling" };

export const warrior = (gm, name, dice, { ruleset = "bestTwo", items = [], ...more } = {}) =>
  makeActor(gm, { name, ruleset, ...more, items: [skill(FIGHTING[ruleset], dice), skill("Athletics", 2), ...items] });

export const foe = (gm, name, dice, more = {}) =>
  warrior(gm, name, dice, { type: "creature", endurance: 6, will: 0, ...more });

export const bow = (reach = 0) => gear("Bow", { kind: "weapon", ranged: true, reach, lethality: "light" });

export const usualAbilities = () => [ability("raise", "Stubborn"), ability("rerollOne", "Try again")];

/**
 * Puts fighters on the scene and in a new combat. Each is an actor, or `[actor, token data]`, where `count` makes
 * numbered tokens. Gives each token's actor by its name.
 */
export const muster = (gm, fighters, { start = true } = {}) =>
  gm.page.evaluate(
    async ([fighters, start]) => {
      const scene = game.scenes.active ?? (await Scene.create({ name: "Quay", active: true }));
      const data = [];
      for (const [{ uuid }, { count, ...token } = {}] of fighters.map((one) => [one].flat())) {
        const actor = fromUuidSync(uuid);
        for (let number = 1; number <= (count ?? 1); number++) {
          const name = count ? `${actor.name} ${number}` : actor.name;
          data.push((await actor.getTokenDocument({ name, ...token })).toObject());
        }
      }
      const tokens = await scene.createEmbeddedDocuments("Token", data);
      const combat = await Combat.create({ scene: scene.id, active: true });
      const joining = tokens.map(({ id, actorId, hidden }) => ({ tokenId: id, sceneId: scene.id, actorId, hidden }));
      await combat.createEmbeddedDocuments("Combatant", joining);
      if (start) await combat.startCombat();
      return Object.fromEntries(tokens.map(({ name, id, actor }) => [name, { id, uuid: actor.uuid }]));
    },
    [fighters, start],
  );

export const boardOf = (seat) => seat.page.locator("#sw-board");

export const openBoard = (seat) =>
  seat.page.evaluate(async () => {
    await game.system.api.open.board();
  });

export const fighterOn = (board, name) =>
  board.locator(`.sw-fighter:has(.sw-fighter-name b:text-is("${name}")), .sw-band-marks [aria-label^="${name},"]`);

export const lineOn = (within, label) => within.locator(`.sw-bout[aria-label="${label}"]`);

export const cardsOfType = (seat, type) =>
  seat.page.evaluate((type) => game.messages.filter((one) => one.type === type).map(({ id }) => id), type);

export const lastRound = async (seat) => (await cardsOfType(seat, "round")).at(-1);

export const trackerRound = (seat) => expect.poll(() => seat.page.evaluate(() => game.combat.round));

/** Endurance and will of each, as "12/6". */
export const expectReserves = (seat, ...actors) =>
  expect.poll(() =>
    seat.page.evaluate(
      (all) =>
        all.map(({ uuid }) => fromUuidSync(uuid).system).map((one) => `${one.endurance.value}/${one.will.value}`),
      actors,
    ),
  );

/** Makes this user's dice follow a seed, so that a whole fight is the same on every run. */
export const seedDice = (seat, seed) =>
  seat.page.evaluate((seed) => {
    let state = seed;
    CONFIG.Dice.randomUniform = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  }, seed);
