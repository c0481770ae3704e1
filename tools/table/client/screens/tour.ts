// `foundry.nue.Tour` and `game.tours`. Source: types client/nue/tour and tours-collection.
import { button, h } from "../core/dom.ts";
import { game } from "../core/game.ts";
import { i18n } from "../core/i18n.ts";

interface Step {
  id: string;
  title: string;
  content: string;
  selector?: string;
}

interface TourConfig {
  title: string;
  restricted?: boolean;
  steps: Step[];
}

const panel = h("aside", { class: "tour", role: "dialog" });

export class Tour {
  readonly config: TourConfig;
  #index = -1;

  constructor(config: TourConfig) {
    this.config = structuredClone(config);
  }

  get currentStep(): Step | null {
    return this.config.steps[this.#index] ?? null;
  }

  /** Unconfirmed, stricter reading: a finished tour must be reset before it starts again. */
  start(): Promise<void> {
    if (this.config.restricted && !game.user.isGM) throw new Error("This tour is for GMs.");
    return this.progress(Math.max(this.#index, 0));
  }

  reset(): Promise<void> {
    return this.progress(-1);
  }

  exit(): void {
    panel.remove();
    document.querySelector(".tour-target")?.classList.remove("tour-target");
  }

  async _preStep(): Promise<void> {}

  /** Unconfirmed, stricter reading: a step whose target is missing is an error. */
  async progress(index: number): Promise<void> {
    this.exit();
    this.#index = index;
    const step = this.currentStep;
    if (!step) return;
    await this._preStep();
    const target = step.selector ? document.querySelector(step.selector) : undefined;
    if (target === null) throw new Error(`The target "${step.selector}" of a tour was not found.`);
    target?.classList.add("tour-target");
    panel.ariaLabel = i18n.localize(this.config.title);
    panel.replaceChildren(
      h("strong", {}, i18n.localize(step.title)),
      h("p", {}, i18n.localize(step.content)),
      button(index + 1 < this.config.steps.length ? "Next" : "Finish", () => this.progress(index + 1)),
      button("Leave", () => this.exit()),
    );
    document.body.append(panel);
  }
}

class Tours extends Map<string, Tour> {
  register(namespace: string, id: string, tour: Tour): void {
    if (this.has(`${namespace}.${id}`)) throw new Error(`The tour ${namespace}.${id} is already registered.`);
    this.set(`${namespace}.${id}`, tour);
  }
}

export const tours = new Tours();
