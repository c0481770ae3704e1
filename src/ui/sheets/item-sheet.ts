import type { DeepPartial } from "fvtt-types/utils";
import { isCharacter } from "../../documents/actor.ts";
import { templatePath } from "../../platform/system.ts";
import { attempt } from "../../platform/notify.ts";
import { keepKeys } from "../shared/dom.ts";
import { morphParts } from "../shared/morph.ts";
import { loadPartials } from "../shared/templates.ts";
import { EFFECT_ACTIONS, effectsOf } from "./effects.ts";
import { ChangedFields, pickImage } from "./form.ts";
import { fieldsOf, subtitleOf, withSkillKeys } from "./item-fields.ts";
import { OutsideFacts } from "./outside.ts";
import { proseOf, saveProse } from "./prose.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;
type Options = DeepPartial<foundry.applications.sheets.ItemSheetV2.RenderOptions>;

export class ShatteredItemSheet extends HandlebarsApplicationMixin(ItemSheetV2) {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    classes: ["sw", "sw-item"],
    position: { width: 460 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: { ...EFFECT_ACTIONS, pickImage, toggleEditing: ShatteredItemSheet.#toggleEditing },
  };

  static override PARTS = { sheet: { template: templatePath("item/sheet") } };

  readonly #changed = new ChangedFields();
  #editing = this.document.hasPlaceholderName;
  /** The owner's skills and rule set, and the Hidden Hand, all show in the facts. */
  readonly #outside = new OutsideFacts(() => [fieldsOf(this.document), this.#effects()]);

  #effects() {
    const { actor } = this.document;
    return effectsOf(this.document, isCharacter(actor) ? actor : null);
  }

  protected override async _prepareContext(options: Options & { isFirstRender: boolean }): Promise<Context> {
    await loadPartials();
    this.#outside.noteShown();
    const item = this.document;
    const editing = this.#editing && this.isEditable;
    const limited = !item.testUserPermission(game.user, "OBSERVER");
    return Object.assign(await super._prepareContext(options), {
      name: item.name,
      img: item.img,
      subtitle: subtitleOf(item),
      editing,
      facts: limited ? [] : fieldsOf(item).filter(({ shown }) => editing || shown),
      prose: await proseOf(item, editing),
      effects: !limited && (editing || item.effects.size > 0) && this.#effects(),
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

  protected override _onChangeForm(
    config: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    if (this.#changed.note(event)) super._onChangeForm(config, event);
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    formData: foundry.applications.ux.FormDataExtended,
  ): object {
    const changes = this.#changed.take(super._processFormData(event, form, formData), this.document.img);
    return withSkillKeys(this.document, changes);
  }

  static async #toggleEditing(this: ShatteredItemSheet): Promise<void> {
    await saveProse(this);
    this.#editing = !this.#editing;
    await this.render();
  }
}
