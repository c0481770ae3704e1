// Source: types client/applications/api/document-sheet and client/applications/apps/document-sheet-config.
import { checkOptions } from "../../common/generation.ts";
import { asData, asText, expandObject, getProperty, readProperty, type Data } from "../../common/objects.ts";
import { CONFIG, sheetRegistry } from "../core/config.ts";
import { h, isTag } from "../core/dom.ts";
import { game } from "../core/game.ts";
import { i18n } from "../core/i18n.ts";
import { notifications } from "../core/notifications.ts";
import { BaseDocument } from "../documents/base.ts";
import { ApplicationV2 } from "./application.ts";
import { DialogV2 } from "./dialog.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { ApplicationOptions, HeaderControl, RenderOptions } from "./options.ts";

async function onSubmit(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  formData: FormDataExtended,
  options: Data = {},
) {
  if (!this.isEditable) return;
  const { updateData, ...operation } = options;
  await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData, updateData), operation);
}

/** There is no file picker, so the address is typed. */
async function onEditImage(this: DocumentSheetV2, _event: Event, target: HTMLElement) {
  const path = target.dataset.edit;
  if (!isTag(target, "img") || !path) throw new Error("The editImage action needs an <img> with data-edit.");
  const input = h("input", { type: "text", name: "path", value: asText(getProperty(this.document._source, path)) });
  const answer = await DialogV2.input({
    window: { title: "Choose an image" },
    content: h("div", {}, h("label", {}, "Image address", input)),
  });
  if (!answer) return;
  target.setAttribute("src", asText(asData(answer).path));
  if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: 1,
    editPermission: 3,
    actions: { editImage: onEditImage },
    form: { handler: onSubmit, submitOnChange: false, closeOnSubmit: false },
  };

  override _initializeApplicationOptions(given: Data): ApplicationOptions {
    const options = super._initializeApplicationOptions(given);
    if (!(options.document instanceof BaseDocument)) throw new Error("A sheet is constructed with { document }.");
    options.uniqueId = `${this.constructor.name}-${options.document.uuid.replaceAll(".", "-")}`;
    return options;
  }

  get document(): BaseDocument {
    const { document } = this.options;
    if (!(document instanceof BaseDocument)) throw new Error("The sheet has lost its document.");
    return document;
  }

  override get title(): string {
    const { documentName, type = "base", _source } = this.document;
    const label = CONFIG[documentName].typeLabels[type];
    return `${label ? i18n.localize(label) : documentName}: ${asText(_source.name)}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, Number(this.options.viewPermission));
  }

  get isEditable(): boolean {
    return !this.document.pack && this.document.testUserPermission(game.user, Number(this.options.editPermission));
  }

  override _canRender(): boolean {
    if (!this.isVisible) notifications.warn(`You do not have permission to view this ${this.document.documentName}.`);
    return this.isVisible;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (readProperty(options.renderData, "name")) options.window = { title: this.title, ...options.window };
  }

  override _getHeaderControls(): HeaderControl[] {
    return super
      ._getHeaderControls()
      .filter(({ ownership }) => !ownership || this.document.testUserPermission(game.user, ownership));
  }

  /** There is no `actor` or `system`, and `fields` is the document's schema. */
  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    const context = await super._prepareContext(options);
    return {
      ...context,
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      user: game.user,
      rootId,
    };
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  /** Unconfirmed, stricter reading: every form control is disabled, buttons included. */
  _toggleDisabled(disabled: boolean): void {
    for (const control of this.window.content?.querySelectorAll("input, select, textarea, button, prose-mirror") ??
      []) {
      control.toggleAttribute("disabled", disabled);
    }
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    delete this.document.apps[this.id];
  }

  _processFormData(_event: Event, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return expandObject(formData.object);
  }

  /** One invalid input blocks the whole submission. */
  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, updateData?: unknown): Data {
    const changes = expandObject({ ...this._processFormData(event, form, formData), ...asData(updateData) });
    this.document.validate({ changes });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data, operation: Data = {}): Promise<void> {
    await this.document.update(changes, operation);
  }
}

interface SheetOptions {
  types?: string[];
  makeDefault?: boolean;
}

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: typeof BaseDocument,
    _scope: string,
    cls: typeof DocumentSheetV2,
    options: SheetOptions = {},
  ): void {
    checkOptions("registerSheet", options, ["types", "makeDefault", "label", "themes", "canBeDefault", "canConfigure"]);
    const entry = { cls, types: options.types, makeDefault: options.makeDefault ?? false };
    sheetRegistry.set(documentName, [...(sheetRegistry.get(documentName) ?? []), entry]);
  },
};
