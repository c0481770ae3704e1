// A little of everything, played as a user would. Rolls are blind, so that nobody is asked for physical dice.
import { readerView } from "../../book/play.ts";
import { MODELS } from "../../data/models.ts";
import type { Character } from "../../documents/actor.ts";
import type { TestMessage } from "../../documents/message.ts";
import { playInBook } from "../../play/actions/book-moves.ts";
import { playOnCard } from "../../play/actions/card-moves.ts";
import { sendDeed } from "../../play/actions/deeds.ts";
import { planCasting } from "../../play/actions/plan-casting.ts";
import { planExchange, planTest } from "../../play/actions/plans.ts";
import { requestTest } from "../../play/actions/requests.ts";
import { startTest } from "../../play/actions/start-test.ts";
import { bookHero } from "../../play/world/book-hero.ts";
import { bookIn } from "../../play/world/book-journal.ts";
import { requireItem } from "../../play/world/owned-items.ts";
import { readingOf } from "../../play/world/readings.ts";
import { fold } from "../../rules/fold.ts";
import { expectSame, expectSoon, required } from "./check.ts";
import { type Check, RESERVE } from "./fixtures.ts";

const typesOf = <T extends object>(models: T) =>
  Object.keys(models).filter((type): type is string & keyof T => type in models);

/** The Hidden Hand would keep the dice from the card, and allow no move. */
const lore = (hero: Character) =>
  startTest({ ...planTest(hero, { skill: "lore", difficulty: 7 }), hiddenHand: false }, "blind");

async function expectDrawn(message: ChatMessage.Implementation | undefined, selector = ".sw-card > *"): Promise<void> {
  required((await required(message, "ChatMessage").renderHTML()).querySelector(selector), selector);
}

/** Whatever the dice were, each actor ends with what the card says. */
async function expectSettled(card: TestMessage, actors: readonly Character[]): Promise<void> {
  if (!card.system.settled) await playOnCard(card, 0, { move: "settle" });
  await expectSoon(() => card.system.settled, true);
  for (const actor of actors) {
    const changes = card.system.settlement.changes.filter((change) => change.actor === actor.uuid);
    await expectSoon(
      () => actor.system.endurance.value,
      changes.reduce((left, change) => left + change.endurance, RESERVE),
    );
  }
  await expectDrawn(card);
}

export const PLAY_CHECKS = {
  async test(make) {
    const card = await lore(await make.actor());
    expectSame(
      card.system.sides.map(({ faces }) => faces.length),
      [2],
    );
    await expectDrawn(card, ".sw-die");
  },

  async move(make) {
    const hero = await make.actor("hero", "bestTwo", [
      { type: "ability", name: "Flip", system: { effect: "flip", cost: 3 } },
    ]);
    const card = await lore(hero);
    const before = fold(card.system.card);
    await playOnCard(card, 0, { move: "ability", ability: requireItem(hero, "ability", "Flip").id ?? "", die: 0 });
    await expectSoon(() => [card.system.log.length, hero.system.will.value], [1, RESERVE - 3]);
    expectSame(JSON.stringify(fold(card.system.card)) === JSON.stringify(before), false);
    await expectSettled(card, [hero]);
  },

  async exchange(make) {
    const [hero, foe] = [await make.actor(), await make.actor("creature")];
    const card = await startTest(planExchange(hero, foe), "blind");
    await expectSettled(card, [hero, foe]);
    expectSame(card.system.settlement.changes.length >= 2, true);
  },

  async spell(make) {
    const hero = await make.actor("hero", "kaboom", [
      { type: "spell", name: "Spark", system: { kind: "spell", skill: "lore", power: 5 } },
    ]);
    await expectSettled(await startTest(planCasting(hero, requireItem(hero, "spell", "Spark")), "blind"), [hero]);
  },

  async bookStep(make) {
    const sections = ["<p>[[/go 2]]{On}</p>", "<p>[[/lose wealth 1]] [[/end good]]</p>"];
    const pages = sections.map((content, index) => ({
      name: String(index + 1),
      type: "text" as const,
      sort: index,
      text: { content },
    }));
    const [hero, journal] = [
      await make.actor(),
      required(await JournalEntry.create({ ...make.named, pages }), "JournalEntry"),
    ];
    const progress = () => required(readingOf(hero, journal.uuid), "reading").progress;
    await playInBook(hero, journal, 0, { move: "begin" });
    const choice = required(readerView(bookIn(journal), progress(), bookHero(hero)).choices[0], "choice").index;
    await playInBook(hero, journal, progress().step, { move: "choose", choice: String(choice) });
    await expectSoon(() => [progress().section, hero.system.wealth], ["2", 4]);
  },

  async sheets(make) {
    const actors = typesOf(MODELS.Actor).map((type) => () => make.actor(type));
    const items = typesOf(MODELS.Item).map((type) => () => make.item(type));
    for (const create of [...actors, ...items]) {
      const sheet = await make.sheet(await create());
      const pages = [...sheet.element.querySelectorAll<HTMLElement>('[data-action="showPage"]')];
      for (const page of pages) {
        page.click();
        await sheet.render();
      }
      required(sheet.element.querySelector(".sw-page"), ".sw-page");
      await sheet.close({ animate: false });
    }
  },

  async cards(make) {
    const hero = await make.actor();
    const played = [
      await lore(hero),
      await requestTest([hero], { skill: "lore", mode: "blind" }),
      await sendDeed("award", [hero], { amount: 1 }),
    ];
    for (const type of typesOf(MODELS.ChatMessage)) {
      // A card that only a combat makes is drawn empty, since players would see a combat.
      await expectDrawn(played.find((message) => message?.is(type)) ?? (await make.message({ type })));
    }
  },
} satisfies Record<string, Check>;
