// Setting a scene through Foundry's ordinary API, and calling the system's, from a seat.
import { expect } from "../driver/index.ts";

export const d6 = (...faces) => faces.map((face) => [face, 6]);
export const d10 = (...faces) => faces.map((face) => [face, 10]);
export const d20 = (face) => [[face, 20]];

const COSTS = {
  raise: 1,
  rerollOne: 1,
  addDie: 1,
  rerollAll: 2,
  match: 2,
  flip: 3,
  maximise: 4,
  hinder: 2,
  recover: 2,
};

export const skill = (name, level, more = {}) => ({ type: "skill", name, system: { level, ...more } });
export const ability = (effect, name = effect, more = {}) => ({
  type: "ability",
  name,
  system: { effect, cost: COSTS[effect], ...more },
});
export const gear = (name, system) => ({ type: "gear", name, system: { equipped: true, ...system } });

/** Creates an actor as the GM. Gives its UUID and id, with its items' ids by name. */
export function makeActor(gm, { owner = [], will = 6, endurance = 12, ruleset = "bestTwo", system = {}, ...rest }) {
  const reserve = (value) => ({ value, max: value });
  const data = {
    name: "Ada",
    type: "hero",
    ...rest,
    system: { ruleset, will: reserve(will), endurance: reserve(endurance), ...system },
  };
  return gm.page.evaluate(
    async ([data, owners]) => {
      const ownership = Object.fromEntries(owners.map((name) => [game.users.getName(name).id, 3]));
      const actor = await Actor.create({ ...data, ownership: { ...data.ownership, ...ownership } });
      return {
        uuid: actor.uuid,
        id: actor.id,
        items: Object.fromEntries(actor.items.map(({ name, id }) => [name, id])),
      };
    },
    [data, [owner].flat()],
  );
}

/** Puts tokens of an actor on the scene. Gives each token's id and its actor's UUID. */
export const makeTokens = (gm, actor, names) =>
  gm.page.evaluate(
    async ([uuid, names]) => {
      const scene = game.scenes.contents[0] ?? (await Scene.create({ name: "Road", active: true }));
      const data = await Promise.all(
        names.map(async (name) => (await fromUuidSync(uuid).getTokenDocument({ name })).toObject()),
      );
      const tokens = await scene.createEmbeddedDocuments("Token", data);
      return tokens.map((token) => ({ id: token.id, uuid: token.actor.uuid }));
    },
    [actor.uuid, names],
  );

/** Waits until a seat has the documents, which reach it a moment after their maker. */
export const sees = (seat, ...documents) =>
  seat.page.evaluate(async (all) => {
    while (!all.every((one) => (typeof one === "string" ? game.messages.has(one) : fromUuidSync(one.uuid))))
      await new Promise((resolve) => setTimeout(resolve, 10));
  }, documents);

/** Calls the public API. Actors are passed by UUID and cards by id; a refusal comes back as `{ refused: code }`. */
export async function attempt(seat, name, ...args) {
  await sees(seat, ...args.flat().filter((arg) => arg?.uuid));
  return seat.page.evaluate(
    async ([name, args]) => {
      const resolved = (arg) =>
        Array.isArray(arg) ? arg.map(resolved) : arg?.uuid ? fromUuidSync(arg.uuid) : (game.messages.get(arg) ?? arg);
      try {
        const result = await game.system.api[name](...args.map(resolved));
        return result instanceof ChatMessage ? result.id : result;
      } catch (error) {
        if (!error.code) throw error;
        return { refused: error.code, message: error.message };
      }
    },
    [name, args],
  );
}

export async function api(seat, name, ...args) {
  const result = await attempt(seat, name, ...args);
  if (result?.refused) throw new Error(`${name} was refused: ${result.refused}`);
  return result;
}

export const refusal = async (seat, name, ...args) => (await attempt(seat, name, ...args))?.refused;

/** Throws a test with these faces, and gives its card's id. */
export async function roll(seat, actor, options, faces) {
  await seat.scriptFaces(faces);
  return api(seat, "test", actor, options);
}

export const use = (actor, name, more = {}) => ({ move: "ability", ability: actor.items[name], ...more });

export const valueOf = (seat, { uuid }, path) =>
  seat.page.evaluate(([uuid, path]) => foundry.utils.getProperty(fromUuidSync(uuid) ?? {}, path), [uuid, path]);

export const expectValue = (seat, actor, path) => expect.poll(() => valueOf(seat, actor, path));
export const expectWill = (seat, actor) => expectValue(seat, actor, "system.will.value");
export const expectEndurance = (seat, actor) => expectValue(seat, actor, "system.endurance.value");
export const expectStatuses = (seat, { uuid }) =>
  expect.poll(() => seat.page.evaluate((uuid) => [...fromUuidSync(uuid).statuses].map(String).sort(), uuid));
export const expectReading = (seat, card, side) => expect.poll(() => attempt(seat, "read", card, side));

export const update = (seat, { uuid }, changes) =>
  seat.page.evaluate(
    async ([uuid, changes]) => {
      await fromUuidSync(uuid).update(changes);
    },
    [uuid, changes],
  );

export const setSetting = (seat, key, value) =>
  seat.page.evaluate(
    async ([key, value]) => {
      await game.settings.set("shattered-worlds", key, value);
    },
    [key, value],
  );

const V13_MODES = { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" };

export const setMode = (seat, mode) =>
  seat.page.evaluate(
    ([mode, old]) =>
      game.release.generation >= 14
        ? game.settings.set("core", "messageMode", mode)
        : game.settings.set("core", "rollMode", old),
    [mode, V13_MODES[mode]],
  );

/** Makes a seat's patience run out sooner. */
export const hurry = (seat, speed) =>
  seat.page.evaluate((speed) => {
    performance.now = () => Performance.prototype.now.call(performance) * speed;
  }, speed);

export const messageIds = (seat) => seat.page.evaluate(() => game.messages.contents.map(({ id }) => id));

/** Does something that posts one message, and gives that message's id. */
export async function posted(seat, action) {
  const before = await messageIds(seat);
  await action();
  await expect.poll(async () => (await messageIds(seat)).length).toBe(before.length + 1);
  return (await messageIds(seat)).find((id) => !before.includes(id));
}

export const facesOn = (card) =>
  card.locator(".sw-tray .sw-die[data-face]").evaluateAll((dice) => dice.map((die) => Number(die.dataset.face)));

export const button = (within, name) => within.getByRole("button", { name }).first();

export const joinAll = (world, ...users) => Promise.all(users.map((user) => world.join(user)));

export const verdictOn = (card) => card.locator(".sw-verdict strong");
export const historyOn = (card) => card.locator(".sw-history li");
export const notices = (seat) => seat.page.locator("#notifications");

/** Opens the GM's tools on a card. */
export async function tools(card) {
  // A group's own tools come after those of its lines.
  const details = card.locator(".sw-tools").last();
  if ((await details.getAttribute("open")) === null) await details.locator("summary").click();
  return details;
}

/** All that an element's markup could tell a reader: its text and attributes, less ids and the drawing of dice. */
export const markupOf = (element) =>
  element.evaluate((root) =>
    root.innerHTML.replace(/<svg.*?<\/svg>/gs, "").replace(/ (src|data-key|data-ability|data-actor)="[^"]*"/g, ""),
  );

export const exportedLog = (seat) =>
  seat.page.evaluate(() =>
    game.messages.contents
      .filter(({ visible }) => visible)
      .map((message) => message.export().replace(/^\[.*?\]/, ""))
      .join("\n"),
  );

/** Found and measured in one step, since the chat replaces a message's element whenever the message changes. */
export async function heightOf(element) {
  const [height] = await element.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().height));
  expect(height).toBeGreaterThan(0);
  return height;
}
