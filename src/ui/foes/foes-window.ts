import { t, tCount } from "../../platform/i18n.ts";
import { inform } from "../../platform/notify.ts";
import { templatePath } from "../../platform/system.ts";
import { addToFight } from "../../play/actions/add-foes.ts";
import { worldFoe } from "../../play/actions/import-foe.ts";
import { foeSummary, loadStock, makeFoes, readFoes, slipText, type Stock } from "../../play/builder/typed-foes.ts";
import { knownFoes, partyRuleset } from "../../play/world/known-foes.ts";
import { FOE_COUNT } from "../../rules/foes/link.ts";
import { requireWithin } from "../../rules/numbers.ts";
import { RULESET_IDS } from "../../rules/ruleset.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { onClick } from "../shared/busy.ts";
import { isTag } from "../shared/dom.ts";
import { numberIn, optionsOf } from "../shared/options.ts";
import { ShatteredWindow } from "../shared/window.ts";

const USUAL_BAND = 6;

/** Where the GM types or pastes new foes, or picks one that exists, and adds them to a fight. */
export class FoesWindow extends ShatteredWindow {
  static override DEFAULT_OPTIONS = {
    id: "sw-foes",
    classes: ["sw-foes"],
    window: { title: "SW.Foes.title", resizable: true },
    position: { width: 520 },
    actions: { make: FoesWindow.#onMake, addKnown: FoesWindow.#onAddKnown },
  };

  static override PARTS = { body: { template: templatePath("foes/window") } };

  static #instance: FoesWindow | undefined;

  #text = "";
  #ruleset = partyRuleset();
  #stock: Stock = [];
  /** How many of each typed foe to add, by its name. */
  readonly #counts = new Map<string, number | null>();
  readonly #known: { name: string; count: number | null } = { name: "", count: USUAL_BAND };
  #combat: Combat.Implementation | undefined;

  static async open(combat: Combat.Implementation | undefined): Promise<void> {
    const window = (FoesWindow.#instance ??= new FoesWindow());
    window.#stock = await loadStock();
    window.#combat = combat;
    if (!window.#text) window.#ruleset = partyRuleset();
    await window.render({ force: true });
  }

  protected override onInput(field: HTMLInputElement | HTMLSelectElement): void {
    const { name, value, dataset } = field;
    if (name === "ruleset") this.#ruleset = RULESET_IDS.find((id) => id === value) ?? this.#ruleset;
    else if (name === "known") this.#known.name = value;
    else if (name === "knownCount") this.#known.count = numberIn(field);
    else if (dataset.foe !== undefined) this.#counts.set(dataset.foe, numberIn(field));
  }

  protected override async _onFirstRender(...args: Parameters<ShatteredWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.element.addEventListener("input", ({ target }) => {
      if (!isTag(target, "textarea")) return;
      this.#text = target.value;
      void this.render();
    });
  }

  #countOf(name: string): number | null {
    const count = this.#counts.get(name);
    return count === undefined ? 1 : count;
  }

  protected override context(): object {
    const rules = RULESETS[this.#ruleset];
    const lines = readFoes(this.#text, rules, this.#stock).map(({ line, foe, slips }) => ({
      line,
      name: foe.name,
      summary: foeSummary(foe, rules, this.#stock).join(" · "),
      slips: slips.map(slipText),
      count: this.#countOf(foe.name) ?? "",
      countLabel: t("SW.Foes.countOf", { name: foe.name }),
    }));
    const { name, count } = this.#known;
    return {
      ...FOE_COUNT,
      text: this.#text,
      example: t(`SW.Foes.example.${rules.id}`),
      rulesets: optionsOf(RULESET_IDS, "SW.Ruleset", this.#ruleset),
      lines,
      canMake: lines.length > 0 && lines.every(({ slips }) => slips.length === 0),
      known: {
        name,
        count: count ?? "",
        names: [...new Set(knownFoes().map((foe) => foe.name))].sort((a, b) => a.localeCompare(b)),
        label: tCount("SW.Foes.add", count || 1),
      },
    };
  }

  async #add(foes: Parameters<typeof addToFight>[0]): Promise<void> {
    const given = game.combats.get(this.#combat?.id ?? "");
    const combat = await addToFight(foes, given);
    await (await import("../board/board.ts")).openBoard(combat);
  }

  static #onMake(this: FoesWindow, event: PointerEvent, button: HTMLElement): Promise<void> {
    return onClick(event, this.id, async () => {
      const rules = RULESETS[this.#ruleset];
      const adds = button.dataset.add !== undefined;
      const counts = readFoes(this.#text, rules, this.#stock).map(({ foe }) =>
        adds ? requireWithin(this.#countOf(foe.name), FOE_COUNT, "badAmount") : 0,
      );
      const made = await makeFoes(this.#text, rules);
      this.#text = "";
      this.#counts.clear();
      await this.close();
      if (adds) await this.#add(made.map((actor, index) => ({ actor, count: counts[index] ?? 1 })));
      else inform(tCount("SW.Foes.made", made.length));
    });
  }

  static #onAddKnown(this: FoesWindow, event: PointerEvent): Promise<void> {
    return onClick(event, this.id, async () => {
      const count = requireWithin(this.#known.count, FOE_COUNT, "badAmount");
      const actor = await worldFoe(this.#known.name.trim());
      await this.close();
      await this.#add([{ actor, count }]);
    });
  }
}
