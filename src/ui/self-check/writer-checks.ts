// What the writer and a reconnecting client rely on. Each is a row of a table in docs/foundry.md.
import { roundTrip } from "../../platform/socket.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { expectSame, required, skip } from "./check.ts";
import type { Check } from "./fixtures.ts";

export const WRITER_CHECKS = {
  async roundTrip() {
    let isBack = false;
    const trip = roundTrip().then(() => (isBack = true));
    // No answer from a server can come between promises that are already settled.
    for (let turn = 0; turn < 50; turn++) await Promise.resolve();
    const wasBack = isBack;
    await trip;
    expectSame(wasBack, false);
  },

  async storedDocuments(make) {
    const item = await make.item("gear");
    const { name } = item;
    item.updateSource({ name: "Changed here only" });
    // The types give an array of promises, where it is a promise of an array.
    const fetched = await Promise.resolve(CONFIG.DatabaseBackend.get(CONFIG.Item.documentClass, { query: {} }));
    const stored = await Promise.all(fetched);
    expectSame(stored.find(({ id }) => id === item.id)?.name, name);
  },

  async replaceSource(make) {
    const actor = await make.actor("creature");
    const token = await make.token(actor);
    const before = required(token.actor, "Actor").items.size;
    const source = actor.toObject();
    actor.updateSource({ items: source.items.slice(1) }, { recursive: false });
    token.reset();
    expectSame([actor.items.size, token.actor?.items.size], [before - 1, before - 1]);
  },

  ownFlag() {
    const player = game.users.find((user) => !user.isGM) ?? skip("noPlayer");
    expectSame(player.canUserModify(player, "update", { flags: { [SYSTEM_ID]: { claim: "" } } }), true);
  },

  async serverStamp(make) {
    expectSame(typeof (await make.message({}))._stats.createdTime, "number");
  },

  async deleteControl(make) {
    const selector = ".message-delete, [data-action=deleteMessage]";
    required((await (await make.message({})).renderHTML()).querySelector(selector), selector);
  },

  clearLog: () => skip("harmful"),
  lastTab: () => skip("twoClients"),
} satisfies Record<string, Check>;
