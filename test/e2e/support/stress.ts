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
  const newest = (test) => pick(game.messages.filter(test).slice(-4));

  function correct() {
    const card = newest(({ type, system }) => type === "deed" || (type === "test" && system.stake.kind !== "none"));
    if (!card || random() < 0.25) return api.award(pick(heroes));
    if (random() < 0.2) return card.delete();
    return api.play(card, { move: card.system.settled === false ? "settle" : "reverse" });
  }

  async function act() {
    if (game.user.isGM && random() < 0.15) return correct();
    const card = newest(
      ({ type, system }) => type === "test" && fromUuidSync(system.sides[0].actor).isOwner && !system.settled,
    );
    const hero = pick(heroes.filter(({ isOwner }) => isOwner));
    const chance = random();
    if (!card || chance < 0.1) return api.test(hero, { skill: "lore", difficulty: 9 });
    if (chance < 0.16) return api.fight(hero, game.actors.getName("Wolf"));
    const { log, sides, stake } = card.system;
    if (chance < 0.21 && stake.kind === "none" && card.isAuthor) return card.delete();
    if (log.some(({ throws, faces, takenBack }) => faces.length < throws && !takenBack))
      return api.play(card, { move: "throw" });
    if (chance < 0.27)
      return api.play(card, game.user.isGM ? { move: "takeBack", index: log.length - 1 } : { move: "undo" });
    if (chance < 0.31) return api.play(card, { move: "accept" });
    return api.play(card, { move: "ability", ability: pick(fromUuidSync(sides[0].actor).itemTypes.ability).id });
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
