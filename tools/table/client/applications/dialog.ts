// Source: types client/applications/api/dialog.
import { asData, asText, callMethod, dataIn, type Data } from "../../common/objects.ts";
import { cleanHTML, h } from "../core/dom.ts";
import { i18n } from "../core/i18n.ts";
import { ApplicationV2 } from "./application.ts";
import { FormDataExtended } from "./form-data.ts";
import { mergeOptions, type ApplicationOptions, type RenderOptions } from "./options.ts";

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
  };

  /** A string is sanitised. An element is not, but only its markup is kept, so its listeners are lost. */
  override _initializeApplicationOptions(given: Data): ApplicationOptions {
    const options = super._initializeApplicationOptions(given);
    const { content } = options;
    if (!dataIn(options.buttons).length) throw new Error("A dialog needs at least one button.");
    if (content instanceof HTMLElement && (content.localName !== "div" || content.attributes.length)) {
      throw new Error("A dialog's content element must be a div with no attributes.");
    }
    options.content = content instanceof HTMLElement ? content.innerHTML : cleanHTML(asText(content));
    return options;
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const configs = dataIn(this.options.buttons);
    const chosen = configs.find((config) => config.default) ?? configs[0];
    const buttons = configs.map((config) => {
      const attributes = {
        type: asText(config.type, "submit"),
        "data-action": asText(config.action),
        class: asText(config.class) || null,
      };
      return h(
        "button",
        { ...attributes, autofocus: config === chosen, disabled: config.disabled === true },
        i18n.localize(asText(config.label)),
      );
    });
    const content = Object.assign(h("div", { class: "dialog-content standard-form" }), {
      innerHTML: asText(this.options.content),
    });
    const form = h(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off" },
      content,
      h("footer", { class: "form-footer" }, ...buttons),
    );
    form.addEventListener("submit", (event) => event.preventDefault());
    for (const button of buttons) {
      button.addEventListener("click", (event) => void (form.reportValidity() && this._onSubmit(button, event)));
    }
    return form;
  }

  override _replaceHTML(result: unknown, content: HTMLElement): void {
    if (result instanceof Node) content.replaceChildren(result);
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    callMethod(this.element, this.options.modal ? "showModal" : "show");
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }

  /** Unconfirmed, stricter reading: a callback that returns nothing yields the action's name. */
  async _onSubmit(target: HTMLButtonElement, event: Event): Promise<this> {
    event.preventDefault();
    const config = dataIn(this.options.buttons).find(({ action }) => action === target.dataset.action);
    const result = (await callMethod(config, "callback", event, target, this)) ?? config?.action;
    await callMethod(this.options, "submit", result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static wait({ rejectClose, ...config }: Data = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, dialog: DialogV2) => {
        await callMethod(config, "submit", result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.addEventListener("render", (event) => callMethod(config, "render", event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = callMethod(config, "close", event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed without pressing a button."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, ...config }: Data = {}): Promise<unknown> {
    const buttons = [
      { action: "yes", label: "Yes", callback: () => true, ...asData(yes) },
      { action: "no", label: "No", default: true, callback: () => false, ...asData(no) },
    ];
    return this.wait(withButtons(buttons, config));
  }

  static prompt({ ok, ...config }: Data = {}): Promise<unknown> {
    return this.wait(withButtons([{ action: "ok", label: "Confirm", default: true, ...asData(ok) }], config));
  }

  static input({ ok, ...config }: Data = {}): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement) => form && new FormDataExtended(form).object;
    return this.prompt({ ...config, ok: { callback, ...asData(ok) } });
  }
}

function withButtons(buttons: Data[], config: Data): Data {
  const options = { buttons, position: { width: 400 } };
  mergeOptions(options, config);
  return options;
}
