import { MECHANIC_IDS, type MechanicId, mechanics } from "../../odds/mechanics.ts";
import { t } from "../../platform/i18n.ts";
import { inform } from "../../platform/notify.ts";
import { ruleOptions, seesOdds, worldRuleset } from "../../platform/settings.ts";
import { templatePath } from "../../platform/system.ts";
import { rollMechanic } from "../../play/actions/lab-roll.ts";
import { isWithin } from "../../rules/numbers.ts";
import { RULESET_IDS } from "../../rules/ruleset.ts";
import { skillKey } from "../../rules/skill-key.ts";
import { once, onClick } from "../shared/busy.ts";
import { numberIn, optionsOf } from "../shared/options.ts";
import { ShatteredWindow } from "../shared/window.ts";
import { CHARTS } from "./charts.ts";
import { csvOf, type Figures, labelled } from "./csv.ts";
import {
  actorAnswers,
  answerFigures,
  askableActors,
  type FinderAnswer,
  mechanicAnswer,
  shownAnswer,
} from "./finder.ts";
import { NUMBERS, type Panel, questionOf, usualNumbers } from "./panel.ts";
import { panelView } from "./panel-view.ts";

const TABS = ["chances", "totals", "opposed", "finder"] as const;
const PARTIALS = ["panel", "heat-map", "curve", "figures", "finder", "answers"].map((name) => `lab/${name}`);

const mechanicOf = (id: MechanicId) => mechanics(ruleOptions())[id];

/** Exact odds of the two games and of other mechanics, side by side. */
class OddsLab extends ShatteredWindow {
  static override DEFAULT_OPTIONS = {
    id: "sw-lab",
    classes: ["sw-lab"],
    window: { title: "SW.Lab.title", resizable: true },
    position: { width: 900, height: 760 },
    actions: {
      show: OddsLab.#onShow,
      toggleTable: OddsLab.#onToggleTable,
      addPanel: OddsLab.#onAddPanel,
      removePanel: OddsLab.#onRemovePanel,
      pickCell: OddsLab.#onPickCell,
      roll: OddsLab.#onRoll,
      rollAnswer: OddsLab.#onRollAnswer,
      copy: OddsLab.#onCopy,
      save: OddsLab.#onSave,
    },
  };

  static override PARTS = { body: { template: templatePath("lab/lab"), templates: PARTIALS.map(templatePath) } };

  #tab: (typeof TABS)[number] = "chances";
  #asTable = false;
  #panelsMade = 0;
  #panels = [...new Set([worldRuleset(), ...RULESET_IDS])].map((id) => this.#newPanel(id));
  readonly #finder = { percent: 60, actor: "", living: false };

  #newPanel(id: MechanicId): Panel {
    return { key: ++this.#panelsMade, ...usualNumbers(mechanicOf(id)) };
  }

  #panelAt(element: HTMLElement): Panel | undefined {
    const key = element.closest<HTMLElement>("[data-panel]")?.dataset.panel;
    return this.#panels.find((panel) => String(panel.key) === key);
  }

  get #chart() {
    return this.#tab === "finder" ? null : CHARTS[this.#tab];
  }

  protected override onInput(field: HTMLInputElement | HTMLSelectElement): void {
    const panel = this.#panelAt(field);
    const number = NUMBERS.find((name) => name === field.name);
    const id = MECHANIC_IDS.find((one) => one === field.value);
    if (panel && number) panel[number] = numberIn(field);
    else if (panel && id) Object.assign(panel, usualNumbers(mechanicOf(id)));
    else if (field.name === "percent") this.#finder.percent = Number(field.value);
    else if (field.name === "actor") this.#finder.actor = field.value;
    else if (field.name === "living") this.#finder.living = field.matches(":checked");
  }

  #answers() {
    const { percent, actor: uuid, living } = this.#finder;
    const actors = askableActors();
    const actor = actors.find((one) => one.uuid === uuid) ?? actors[0];
    const ofActor: FinderAnswer[] = actor ? actorAnswers(actor, living, percent / 100) : [];
    const ofMechanics = this.#panels
      .filter(({ id, skill }) => isWithin(skill, mechanicOf(id).skills))
      .map((panel) => mechanicAnswer(questionOf(mechanicOf(panel.id), panel, ["skill"]), percent / 100));
    return { actors, actor, ofActor, ofMechanics };
  }

  #finderView(): object {
    const { actors, actor, ofActor, ofMechanics } = this.#answers();
    return {
      ...this.#finder,
      question: t("SW.Lab.question", { percent: this.#finder.percent }),
      actors: actors.map((one) => ({ value: one.uuid, label: one.name, selected: one === actor })),
      hasLiving: actor !== undefined && actor.owned("living").length > 0,
      ofActor: { caption: actor?.name, answers: ofActor.map(shownAnswer) },
      ofMechanics: {
        caption: t("SW.Lab.onShow"),
        answers: ofMechanics.map((one, at) => shownAnswer(one, ofActor.length + at)),
      },
      nobody: t(!seesOdds() ? "SW.Lab.oddsHidden" : actor ? "SW.Lab.noSkills" : "SW.Lab.noActors"),
    };
  }

  protected override context(): object {
    const chart = this.#chart;
    const look = { asTable: this.#asTable, wide: this.#panels.length === 1 };
    return {
      ...look,
      tabs: optionsOf(TABS, "SW.Lab.tab", this.#tab),
      hint: t(`SW.Lab.hint.${this.#tab}`),
      isFull: this.#panels.length >= MECHANIC_IDS.length,
      panels: chart && this.#panels.map((panel) => panelView(mechanicOf(panel.id), panel, chart, look)),
      finder: !chart && this.#finderView(),
    };
  }

  static #onShow(this: OddsLab, _event: Event, target: HTMLElement): void {
    this.#tab = TABS.find((tab) => tab === target.dataset.show) ?? this.#tab;
    void this.render();
  }

  static #onToggleTable(this: OddsLab): void {
    this.#asTable = !this.#asTable;
    void this.render();
  }

  static async #onAddPanel(this: OddsLab): Promise<void> {
    const id = MECHANIC_IDS.find((one) => !this.#panels.some((panel) => panel.id === one));
    if (!id || this.#panels.length >= MECHANIC_IDS.length) return;
    this.#panels.push(this.#newPanel(id));
    await this.render();
    this.element.querySelector<HTMLElement>("[data-panel]:last-child select")?.focus();
  }

  static async #onRemovePanel(this: OddsLab, _event: Event, target: HTMLElement): Promise<void> {
    const gone = this.#panelAt(target);
    if (this.#panels.length > 1) this.#panels = this.#panels.filter((panel) => panel !== gone);
    await this.render();
    this.element.querySelector<HTMLElement>("[data-action=addPanel]")?.focus();
  }

  static #onPickCell(this: OddsLab, _event: Event, target: HTMLElement): void {
    const [panel, chart] = [this.#panelAt(target), this.#chart];
    if (!panel || !chart) return;
    panel.skill = Number(target.dataset.row);
    panel[chart.versus] = Number(target.dataset.column);
    void this.render();
  }

  static #onRoll(this: OddsLab, event: PointerEvent, target: HTMLElement): Promise<void> {
    const panel = this.#panelAt(target);
    return onClick(event, `${this.id}.roll`, async () => {
      if (!panel) return;
      const { mechanic, skill, difficulty } = questionOf(mechanicOf(panel.id), panel, ["skill", "difficulty"]);
      await rollMechanic(mechanic, skill, difficulty);
    });
  }

  static #onRollAnswer(this: OddsLab, event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    return onClick(event, `${this.id}.roll`, async () => {
      const { ofActor, ofMechanics } = this.#answers();
      await [...ofActor, ...ofMechanics][Number(dataset.index)]?.roll?.();
    });
  }

  /** The table that a button belongs to, and the words for its file's name. */
  #tableAt(target: HTMLElement): { figures: Figures; about: string } {
    const [panel, chart] = [this.#panelAt(target), this.#chart];
    if (!panel || !chart) {
      const { actor, ofActor, ofMechanics } = this.#answers();
      return { figures: answerFigures([...ofActor, ...ofMechanics]), about: actor?.name ?? "" };
    }
    const question = questionOf(mechanicOf(panel.id), panel, ["skill", chart.versus]);
    const about = t(`SW.Mechanic.${panel.id}.name`);
    // The other tables have a row for each skill.
    const labels = {
      [t("SW.Lab.mechanic")]: about,
      ...(this.#tab === "totals" && { [t("SW.Lab.skill")]: question.skill }),
    };
    return { figures: labelled(chart.figures(question), labels), about };
  }

  static #onCopy(this: OddsLab, _event: Event, target: HTMLElement): Promise<void> {
    return once(`${this.id}.copy`, async () => {
      await game.clipboard.copyPlainText(csvOf(this.#tableAt(target).figures));
      inform(t("SW.Lab.copied"));
    });
  }

  static #onSave(this: OddsLab, _event: Event, target: HTMLElement): Promise<void> {
    return once(`${this.id}.save`, () => {
      const { figures, about } = this.#tableAt(target);
      const name = skillKey(`${t(`SW.Lab.tab.${this.#tab}`)} ${about}`);
      // Without a byte order mark, Excel misreads any letter outside ASCII.
      foundry.utils.saveDataToFile(`\ufeff${csvOf(figures)}`, "text/csv", `${name}.csv`);
    });
  }
}

let lab: OddsLab | undefined;

export async function openLab(): Promise<void> {
  await (lab ??= new OddsLab()).render({ force: true });
}
