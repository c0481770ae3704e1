import { templatePath } from "../../platform/system.ts";
import { ShatteredWindow } from "../shared/window.ts";

export interface Question {
  /** A language key. */
  readonly title: string;
  readonly heading: string;
  readonly img: string;
  readonly text: string;
  /** The first is the usual one. */
  readonly answers: readonly { readonly id: string; readonly label: string }[];
}

class ChoiceDialog extends ShatteredWindow {
  static override DEFAULT_OPTIONS = { position: { width: 360 }, actions: { answer: ChoiceDialog.#onAnswer } };

  static override PARTS = { body: { template: templatePath("dialogs/choice") } };

  readonly #question: Question;
  readonly #resolve: (answer: string | null) => void;

  constructor(question: Question, resolve: (answer: string | null) => void) {
    super({ window: { title: question.title } });
    this.#question = question;
    this.#resolve = resolve;
  }

  protected override context(): object {
    return this.#question;
  }

  protected override onClosed(): void {
    this.#resolve(null);
  }

  static async #onAnswer(this: ChoiceDialog, _event: Event, target: HTMLElement): Promise<void> {
    this.#resolve(target.dataset.answer ?? null);
    await this.close();
  }
}

/** Gives the id of the answer, or null if the dialog is closed without one. */
export const choose = (question: Question): Promise<string | null> =>
  new Promise((resolve, reject) => void new ChoiceDialog(question, resolve).render({ force: true }).catch(reject));
