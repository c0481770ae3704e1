import type { Character } from "../../documents/actor.ts";
import { orRefusal, t } from "../../platform/i18n.ts";
import { iconPath, templatePath } from "../../platform/system.ts";
import { buildHero } from "../../play/actions/build-hero.ts";
import { compendiumItems } from "../../play/builder/hero-offers.ts";
import { heroToBuild, requireUnfinished } from "../../play/builder/unfinished-hero.ts";
import { isLegalBuild } from "../../rules/new-hero.ts";
import { OUTFIT_LISTS } from "../../rules/outfit.ts";
import { RULESET_IDS, type RulesetId } from "../../rules/ruleset.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { once } from "../shared/busy.ts";
import { isTag } from "../shared/dom.ts";
import { openSheet } from "../shared/open-sheet.ts";
import { numberIn, optionsOf } from "../shared/options.ts";
import { ShatteredWindow } from "../shared/window.ts";
import { HeroDraft } from "./draft.ts";
import { skillStep, type Trial } from "./skill-step.ts";
import { PICK_STEPS, progressOf, type Step, STEPS } from "./steps.ts";

const PARTIALS = ["builder/skills", "builder/picks"];

/** The open builders, one for each hero. */
const builders = new Map<string, HeroBuilder>();
/** Closing a builder, which Escape does, keeps what was chosen in it until the page is left. */
const drafts = new Map<string, HeroDraft>();
const keyOf = (hero: Character | null): string => hero?.uuid ?? "";

const usualTrial = (ruleset: RulesetId): Trial => ({ difficulty: RULESETS[ruleset].usualDifficulty, living: false });

/** Makes a new hero, or finishes a blank one. Nothing is written until the last click. */
class HeroBuilder extends ShatteredWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["sw-builder"],
    window: { title: "SW.Builder.title", resizable: true },
    position: { width: 800, height: 760 },
    actions: {
      show: HeroBuilder.#onShow,
      step: HeroBuilder.#onStep,
      pick: HeroBuilder.#onPick,
      learn: HeroBuilder.#onLearn,
      randomise: HeroBuilder.#onRandomise,
      restart: HeroBuilder.#onRestart,
      finish: HeroBuilder.#onFinish,
    },
  };

  static override PARTS = {
    body: { template: templatePath("builder/builder"), templates: PARTIALS.map(templatePath) },
  };

  readonly #draft: HeroDraft;
  #step: Step = "skills";
  #trial: Trial;
  #hasSeenGear = false;
  /** From the last click on, unless the write fails. */
  #finishing = false;

  constructor(draft: HeroDraft) {
    super({});
    this.#draft = draft;
    this.#trial = usualTrial(draft.ruleset);
  }

  protected override onInput(field: HTMLInputElement | HTMLSelectElement): void {
    const { name, value } = field;
    const ruleset = RULESET_IDS.find((id) => name === "ruleset" && id === value);
    if (ruleset) [this.#draft.ruleset, this.#trial] = [ruleset, usualTrial(ruleset)];
    else if (name === "name") this.#draft.name = value;
    else if (name === "player") this.#draft.player = value;
    else if (name === "difficulty") this.#trial.difficulty = numberIn(field);
    else if (name === "living") this.#trial.living = field.matches(":checked");
  }

  protected override onClosed(): void {
    builders.delete(keyOf(this.#draft.hero));
  }

  /** Someone else may finish the hero, or delete them, while this window is open. */
  #obstacle(): string {
    const { hero } = this.#draft;
    const check = () => {
      if (hero && !this.#finishing) requireUnfinished(hero);
      return { refusal: "" };
    };
    return orRefusal(check).refusal;
  }

  #players() {
    const players = game.users.filter((user) => !user.isGM);
    if (!game.user.isGM || players.length === 0) return null;
    const options = players.map(({ id, name }) => ({ value: id, label: name, selected: id === this.#draft.player }));
    return [{ value: "", label: t("SW.Builder.noPlayer") }, ...options];
  }

  protected override async context(): Promise<object> {
    const obstacle = this.#obstacle();
    if (obstacle) return { obstacle };
    const { hero, maySwitch, name } = this.#draft;
    const state = this.#draft.state();
    const { rules, build, offers } = state;
    const step = this.#step;
    const steps = STEPS.map((id) => ({
      id,
      label: t(`SW.Builder.step.${id}`),
      current: id === step,
      ...progressOf(state, id),
    }));
    const next = steps.find(({ id, done, current }) => !current && (!done || (id === "gear" && !this.#hasSeenGear)));
    return {
      name,
      img: hero?.img ?? offers.living.get(build.livings[0] ?? "")?.img ?? iconPath("cowled"),
      rulesets: maySwitch && optionsOf(RULESET_IDS, "SW.Ruleset", rules.id),
      ruleset: t(`SW.Ruleset.${rules.id}`),
      players: this.#players(),
      step,
      steps,
      next: next && { id: next.id, label: t("SW.Builder.next", { step: next.label }) },
      ready: isLegalBuild(rules, build),
      finishing: this.#finishing,
      skills: step === "skills" && (await skillStep(state, this.#trial)),
      picks: step !== "skills" && (await PICK_STEPS[step](state)),
    };
  }

  static async #onShow(this: HeroBuilder, _event: Event, target: HTMLElement): Promise<void> {
    this.#step = STEPS.find((step) => step === target.dataset.show) ?? this.#step;
    this.#hasSeenGear ||= this.#step === "gear";
    await this.render();
    this.element.querySelector<HTMLElement>(".sw-steps [aria-pressed=true]")?.focus();
  }

  static #onStep(this: HeroBuilder, _event: Event, { dataset }: HTMLElement): void {
    this.#draft.step(dataset.skill ?? "", dataset.by === "up" ? 1 : -1);
    void this.render();
  }

  static #onPick(this: HeroBuilder, _event: Event, { dataset }: HTMLElement): void {
    const list = OUTFIT_LISTS.find((one) => one === dataset.list);
    if (list) this.#draft.togglePicked(list, dataset.pick ?? "");
    else this.#draft.toggle(dataset.list === "livings" ? "livings" : "abilities", dataset.pick ?? "");
    void this.render();
  }

  static #onLearn(this: HeroBuilder): Promise<void> {
    const field = this.element.querySelector<HTMLInputElement>(".sw-adder input");
    return once(`${this.id}.learn`, async () => {
      const key = this.#draft.learn(field?.value ?? "");
      if (field) field.value = "";
      await this.render();
      this.element.querySelector<HTMLElement>(`[data-skill="${CSS.escape(key)}"][data-by=up]`)?.focus();
    });
  }

  static #onRandomise(this: HeroBuilder): void {
    this.#draft.randomise();
    void this.render();
  }

  static #onRestart(this: HeroBuilder): void {
    this.#draft.clear();
    this.#step = "skills";
    void this.render();
  }

  /** A refusal leaves the window open, with all that was chosen. */
  static #onFinish(this: HeroBuilder): Promise<void> {
    const { hero } = this.#draft;
    return once(`${this.id}.finish`, async () => {
      if (this.#finishing) return;
      if (this.#draft.name.trim() === "") this.element.querySelector<HTMLElement>("[name=name]")?.focus();
      this.#finishing = true;
      const built = await buildHero(hero, this.#draft.finished(), this.#draft.player).catch((error: unknown) => {
        this.#finishing = false;
        void this.render();
        throw error;
      });
      drafts.delete(keyOf(hero));
      await this.close();
      await openSheet(built);
    });
  }

  protected override async _onFirstRender(...args: Parameters<ShatteredWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.element.addEventListener("keydown", (event) => {
      const isAdding = isTag(event.target, "input") && event.target.closest(".sw-adder") !== null;
      if (event.key !== "Enter" || !isAdding || event.isComposing) return;
      // The focus is about to move to a button, which this key would then press.
      event.preventDefault();
      void HeroBuilder.#onLearn.call(this);
    });
  }
}

export async function openBuilder(given?: unknown): Promise<void> {
  const hero = heroToBuild(given);
  const stock = await compendiumItems();
  const draft = drafts.get(keyOf(hero)) ?? new HeroDraft(hero, stock);
  drafts.set(keyOf(hero), draft);
  const builder = builders.get(keyOf(hero)) ?? new HeroBuilder(draft);
  builders.set(keyOf(hero), builder);
  await builder.render({ force: true });
}
