// Mistakes that pass a friendly mock and fail in Foundry. Each test makes one and shows how the table exposes it.
// They share four pages, to stay quick.
import { rm } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import type { Seat, World } from "../e2e/driver/index.ts";
import { openTableWorld } from "../e2e/driver/table.ts";
import { BROKEN_SYSTEM } from "./fixtures/broken.ts";
import { buildVariant, createHero, FIXTURE_SYSTEM } from "./fixtures/index.ts";

test.describe.configure({ mode: "default" });

let world: World, broken: World, brokenFolder: string;
let gm: Seat, player: Seat, gm13: Seat, brokenGm: Seat;
let worlds: World[];

test.beforeAll(async ({ browser }) => {
  brokenFolder = await buildVariant(BROKEN_SYSTEM);
  const open = (generation: 13 | 14, dist: string) => openTableWorld(browser, { generation, dist });
  worlds = await Promise.all([open(14, FIXTURE_SYSTEM), open(13, FIXTURE_SYSTEM), open(14, brokenFolder)]);
  [world, , broken] = worlds;
  for (const each of worlds) each.allowErrors(/./);
  [gm, player, gm13, brokenGm] = await Promise.all([
    world.join("gm"),
    world.join("player1"),
    worlds[1].join("gm"),
    broken.join("gm"),
  ]);
  expect([...world.errors, ...worlds[1].errors]).toEqual([]);
});

test.afterAll(async () => {
  await Promise.all(worlds.map((each) => each.close()));
  await rm(brokenFolder, { recursive: true });
});

const logs = (where: World, text: string) => expect.poll(() => where.errors.join("\n")).toContain(text);
const refuses = (seat: Seat, action: () => unknown, text: string) =>
  expect(seat.page.evaluate(action)).rejects.toThrow(text);

test("1: a minified class name", () => logs(broken, 'The class name "e" looks minified'));

test("2: roll state kept outside options is lost, and the constructor runs again", async () => {
  const rebuilt = await gm.page.evaluate(async () => {
    let runs = 0;
    class ForgetfulRoll extends Roll {
      run = ++runs;
    }
    CONFIG.Dice.rolls.push(ForgetfulRoll);
    const roll = Object.assign(new ForgetfulRoll("1d6", { level: 3 }, { kept: 1 }), { target: 7 });
    const message = await roll.toMessage();
    const [{ data, target, options, run }] = message.rolls;
    return { data, target, options, again: run > 1 };
  });
  expect(rebuilt).toEqual({ data: {}, target: undefined, options: { kept: 1 }, again: true });
});

test("3: a roll class that is unregistered, or first in the list", async () => {
  expect(
    await gm.page.evaluate(async () => (await new (class StrayRoll extends Roll {})("1d6").toMessage()).rolls.length),
  ).toBe(0);
  await logs(world, "Unable to recreate a StrayRoll");
  await logs(broken, "CONFIG.Dice.rolls[0] must roll any formula");
});

test("4: a die edited without its total, or without updating the message", async () => {
  await gm.scriptFaces([[2, 6]]);
  const face = await gm.page.evaluate(async () => {
    const message = await new Roll("1d6").toMessage();
    const [roll] = message.rolls;
    roll.dice[0].results[0].result = 6;
    await message.update({ flavor: "Raised" });
    const kept = message.rolls[0].dice[0].values;
    await message.update({ rolls: [roll] });
    return kept;
  });
  expect(face).toEqual([2]);
  await logs(world, 'The total of "1d6" does not match its dice');
});

test("5: a player writing what they do not own", async () => {
  await createHero(gm, { name: "Guarded", ownership: { default: 2 } });
  await gm.page.evaluate(() => ChatMessage.create({ content: "The GM's own" }));
  await player.page.waitForFunction(() => game.messages.contents.at(-1)?.content === "The GM's own");
  await refuses(
    player,
    () => game.messages.contents.at(-1).update({ content: "Mine" }),
    "lacks permission to update ChatMessage",
  );
  await refuses(
    player,
    () => game.actors.getName("Guarded").update({ name: "Mine" }),
    "lacks permission to update Actor",
  );
  await refuses(player, () => ChatMessage.create({ author: game.users.activeGM.id }), "lacks permission to create");
  expect(
    await gm.page.evaluate(async (author) => (await ChatMessage.create({ author })).author.name, player.userId),
  ).toBe("player1");
});

test("6: card content that ignores isContentVisible shows a private roll to others", async () => {
  await player.page.evaluate(() =>
    Hooks.once("renderChatMessageHTML", (message, html) => html.append(`leaked ${message.rolls[0].total}`)),
  );
  await gm.scriptFaces([[17, 20]]);
  const id = await gm.page.evaluate(async () => (await new Roll("1d20").toMessage({}, { messageMode: "gm" })).id);
  await expect(player.card(id).locator(".dice-total")).toHaveText("?");
  await expect(player.card(id)).toContainText("leaked 17");
});

test("7: the other generation's modes, or the mode as message data", async () => {
  await refuses(gm, () => new Roll("1d6").toMessage({}, { rollMode: "gmroll" }), "rollMode option is deprecated");
  await refuses(gm, () => ChatMessage.applyMode({}, "gmroll"), "is not a messageMode");
  await refuses(gm, () => game.settings.get("core", "rollMode"), "deprecated");
  await refuses(gm13, () => ChatMessage.applyRollMode({}, "gm"), "is not a rollMode");
  await refuses(gm13, () => ChatMessage.create({ content: "Secret", rollMode: "gmroll" }), "not a field of a message");
  await expect(gm.page.getByLabel("Who sees rolls").locator("[value=ic]")).toBeAttached();
});

test("8: svg and inline handlers in content or a dialog", async () => {
  const cleaned = await gm.page.evaluate(async () => {
    const content = '<svg></svg><b onclick="void 0">Bold</b>';
    const dialog = await new foundry.applications.api.DialogV2({
      content,
      buttons: [{ action: "ok", label: "OK" }],
    }).render(true);
    const shown = dialog.element.querySelector(".dialog-content").innerHTML;
    await dialog.close();
    return [(await ChatMessage.create({ content })).content, shown];
  });
  expect(cleaned).toEqual(["<b>Bold</b>", "<b>Bold</b>"]);
});

test("9: assuming one element for each message, or jQuery", async () => {
  await gm.page.evaluate(() => Hooks.once("renderChatMessageHTML", (_message, html) => html.find(".message-content")));
  const id = await gm.page.evaluate(async () => (await ChatMessage.create({ content: "Twice" })).id);
  await logs(world, "html.find is not a function");
  await gm.popOut(id);
  await gm.page.evaluate((message) => game.messages.get(message).update({ content: "Again" }), id);
  await expect(gm.page.locator(`[data-message-id="${id}"] .message-content`)).toHaveText(["Again", "Again"]);
});

test("10: a command that misses 14's <p>, and menu entries that are late or in the old shape", async () => {
  for (const { page } of [gm, gm13])
    await page.evaluate(() => Hooks.on("chatMessage", (_log, text) => !text.startsWith("/wave")));
  await gm13.say("/wave");
  await gm.say("/wave");
  await logs(world, "/wave is not a valid chat message command");
  expect(worlds[1].errors.join()).not.toContain("/wave");
  await logs(broken, "A menu entry with name, condition and callback is deprecated");
  await gm.page.evaluate(() =>
    Hooks.on("getChatMessageContextOptions", (_log, entries) => entries.push({ label: "Late" })),
  );
  const id = await gm.page.evaluate(async () => (await ChatMessage.create({ content: "Menu" })).id);
  await gm.card(id).click({ button: "right" });
  await expect(gm.page.locator(".context-item")).toHaveText(["Pop out"]);
});

test("11: trusting a payload's sender, waiting for one's own emit, or omitting socket: true", async () => {
  const other = await broken.join("player1");
  const listen = () =>
    game.socket.on("system.fixture", (payload, sender) => (globalThis.heard = [payload.from, sender]));
  for (const { page } of [gm, player, brokenGm]) await page.evaluate(listen);
  for (const { page } of [player, other])
    await page.evaluate(() => game.socket.emit("system.fixture", { from: "gm2" }));
  await expect.poll(() => gm.page.evaluate(() => globalThis.heard)).toEqual(["gm2", player.userId]);
  await broken.traffic.idle();
  for (const { page } of [player, brokenGm]) expect(await page.evaluate(() => globalThis.heard)).toBeUndefined();
});

test("12: writing from a hook that runs on every client", async () => {
  await createHero(gm, { ownership: { default: 3 } });
  for (const { page } of [gm, player]) {
    await page.evaluate(() =>
      Hooks.once("updateActor", (actor) => actor.createEmbeddedDocuments("Item", [{ name: "Prize", type: "tool" }])),
    );
  }
  await gm.page.evaluate(() => hero.update({ "system.might": 2 }));
  await expect.poll(() => gm.page.evaluate(() => hero.items.size)).toBe(2);
});

test("13: template.json, and sub-types or htmlFields missing from the manifest", async () => {
  await logs(broken, "ships template.json");
  await logs(broken, '"story" of the Actor type "hero" is not in htmlFields');
  await logs(broken, 'The Actor type "creature" has a data model but is not in the manifest');
  expect(await brokenGm.page.evaluate(() => Actor.create({ name: "Wolf", type: "creature" }))).toBeUndefined();
});

const renderPart = (name: string) =>
  brokenGm.page.evaluate(async (template) => {
    const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
    const Window = Object.assign(class Window extends HandlebarsApplicationMixin(ApplicationV2) {}, {
      PARTS: { body: { template } },
    });
    await new Window({ tag: "form" }).render(true);
  }, `systems/fixture/${name}.hbs`);

test("14: a part with no root or several, an unloaded partial, or a helper that core lacks", async () => {
  await expect(renderPart("no-root")).rejects.toThrow("must render a single HTML element");
  await expect(renderPart("two-roots")).rejects.toThrow("must render a single HTML element");
  await expect(renderPart("partial")).rejects.toThrow("could not be found");
  await expect(renderPart("helper")).rejects.toThrow('Missing helper: "times"');
});

test("15: a nested form, no submitOnChange, a skipped super call, or a V1 drop signature", async () => {
  await expect(renderPart("nested-form")).rejects.toThrow("nests a <form>");
  await createHero(gm, { items: [{ name: "Rope", type: "tool" }] });
  const found = await gm.page.evaluate(async () => {
    class CarelessSheet extends fixture.HeroSheet {
      static DEFAULT_OPTIONS = { form: { submitOnChange: false } };
      _onRender() {}
      _onDropItem(_event, data) {
        return data.type === "Item";
      }
    }
    const sheet = await new CarelessSheet({ document: hero }).render(true);
    Object.assign(sheet.element.querySelector("input"), { value: "8" }).dispatchEvent(
      new Event("change", { bubbles: true }),
    );
    const { draggable } = sheet.element.querySelector(".draggable");
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify(hero.items.contents[0].toDragData()));
    const gotDragData = await sheet._onDrop(new DragEvent("drop", { dataTransfer }));
    await hero.update({ name: "Later" });
    await sheet.close();
    return { might: hero.system.might, draggable, gotDragData };
  });
  expect(found).toEqual({ might: 1, draggable: false, gotDragData: false });
});

test("16: saving a value that an effect changed, and effects in one generation's shape", async () => {
  const change = { key: "system.might", type: "add", value: 2 };
  const effects = [{ name: "Strong", system: { changes: [change] } }];
  for (const seat of [gm, gm13]) await createHero(seat, { effects });
  expect(
    await gm.page.evaluate(async () => (await hero.update({ "system.might": hero.system.might })).system.might),
  ).toBe(5);
  expect(await gm13.page.evaluate(() => hero.system.might)).toBe(1);
  await refuses(gm, () => CONST.ACTIVE_EFFECT_MODES.ADD, "deprecated");
});

test("17: migrateData that fills defaults or returns nothing, patching an array, expecting a range error", async () => {
  await createHero(gm13, { system: { mood: "cross", scars: [{ place: "arm" }, { place: "leg" }] } });
  const system = await gm13.page.evaluate(async () => {
    fixture.HeroData.migrateData = (source) => Object.assign(source, { mood: source.mood ?? "calm" });
    await hero.update({ "system.might": 99, "system.scars.0.depth": 3 });
    return hero.toObject().system;
  });
  expect(system).toMatchObject({ mood: "calm", might: 9, scars: [{ place: "", depth: 3 }] });
  await gm13.page.evaluate(() => void (fixture.HeroData.migrateData = () => {}));
  await refuses(gm13, () => hero.clone(), "migrateData must return its source");
  await gm13.page.evaluate(() => delete fixture.HeroData.migrateData);
});

test("18: finding an unlinked token's actor by id", async () => {
  await createHero(gm);
  const found = await gm.page.evaluate(async () => {
    const [{ actor }] = (await Scene.create({ name: "Field", tokens: [{ actorId: hero.id }] })).tokens;
    await actor.update({ "system.might": 6 });
    return { byId: game.actors.get(actor.id).system.might, byUuid: fromUuidSync(actor.uuid).system.might };
  });
  expect(found).toEqual({ byId: 1, byUuid: 6 });
});

test("19: packs with no keys, bad ids, a coreVersion that is too new, old table fields, or a macro with no author", async () => {
  for (const text of [
    'Pack "keyless": it is empty',
    "not 16 letters or digits",
    "too new for Foundry 13",
    "an older table result",
    'Macro "Orphan" has no author',
  ])
    await logs(broken, text);
});

test("20: an async hotbarDrop, class fields over model data, and another generation's globals", async () => {
  await gm.page.evaluate(() => Hooks.once("hotbarDrop", async () => false) && Hooks.call("hotbarDrop", {}, {}, 1));
  await logs(world, 'An async callback of "hotbarDrop" returned false');
  const withClassField = () => {
    CONFIG.Actor.dataModels.creature = class CreatureData extends fixture.HeroData {
      might = undefined;
    };
    return new Actor({ name: "Wolf", type: "creature" });
  };
  await refuses(gm13, withClassField, 'has overwritten "might"');
  await refuses(gm13, () => _del, "_del is not defined");
  await refuses(gm, () => renderTemplate, "deprecated");
  await gm.page.evaluate(() => game.user.update({ "flags.core.-=gone": null }));
  await logs(world, 'The update key "-=gone" is deprecated');
});

/** Opens a window that is no form, with two buttons. */
async function openPanel(id: string) {
  await gm.page.evaluate(async (id) => {
    class Panel extends foundry.applications.api.ApplicationV2 {
      _renderHTML = async () => "<button>One</button><button>Two</button>";
      _replaceHTML = (html, content) => (content.innerHTML = html);
    }
    const panel = await new Panel({ id }).render({ force: true });
    panel.element.addEventListener("click", ({ target }) => (panel.element.dataset.ours = target instanceof Element));
  }, id);
  return gm.page.locator(`#${id}`);
}

test("21: counting on Tab and Space outside a form", async () => {
  const panel = await openPanel("keys");
  const one = panel.getByText("One");
  await one.press("Space");
  await one.press("Tab");
  await expect(one).toBeFocused();
  await expect(panel).not.toHaveAttribute("data-ours");
  await one.evaluate((button) => (button.dataset.keyboardFocus = "true"));
  await one.press("Tab");
  await expect(panel.getByText("Two")).toBeFocused();
});

test("22: instanceof in a detached window", async () => {
  const panel = await gm.detach(await openPanel("detached"));
  await panel.getByText("One").click();
  await expect(panel).toHaveAttribute("data-ours", "false");
});

test("23: cloning an editor", async () => {
  const values = await gm.page.evaluate(() => {
    const holder = Object.assign(document.createElement("div"), { innerHTML: '<prose-mirror value="Once">' });
    return [holder.firstChild.value, holder.firstChild.cloneNode(true).value];
  });
  expect(values).toEqual(["Once", ""]);
});

test("24: resolving a token's actor after the token was linked", async () => {
  await createHero(gm);
  const resolveLater = async () => {
    const scene = await Scene.create({ name: "Ford" });
    const [token] = await scene.createEmbeddedDocuments("Token", [{ actorId: hero.id, actorLink: false }]);
    const { uuid } = token.actor;
    await token.update({ actorLink: true });
    fromUuidSync(uuid, { strict: false });
  };
  await refuses(gm, resolveLater, "within a linked Token");
});

test("25: taking a permission for a matter of role, when the GM can grant it", async () => {
  const create = async () => (await Actor.create({ name: "Birch", type: "hero" })).isOwner;
  await refuses(player, create, "lacks permission");
  await gm.page.evaluate(() => game.settings.set("core", "permissions", { ...game.permissions, ACTOR_CREATE: [1, 4] }));
  await player.page.waitForFunction(() => game.user.can("ACTOR_CREATE") && Actor.canUserCreate(game.user));
  expect(await player.page.evaluate(create)).toBe(true);
});
