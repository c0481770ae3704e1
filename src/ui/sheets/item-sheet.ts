import type { DeepPartial } from "fvtt-types/utils";
import { attempt } from "../../platform/notify.ts";
import { templatePath } from "../../platform/system.ts";
import { spelling } from "../../rules/skill-key.ts";
import { isTag } from "../shared/dom.ts";
import { keepKeys } from "../shared/keep-keys.ts";
import { morphParts } from "../shared/morph.ts";
import { loadPartials } from "../shared/templates.ts";
import { accepts, ChangedFields, pickImage, takePicked } from "./form.ts";
import { OutsideFacts } from "./outside.ts";
import { proseOf, saveProse } from "./prose.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;
type Options = DeepPartial<foundry.applications.sheets.ItemSheetV2.RenderOptions>;

/** What a sheet shows and does is fetched when the first is opened. */
const loadView = () => import("./item-view.ts");

export class ShatteredItemSheet extends HandlebarsApplicationMixin(ItemSheetV2) {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    classes: ["sw", "sw-item"],
    position: { width: 460 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: { pickImage, toggleEditing: ShatteredItemSheet.#toggleEditing },
  };

  static override PARTS = { sheet: { template: templatePath("item/sheet") } };

  readonly #changed = new ChangedFields();
  #editing = this.document.hasPlaceholderName;
  readonly #outside = new OutsideFacts(async () => (await loadView()).itemView(this.document, true));

  protected override async _prepareContext(options: Options & { isFirstRender: boolean }): Promise<Context> {
    const [{ itemView }] = await Promise.all([loadView(), loadPartials(), this.#outside.noteShown()]);
    const item = this.document;
    const editing = this.#editing && this.isEditable;
    return Object.assign(await super._prepareContext(options), {
      name: item.name,
      img: item.img,
      editing,
      prose: await proseOf(item, editing, options.isFirstRender ? undefined : this.element),
      ...itemView(item, editing),
    });
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: Options): void {
    super._replaceHTML(morphParts(result, content), content, options);
  }

  protected override async _onFirstRender(context: DeepPartial<Context>, options: Options): Promise<void> {
    await super._onFirstRender(context, options);
    this.#outside.watch(() => this.render());
    keepKeys(this.element);
  }

  protected override async _preClose(options: Options): Promise<void> {
    await attempt(() => saveProse(this));
    await super._preClose(options);
  }

  protected override _onClose(options: Options): void {
    super._onClose(options);
    this.#outside.stop();
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (event.button === 0) void attempt(async () => (await loadView()).runItemAction(this, target));
  }

  protected override _onChangeForm(
    config: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    const field = event.target;
    if (isTag(field, "select") && field.dataset.pick) {
      const picked = takePicked(field);
      void attempt(async () => (await loadView()).runItemAction(this, field, picked));
    } else if (accepts(event, this.document) && this.#changed.note(event)) super._onChangeForm(config, event);
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    formData: foundry.applications.ux.FormDataExtended,
  ): object {
    const changes = this.#changed.take(super._processFormData(event, form, formData), form, this.document);
    const key = foundry.utils.getProperty(changes, "system.key");
    if (typeof key === "string") foundry.utils.setProperty(changes, "system.key", spelling(key));
    return changes;
  }

  static async #toggleEditing(this: ShatteredItemSheet): Promise<void> {
    await attempt(async () => {
      await saveProse(this);
      this.#editing = !this.#editing;
    });
    await this.render();
  }
}
