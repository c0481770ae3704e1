// What the system relies on in Foundry's documents and dice. Each is a row of a table in docs/foundry.md.
import { KaboomRoll } from "../../dice/kaboom-roll.ts";
import { isCharacter } from "../../documents/actor.ts";
import { statusEffectId } from "../../documents/statuses.ts";
import { amountAdded } from "../../platform/effect-amounts.ts";
import { additiveEffect } from "../../platform/effects.ts";
import { iconPath, SYSTEM_ID } from "../../platform/system.ts";
import { expectSame, required, skip } from "./check.ts";
import type { Check } from "./fixtures.ts";

const thrown = () => new KaboomRoll("3d10", {}, { difficulty: 2 }).evaluate({ allowInteractive: false });

const storedRoll = async (): Promise<string> => JSON.stringify(await thrown());

const addEffect = (parent: Actor.Implementation, key: string) =>
  ActiveEffect.create(additiveEffect(key, iconPath("aura"), key, 2), { parent });

export const DOCUMENT_CHECKS = {
  async otherAuthor(make) {
    const author = game.users.find((user) => !user.isSelf)?.id ?? skip("noOtherUser");
    const { _id } = make.marked;
    const message = await make.message({ _id, author });
    expectSame({ id: message.id === _id, author: message.author?.id === author }, { id: true, author: true });
  },

  async wholeUpdate(make) {
    const rolls = [await storedRoll(), await storedRoll()];
    const message = await make.message({ type: "request", system: { livings: ["a", "b"] }, rolls });
    await message.update({ system: { livings: ["c"] }, rolls: rolls.slice(1) });
    expectSame([foundry.utils.getProperty(message, "system.livings"), message.rolls.length], [["c"], 1]);
  },

  async changedOnly(make) {
    const rolls = [await storedRoll()];
    const message = await make.message({ type: "request", rolls });
    let heard: string[] = [];
    const hook = Hooks.on("updateChatMessage", ({ id }, changed) => {
      if (id === message.id)
        heard = ["system.bonus", "system.skill", "rolls"].filter((path) => foundry.utils.hasProperty(changed, path));
    });
    make.afterwards(() => Hooks.off("updateChatMessage", hook));
    await message.update({ system: { skill: "", bonus: 1 }, rolls });
    expectSame(heard, ["system.bonus"]);
  },

  async tokenActor(make) {
    const base = await make.actor("creature");
    const actor = required((await make.token(base)).actor, "Actor");
    const change = (value: number, list: number[]): object => ({
      system: { will: { value } },
      flags: { world: { list } },
    });
    await actor.update(change(2, [1, 2]));
    const result = await actor.update(change(1, [3]));
    const found = ["system.will.value", "flags.world.list"].map((path) => foundry.utils.getProperty(actor, path));
    expectSame([...found, result?.uuid === actor.uuid, base.system.will.value === 1], [1, [3], true, false]);
  },

  async tokenDefaults(make) {
    const [hero, named] = [await make.actor("hero"), make.named];
    const copy = await Actor.create({ ...named, type: "hero", prototypeToken: { actorLink: false } });
    const { actorLink, sight } = hero.prototypeToken;
    expectSame([actorLink, sight.enabled, copy?.prototypeToken.actorLink], [true, true, false]);
  },

  async statusId(make) {
    const actor = await make.actor();
    await actor.toggleStatusEffect("wounded", { active: true });
    expectSame(
      actor.effects.map(({ id }) => id),
      [statusEffectId("wounded")],
    );
  },

  async rollClass(make) {
    const roll = await thrown();
    const [rebuilt] = (await make.message({ rolls: [JSON.stringify(roll)] })).rolls;
    expectSame(rebuilt instanceof KaboomRoll && [rebuilt.faces, rebuilt.options.difficulty], [roll.faces, 2]);
  },

  async kaboomLast() {
    const roll = await thrown();
    const total = roll.faces.reduce((sum, face) => sum + face, 0);
    expectSame([roll.dice.map(({ number }) => number), roll.total], [[3, 1], total]);
  },

  async effectPaths(make) {
    const actor = await make.actor();
    for (const key of ["system.skills.lore", "system.poolBonus"]) await addEffect(actor, key);
    expectSame([actor.system.skills.lore, actor.system.poolBonus], [4, 2]);
  },

  async effectShape(make) {
    const effect = await addEffect(await make.actor(), "system.will.max");
    expectSame(effect?.changes.map(amountAdded), [2]);
  },

  async keptEffect(make) {
    const effects = [{ ...additiveEffect("Kept", iconPath("aura"), "system.poolBonus", 2), transfer: false }];
    expectSame((await make.actor("hero", "bestTwo", [{ type: "spell", name: "Spark", effects }])).system.poolBonus, 0);
  },

  async importSource() {
    const documents: unknown[] = (await game.packs.get(`${SYSTEM_ID}.heroes`)?.getDocuments()) ?? [];
    const hero = required(documents.find(isCharacter), "Actor");
    expectSame(foundry.utils.getProperty(game.actors.fromCompendium(hero), "_stats.compendiumSource"), hero.uuid);
  },

  limitedPacks() {
    const player = game.users.find(({ role }) => role === CONST.USER_ROLES.PLAYER) ?? skip("noPlayer");
    const usable = ["books", "tables"].map((name) =>
      game.packs.get(`${SYSTEM_ID}.${name}`)?.testUserPermission(player, "LIMITED"),
    );
    expectSame(usable, [true, true]);
  },

  playerReadsPack: () => skip("twoClients"),
  presence: () => skip("twoClients"),
} satisfies Record<string, Check>;
