// These functions run in the page, so each must stand alone. They use only the public API and Foundry's.
interface Sheet {
  readonly element: HTMLElement;
  render(options?: { force: boolean }): Promise<Sheet>;
  close(): Promise<unknown>;
}

interface Stored {
  readonly id: string;
  toObject(): { system: object };
}

interface Hero extends Stored {
  readonly sheet: Sheet;
  update(changes: object): Promise<unknown>;
}

type Starter = (...args: unknown[]) => Promise<Stored>;

declare const Actor: { create(data: object): Promise<Hero> };
declare const ChatMessage: { createDocuments(data: object[], options: object): Promise<unknown> };
declare const game: {
  actors: { getName(name: string): Hero };
  messages: { contents: (Stored & { renderHTML(): Promise<HTMLElement> })[] };
  system: { api: Record<"test" | "oppose" | "request" | "award", Starter> };
};

/** A creature, whose sheet has every list on one page, with this many items of the five types in turn. */
export async function makeHoarder(count: number): Promise<void> {
  const items = Array.from({ length: count }, (_, index) => ({
    type: ["skill", "ability", "living", "spell", "gear"][index % 5],
    name: `Thing ${index}`,
    system: [{ level: 3 }, { skills: ["thing-0", "thing-5"] }, {}, { skill: "thing-0" }, { kind: "weapon" }][index % 5],
  }));
  await Actor.create({ name: "Hoarder", type: "creature", system: { ruleset: "kaboom" }, items });
}

/** Opens the sheet, draws it again and closes it. Gives the number of rows. */
export async function drawSheet(): Promise<number> {
  const sheet = await game.actors.getName("Hoarder").sheet.render({ force: true });
  sheet.element.getBoundingClientRect();
  await sheet.render();
  const rows = [...sheet.element.querySelectorAll<HTMLElement>(".sw-row")].filter((row) => row.offsetHeight > 0).length;
  await sheet.close();
  return rows;
}

/** In every ten cards: seven tests that are still open, an opposed test, an unanswered request and a deed. */
export async function makeLog(count: number): Promise<void> {
  const { api } = game.system;
  const items = [
    { type: "skill", name: "Lore", system: { level: 3 } },
    ...["raise", "rerollOne"].map((effect) => ({ type: "ability", name: effect, system: { effect } })),
  ];
  const [ada, bo] = await Promise.all(["Ada", "Bo"].map((name) => Actor.create({ name, type: "hero", items })));
  for (let difficulty = 5; difficulty <= 11; difficulty++) await api.test(ada, { skill: "lore", difficulty });
  await api.oppose(ada, bo, { skill: "lore" });
  await api.request([ada, bo], { skill: "lore", difficulty: 7 });
  await api.award([ada], 1);
  const ten = game.messages.contents.map((message) => message.toObject());
  const copies = ten.map((data) => ({ ...data, system: { ...data.system, owed: [] } }));
  await ChatMessage.createDocuments(Array.from({ length: count / 10 - 1 }, () => copies).flat(), {});
}

/** Draws and lays out every card, as scrolling back to the start of the log does. Gives the number of cards. */
export async function drawLog(): Promise<number> {
  const log = document.body.appendChild(document.createElement("ol"));
  log.style.cssText = "position: fixed; width: 300px; height: 800px; overflow: auto";
  for (const message of game.messages.contents) log.append(await message.renderHTML());
  const cards = [...log.querySelectorAll<HTMLElement>(".sw-card")].filter((card) => card.offsetHeight > 0).length;
  log.remove();
  return cards;
}
