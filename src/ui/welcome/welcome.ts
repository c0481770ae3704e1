import { t } from "../../platform/i18n.ts";
import { setting, worldRuleset } from "../../platform/settings.ts";
import { iconPath, SYSTEM_ID, templatePath } from "../../platform/system.ts";
import { RULESET_IDS, type RulesetId } from "../../rules/ruleset.ts";
import { die } from "../../view/card/dice.ts";
import { openAdventure } from "../adventure/import.ts";
import { once } from "../shared/busy.ts";
import { openSheet } from "../shared/open-sheet.ts";
import type { Openers } from "../shared/openers.ts";
import { ShatteredWindow } from "../shared/window.ts";
import { startTour } from "../tours.ts";

/** A throw that shows each game at a glance. */
const THROWS: Readonly<Record<RulesetId, () => object>> = {
  bestTwo: () => ({ dice: [die(6, 5), die(6, 2, { state: "dropped" }), die(6, 6)], total: 11 }),
  kaboom: () => ({ dice: [die(10, 7), die(10, 3), die(10, 9)], kaboom: die(20, 20, { omen: "top" }), total: 19 }),
};

const packNamed = (name: string) => game.packs.get(`${SYSTEM_ID}.${name}`);

/** Opens the journal whose `flag` names the world's game. */
async function openJournal(pack: string, flag: string): Promise<void> {
  const journals = (await packNamed(pack)?.getDocuments()) ?? [];
  const isChosen = (journal: object) =>
    foundry.utils.getProperty(journal, `flags.${SYSTEM_ID}.${flag}`) === worldRuleset();
  await openSheet(journals.find(isChosen));
}

/** The welcome would hide the map. */
async function runAdventure(): Promise<void> {
  if (await openAdventure(worldRuleset())) await welcome?.close();
}

/** Where to go from here. */
const DOORS = [
  { id: "adventure", icon: "village", pack: "adventures", open: runAdventure },
  { id: "guide", icon: "treasure-map", pack: "guides", open: () => openJournal("guides", "guide") },
  { id: "rules", icon: "scroll-unfurled", pack: "rules", open: () => openJournal("rules", "rules") },
  { id: "heroes", icon: "three-friends", pack: "heroes", open: () => packNamed("heroes")?.render(true) },
  { id: "builder", icon: "vitruvian-man", pack: null, open: ({ builder }: Openers) => builder() },
  { id: "book", icon: "open-book", pack: null, open: ({ reader }: Openers) => reader() },
];

/** The first thing that the GM of a new world sees. */
class Welcome extends ShatteredWindow {
  static override DEFAULT_OPTIONS = {
    id: "sw-welcome",
    classes: ["sw-welcome"],
    window: { title: "SW.Welcome.title" },
    position: { width: 680 },
    actions: { choose: Welcome.#onChoose, go: Welcome.#onGo, tour: Welcome.#onTour },
  };

  static override PARTS = { body: { template: templatePath("welcome/welcome") } };

  readonly #openers: Openers;

  constructor(openers: Openers) {
    super();
    this.#openers = openers;
  }

  protected override context(): object {
    const chosen = worldRuleset();
    const mayChoose = game.user.can("SETTINGS_MODIFY");
    return {
      mayChoose,
      games: RULESET_IDS.toReversed().map((id) => ({
        id,
        name: t(`SW.Ruleset.${id}`),
        pitch: t(`SW.Welcome.pitch.${id}`),
        tray: THROWS[id](),
        chosen: id === chosen,
        locked: !mayChoose,
      })),
      doors: DOORS.filter(({ pack }) => !pack || packNamed(pack)?.visible).map(({ id, icon }) => ({
        id,
        img: iconPath(icon),
        name: t(`SW.Welcome.door.${id}.name`, { game: t(`SW.Ruleset.${chosen}`) }),
        hint: t(`SW.Welcome.door.${id}.hint`),
      })),
    };
  }

  static #onChoose(_event: Event, { dataset }: HTMLElement): Promise<void> {
    const id = RULESET_IDS.find((one) => one === dataset.game);
    return once(`welcome.${id}`, () => id && game.settings.set(SYSTEM_ID, "ruleset", id));
  }

  static #onTour(this: Welcome): Promise<void> {
    return once("welcome.tour", () => this.close().then(startTour));
  }

  static #onGo(this: Welcome, _event: Event, { dataset }: HTMLElement): Promise<void> {
    return once(`welcome.${dataset.door}`, () => DOORS.find(({ id }) => id === dataset.door)?.open(this.#openers));
  }
}

let welcome: Welcome | undefined;

export async function openWelcome(openers: Openers): Promise<void> {
  await (welcome ??= new Welcome(openers)).render({ force: true });
  if (game.user.isGM && game.user.can("SETTINGS_MODIFY") && !setting("welcomed"))
    await game.settings.set(SYSTEM_ID, "welcomed", true);
}
