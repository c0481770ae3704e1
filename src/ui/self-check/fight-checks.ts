// What a fight relies on in Foundry's combats and tokens. Each is a row of a table in docs/foundry.md.
import { SHOW_ICON } from "../../documents/effect.ts";
import { floorFor } from "../../platform/scene-map.ts";
import { iconPath, SYSTEM_ID } from "../../platform/system.ts";
import { numberNamesakes } from "../../play/actions/number-foes.ts";
import { expectSame, expectSoon, required, skip } from "./check.ts";
import type { Check } from "./fixtures.ts";

const { getProperty } = foundry.utils;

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

  async effectIcon(make) {
    const actor = await make.actor();
    const flags: object = { [SYSTEM_ID]: { laid: {} } };
    const data = { name: "Laid", img: iconPath("aura"), flags };
    const effect = required(await ActiveEffect.create(data, { parent: actor }), "ActiveEffect");
    if (game.release.generation < 14) expectSame(actor.temporaryEffects.length, 1);
    else expectSame([getProperty(effect, "showIcon"), effect.isTemporary], [SHOW_ICON.always, false]);
  },
} satisfies Record<string, Check>;
