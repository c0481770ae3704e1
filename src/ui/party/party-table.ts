import { type Character, rulesOf } from "../../documents/actor.ts";
import { t, tCount } from "../../platform/i18n.ts";
import { worldRuleset } from "../../platform/settings.ts";
import { templatePath } from "../../platform/system.ts";
import { sendDeed } from "../../play/actions/deeds.ts";
import { planTest } from "../../play/actions/plans.ts";
import { requestTest } from "../../play/actions/requests.ts";
import { startTest } from "../../play/actions/start-test.ts";
import { party, requireCharacter } from "../../play/world/characters.ts";
import { skillOrUntrained } from "../../play/world/skills.ts";
import { Refusal } from "../../rules/refusal.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { AWARD_RANGE, requireAward } from "../../rules/upkeep.ts";
import { promptRequest } from "../dialogs/ask-dialog.ts";
import { once, onClick } from "../shared/busy.ts";
import { openSheet } from "../shared/open-sheet.ts";
import { numberIn, optionsOf } from "../shared/options.ts";
import { ShatteredWindow } from "../shared/window.ts";
import { canTry, gridOf } from "./grid.ts";

const PURPOSES = ["secret", "ask", "group"] as const;
type Purpose = (typeof PURPOSES)[number];

function awardForm({ advances, wealth }: { advances: number; wealth: number }) {
  const withWealth = advances ? t("SW.Party.awardBoth") : t("SW.Party.awardWealth", { wealth });
  const label = wealth ? withWealth : tCount("SW.Party.award", advances || 1);
  return { advances: advances || "", wealth: wealth || "", max: AWARD_RANGE.max, label };
}

/** The GM's view of every hero's skills, endurance and will, from which to roll for them or ask them to. */
export class PartyTable extends ShatteredWindow {
  static override DEFAULT_OPTIONS = {
    id: "sw-party",
    classes: ["sw-party"],
    window: { title: "SW.Party.title", resizable: true },
    position: { width: 640 },
    actions: { roll: PartyTable.#onRoll, deed: PartyTable.#onDeed, openHero: PartyTable.#onOpenHero },
  };

  static override PARTS = { body: { template: templatePath("party/table") } };

  static #instance: PartyTable | undefined;

  #purpose: Purpose = "secret";
  #hideDifficulty = false;
  readonly #award = { advances: 1, wealth: 0 };
  readonly #difficulties = new Map<string, number | null>();
  /** UUIDs of the heroes that the GM has left out of "everyone". */
  readonly #absent = new Set<string>();

  static async open(purpose: Purpose): Promise<void> {
    const table = (PartyTable.#instance ??= new PartyTable());
    table.#purpose = purpose;
    await table.render({ force: true });
  }

  protected override onInput(field: HTMLInputElement | HTMLSelectElement): void {
    const { name, value } = field;
    if (name === "purpose") this.#purpose = PURPOSES.find((purpose) => purpose === value) ?? "secret";
    else if (name === "hideDifficulty") this.#hideDifficulty = field.matches(":checked");
    else if (name === "advances" || name === "wealth") this.#award[name] = numberIn(field) ?? 0;
    else if (name !== "present") this.#difficulties.set(name, numberIn(field));
    else if (!this.#absent.delete(value)) this.#absent.add(value);
  }

  protected override context(): object {
    const heroes = party();
    const games = new Set([RULESETS[worldRuleset()], ...Object.values(RULESETS)]);
    const grids = [...games].map((rules) =>
      gridOf(
        rules,
        heroes.filter((hero) => rulesOf(hero) === rules),
      ),
    );
    return {
      purposes: optionsOf(PURPOSES, "SW.Party.purpose", this.#purpose),
      hint: t(`SW.Party.${this.#purpose}Hint`),
      asking: this.#purpose === "ask",
      hideDifficulty: this.#hideDifficulty,
      award: awardForm(this.#award),
      grids: grids
        .filter((grid) => grid.heroes.length > 0)
        .map((grid) => ({
          ...grid,
          difficulty: this.#difficulties.get(grid.ruleset) || "",
          heroes: grid.heroes.map((hero) => ({
            ...hero,
            present: !this.#absent.has(hero.actor),
            presentLabel: t("SW.Party.include", { name: hero.name }),
          })),
        })),
    };
  }

  /** Those who are ticked, of one game or of any. */
  #present(ruleset?: string): Character[] {
    const heroes = party().filter(
      ({ uuid, system }) => !this.#absent.has(uuid) && system.ruleset === (ruleset ?? system.ruleset),
    );
    if (heroes.length === 0) throw new Refusal("nobodyPresent");
    return heroes;
  }

  static #onRoll(this: PartyTable, event: MouseEvent, target: HTMLElement): Promise<void> {
    const { actor, skill: key = "", name = "", ruleset = "" } = target.dataset;
    const options = { difficulty: this.#difficulties.get(ruleset), hideDifficulty: this.#hideDifficulty };
    return onClick(event, `${this.id}.${actor}.${key}`, async () => {
      const heroes = actor && this.#purpose !== "group" ? [requireCharacter(actor)] : this.#present(ruleset);
      const able = heroes.filter((hero) => canTry(hero, { key, name }));
      const optionsFor = (hero: Character) => ({ ...options, skill: skillOrUntrained(hero, key, name).key });
      if (!able[0]) throw new Refusal("noDice");
      if (this.#purpose === "group") {
        const difficulty = options.difficulty ?? rulesOf(able[0]).usualDifficulty;
        return promptRequest(heroes, { ...optionsFor(able[0]), difficulty, group: "half" }, false);
      }
      if (this.#purpose === "ask") return requestTest(heroes, optionsFor(able[0]));
      const plans = able.map((hero) => planTest(hero, optionsFor(hero)));
      for (const planned of plans) await startTest(planned, "blind");
    });
  }

  static #onDeed(this: PartyTable, event: MouseEvent, { dataset: { deed } }: HTMLElement): Promise<void> {
    return onClick(event, `${this.id}.${deed}`, () => {
      const heroes = this.#present();
      if (deed === "rest") return sendDeed("rest", heroes);
      const { advances, wealth } = requireAward(this.#award.advances, this.#award.wealth);
      return sendDeed("award", heroes, { amount: advances, wealth });
    });
  }

  static #onOpenHero(_event: Event, target: HTMLElement): Promise<void> {
    return once("openHero", () => openSheet(requireCharacter(target.dataset.actor)));
  }
}
