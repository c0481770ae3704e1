// What the stress test runs in its pages.

/** Mulberry32. It is self-contained, so that the pages can have a copy. */
export function seeded(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Two hands act at once, each on one of the newest cards that this user may play. */
export async function playAtRandom([seed, tries]) {
  const random = (CONFIG.Dice.randomUniform = window.seeded(seed));
  const pick = (list) => list[Math.floor(random() * list.length)];
  const { api } = game.system;
  const heroes = game.actors.filter(({ type }) => type === "hero");
  const newest = (test) => pick(game.messages.filter(test).slice(-8));

  function correct() {
    const card = newest(({ type, system }) => type === "deed" || (type === "test" && system.stake.kind !== "none"));
    if (!card || random() < 0.25) return api.award(pick(heroes));
    if (random() < 0.2) return card.delete();
    return api.play(card, { move: card.system.settled === false ? "settle" : "reverse" });
  }

  function onBoard() {
    const card = game.messages.contents.findLast(({ type, system }) => type === "round" && !system.reversed);
    const chance = random();
    const own = (card?.system.lines ?? []).filter(({ sides }) => fromUuidSync(sides[0].actor).isOwner);
    const line = card?.system.lines.indexOf(pick(own));
    if (game.user.isGM && card && chance < 0.2) {
      return chance < 0.04 ? card.delete() : api.play(card, { move: "reverse", ...(chance < 0.14 && { line }) });
    }
    if (!card || card.system.settled) return game.user.isGM ? api.round() : act();
    if (line < 0 || chance < 0.4) return api.play(card, { move: game.user.isGM ? "settle" : "accept" });
    if (chance < 0.5) return api.play(card, { move: "undo", line });
    const abilities = fromUuidSync(card.system.lines[line].sides[0].actor).itemTypes.ability;
    return api.play(card, { move: "ability", line, ability: pick(abilities).id });
  }

  async function act() {
    if (random() < 0.2) return onBoard();
    if (game.user.isGM && random() < 0.15) return correct();
    const card = newest(
      ({ type, system }) => type === "test" && fromUuidSync(system.sides[0].actor).isOwner && !system.settled,
    );
    const hero = pick(heroes.filter(({ isOwner }) => isOwner));
    const chance = random();
    if (!card || chance < 0.12) return api.test(hero, { skill: "lore", difficulty: 9 });
    if (chance < 0.16) return api.fight(hero, game.actors.getName("Wolf"));
    const { log, sides, stake } = card.system;
    if (chance < 0.21 && stake.kind === "none" && card.isAuthor) return card.delete();
    if (log.some(({ throws, faces, takenBack }) => faces.length < throws && !takenBack))
      return api.play(card, { move: "throw" });
    if (chance < 0.25)
      return api.play(card, game.user.isGM ? { move: "takeBack", index: log.length - 1 } : { move: "undo" });
    if (chance < 0.27) return api.play(card, { move: "accept" });
    const isUnused = ({ id }) => !log.some(({ ability, takenBack }) => ability.id === id && !takenBack);
    const ability = pick(fromUuidSync(sides[0].actor).itemTypes.ability.filter(isUnused));
    return api.play(card, ability ? { move: "ability", ability: ability.id } : { move: "accept" });
  }

  const isExpected = (error) => error.code ?? /does not exist/.test(error.message);
  // A deletion is Foundry's own write, which never settles if the connection drops.
  const dropped = () => new Promise((resolve) => game.socket.on("disconnect", resolve));
  const hand = async () => {
    for (let done = 0; done < tries / 2; done++) {
      while (!game.socket.connected) await new Promise((resolve) => setTimeout(resolve, 50));
      await Promise.race([act(), dropped()]).catch((error) => isExpected(error) || Promise.reject(error));
    }
  };
  await Promise.all([hand(), hand()]);
}

/** Drawing every card in six tabs would take most of the run. */
export function stopDrawingChat() {
  ui.chat.postOne = ui.chat.updateMessage = ui.chat.renderBatch = async () => undefined;
  document.querySelector("#chat .chat-log").replaceChildren();
}

/** Keeps what each deleted card held. */
export function keepDeletedCards() {
  window.deleted = [];
  Hooks.on("deleteChatMessage", (message) => deleted.push(message.toObject()));
}

export const readWorld = () => ({
  figures: Object.fromEntries(
    game.actors.map(({ uuid, system }) => [
      uuid,
      { will: system.will.value, endurance: system.endurance.value, advances: system.advances },
    ]),
  ),
  receipts: Math.max(...game.actors.map(({ system }) => system.receipts.length)),
  cards: game.messages
    .map(({ id, type, system }) => ({ id, type, system: system.toObject() }))
    .sort((a, b) => a.id.localeCompare(b.id)),
});
