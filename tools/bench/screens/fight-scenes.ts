// These functions run in the page, so each must stand alone. They use only the public API and Foundry's.
interface Made {
  readonly id: string;
  readonly actorId: string;
  readonly actor: unknown;
  getTokenDocument(data: object): Promise<{ toObject(): object }>;
  createEmbeddedDocuments(type: string, data: object[]): Promise<Made[]>;
  startCombat(): Promise<unknown>;
}

type Maker = { create(data: object): Promise<Made> };

declare const Actor: Maker;
declare const Scene: Maker;
declare const Combat: Maker;
declare const game: {
  combat: { round: number };
  scenes: { active: { tokens: { contents: Made[] } } };
  system: { api: { fight(actor: unknown, foe: unknown): Promise<Made>; open: { board(): Promise<void> } } };
};

/** Two heroes to every three foes, with endurance for all the runs. More than two are put in a combat. */
export async function makeFighters(count: number): Promise<void> {
  const parts = {
    system: { endurance: { value: 30, max: 30 } },
    items: [{ type: "skill", name: "Combat", system: { level: 3 } }],
  };
  const scene = await Scene.create({ name: "Field", active: true });
  const bandit = await Actor.create({ name: "Bandit", type: "creature", ...parts });
  const data = [];
  for (let number = 1; number <= count; number++) {
    const actor =
      number <= Math.ceil(0.4 * count)
        ? await Actor.create({ name: `Hero ${number}`, type: "hero", ...parts })
        : bandit;
    data.push((await actor.getTokenDocument(actor === bandit ? { name: `Bandit ${number}` } : {})).toObject());
  }
  const tokens = await scene.createEmbeddedDocuments("Token", data);
  if (count <= 2) return;
  const combat = await Combat.create({ scene: scene.id, active: true });
  await combat.createEmbeddedDocuments(
    "Combatant",
    tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId })),
  );
  await combat.startCombat();
}

/** Fights one exchange, until its card is drawn with what it cost. Gives the number of fighters. */
export async function drawExchange(): Promise<number> {
  const [hero, foe] = game.scenes.active.tokens.contents;
  const { id } = await game.system.api.fight(hero?.actor, foe?.actor);
  const costs = `[data-message-id="${id}"] .sw-side-loss`;
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(costs));
  return document.querySelectorAll(costs).length;
}

/** Opens the board, and lets the forecast end, which is timed by itself. */
export async function restBoard(): Promise<void> {
  await game.system.api.open.board();
  do await new Promise((resolve) => setTimeout(resolve, 100));
  while (document.querySelector('#sw-board .sw-forecast[aria-busy="true"]'));
}

/** Clicks for a round, and waits until all have paid and the board is ready for the next. Gives the number of fighters. */
export async function drawRound(): Promise<number> {
  const { round } = game.combat;
  const button = '#sw-board [data-board="throw"]:not([aria-disabled])';
  document.querySelector(button)?.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
  do await new Promise(requestAnimationFrame);
  while (
    game.combat.round === round ||
    !document.querySelector(button) ||
    document.querySelector("#sw-board .sw-name")?.textContent !== `Round ${round + 1}`
  );
  return document.querySelectorAll("#sw-board button[data-fighter]").length;
}
