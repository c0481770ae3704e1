// What a fight relies on in Foundry's combats and tokens. Each is a row of a table in docs/foundry.md.
import { SHOW_ICON } from "../../documents/effect.ts";
import { floorFor } from "../../platform/scene-map.ts";
import { iconPath, SYSTEM_ID } from "../../platform/system.ts";
import { numberNamesakes } from "../../play/actions/number-foes.ts";
import { placesFor } from "../../play/world/foe-places.ts";
import { expectSame, expectSoon, required, skip } from "./check.ts";
import type { Check } from "./fixtures.ts";

const { getProperty } = foundry.utils;

/** A shut corridor of four squares, from x = 200 to 600 at y = 500. The walls across it stop nobody. */
function corridor(): object {
  const [ground, upstairs] = ["groundLevel00000", "upperLevel000000"];
  const across = (x: number) => ({ c: [x, 500, x, 600] });
  const walls: object[] = [
    ...[500, 600].map((y) => ({ c: [200, y, 600, y] })),
    ...[200, 600].map(across),
    { ...across(500), door: CONST.WALL_DOOR_TYPES.DOOR, ds: CONST.WALL_DOOR_STATES.OPEN },
    { ...across(400), move: CONST.WALL_MOVEMENT_TYPES.NONE },
  ];
  const grid = { type: CONST.GRID_TYPES.SQUARE, size: 100 };
  if (game.release.generation < 14) return { grid, walls };
  const levels = [ground, upstairs].map((_id) => ({ _id, name: _id }));
  return { grid, levels, initialLevel: ground, walls: [...walls, { ...across(300), levels: [upstairs] }] };
}

export const FIGHT_CHECKS = {
  async combatantFlag(make) {
    const player = game.users.find((user) => !user.isGM) ?? skip("noPlayer");
    const hero = await make.actor();
    const [combatant] = (await make.combat([await make.token(hero, { actorLink: true })])).combatants;
    // On this client only, so that the player sees nothing.
    hero.updateSource({ ownership: { [player.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
    expectSame(combatant?.canUserModify(player, "update", { flags: { [SYSTEM_ID]: { order: {} } } }), true);
  },

  async combatantName(make) {
    const creature = await make.actor("creature");
    const tokens = [await make.token(creature), await make.token(creature)];
    const combat = await make.combat(tokens);
    await numberNamesakes(combat);
    await expectSoon(() => new Set(combat.combatants.map(({ name }) => name)).size, 2);
  },

  async tokenLeaves(make) {
    const token = await make.token(await make.actor("creature"));
    const combat = await make.combat([token]);
    await token.delete();
    await expectSoon(() => combat.combatants.size, 0);
  },

  async emptyScene(make) {
    const scene = await make.scene();
    const token = await make.token(await make.actor("creature"), floorFor(scene, undefined));
    const isOnLevel =
      game.release.generation < 14 ||
      getProperty(scene.toObject(), "levels.0._id") === getProperty(token._source, "level");
    expectSame([scene.tokenVision, isOnLevel], [false, true]);
  },

  async foePlaces(make) {
    const scene = await make.scene(corridor());
    await make.token(await make.actor(), { x: 500, y: 500, ...floorFor(scene, undefined) });
    const places = placesFor(scene, await make.actor("creature"), 3).map(({ x, y }) => `${x},${y}`);
    expectSame(places, ["200,500", "300,500", "400,500"]);
  },

  async effectIcon(make) {
    const actor = await make.actor();
    const flags: object = { [SYSTEM_ID]: { laid: {} } };
    const data = { name: "Laid", img: iconPath("aura"), flags };
    const effect = required(await ActiveEffect.create(data, { parent: actor }), "ActiveEffect");
    if (game.release.generation < 14) expectSame(actor.temporaryEffects.length, 1);
    else expectSame([getProperty(effect, "showIcon"), effect.isTemporary], [SHOW_ICON.always, false]);
  },
} satisfies Record<string, Check>;
