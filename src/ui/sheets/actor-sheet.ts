import type { DeepPartial } from "fvtt-types/utils";
import { isCharacter } from "../../documents/actor.ts";
import { attempt } from "../../platform/notify.ts";
import { templatePath } from "../../platform/system.ts";
import { isTag } from "../shared/dom.ts";
import { keepKeys } from "../shared/keep-keys.ts";
import { morphParts } from "../shared/morph.ts";
import { openSheet } from "../shared/open-sheet.ts";
import { loadPartials } from "../shared/templates.ts";
import { accepts, ChangedFields, enableViewing, itemIdAt, pickImage, takePicked } from "./form.ts";
import { onFieldKey, onGripKey } from "./keys.ts";
import { OutsideFacts } from "./outside.ts";
import { proseOf, saveProse } from "./prose.ts";
import { withReserves } from "./reserves.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;
type Options = DeepPartial<foundry.applications.sheets.ActorSheetV2.RenderOptions>;

/** What a sheet shows and does is fetched when the first is opened. */
const loadView = () => import("./actor-view.ts");

/** Whether an actor has only what it was created with. */
const isUntouched = ({ items }: Actor.Implementation): boolean =>
  items.contents.every((item) => item.is("skill") && item.system._source.level <= 1);

/** The sheet of a hero or a god. */
export class CharacterSheet extends HandlebarsApplicationMixin(ActorSheetV2) {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    classes: ["sw", "sw-actor"],
    position: { width: 700, height: 720 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      pickImage,
      showPage: CharacterSheet.#showPage,
      toggleEditing: CharacterSheet.#toggleEditing,
      openItem: CharacterSheet.#openItem,
    },
  };

  static override PARTS = {
    sheet: { template: templatePath("actor/sheet") },
  };

  /** Whether everything is on one page. */
  protected readonly compact: boolean = false;

  readonly #changed = new ChangedFields();
  #page = "play";
  /** A new creature or god has yet to be written up. A new hero is offered the builder instead. */
  #editing = String(this.document.type) !== "hero" && isUntouched(this.document);
  readonly #outside = new OutsideFacts(async () => (await loadView()).outsideOf(this.document));

  protected override async _prepareContext(options: Options & { isFirstRender: boolean }): Promise<Context> {
    const [{ actorView }] = await Promise.all([loadView(), loadPartials(), this.#outside.noteShown()]);
    const actor = this.document;
    const editing = this.#editing && this.isEditable;
    const limited = !actor.testUserPermission(game.user, "OBSERVER");
    return Object.assign(await super._prepareContext(options), {
      name: actor.name,
      img: actor.img,
      limited,
      editing,
      compact: this.compact,
      canPlay: this.isEditable && !actor.pack,
      prose:
        (limited || this.compact || this.#page === "story") &&
        (await proseOf(actor, editing, options.isFirstRender ? undefined : this.element)),
      ...(!limited &&
        isCharacter(actor) &&
        actorView(actor, { page: this.#page, compact: this.compact, editing, editable: this.isEditable })),
    });
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: Options): void {
    super._replaceHTML(morphParts(result, content), content, options);
  }

  protected override async _onFirstRender(context: DeepPartial<Context>, options: Options): Promise<void> {
    await super._onFirstRender(context, options);
    this.#outside.watch(() => this.render());
    this.element.addEventListener("keydown", onFieldKey);
    this.element.addEventListener("keydown", (event) =>
      onGripKey(event, (id, by) => attempt(async () => (await loadView()).moveRow(this.document, id, by))),
    );
    keepKeys(this.element);
  }

  protected override async _onRender(context: DeepPartial<Context>, options: Options): Promise<void> {
    await super._onRender(context, options);
    enableViewing(this.element);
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
    if (event.button === 0) void attempt(async () => (await loadView()).runSheetAction(this, event, target));
  }

  protected override _onChangeForm(
    config: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    const field = event.target;
    if (isTag(field, "select") && field.dataset.pick) {
      const picked = takePicked(field);
      return void attempt(async () => (await loadView()).runSheetAction(this, event, field, picked));
    }
    if (!accepts(event, this.document)) return;
    if (this.#changed.note(event)) return super._onChangeForm(config, event);
    if (!isTag(field, "input") || !field.dataset.skill) return;
    const system = field.dataset.skill === "divine" ? { divine: field.checked } : { level: field.valueAsNumber };
    void attempt(() => this.document.items.get(itemIdAt(field))?.update({ system }));
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    formData: foundry.applications.ux.FormDataExtended,
  ): object {
    const actor = this.document;
    const changes = this.#changed.take(super._processFormData(event, form, formData), form, actor);
    return isCharacter(actor) ? withReserves(actor, changes) : changes;
  }

  /** Whoever may read a sheet may drag from it: a shop, say, or a hero in a compendium. */
  protected override _canDragStart(): boolean {
    return true;
  }

  async #take(dropped: Item.Implementation | Folder.Implementation): Promise<Item.Implementation[]> {
    const actor = this.document;
    if (!this.isEditable || !isCharacter(actor)) return [];
    return (await attempt(async () => (await import("./taking.ts")).takeItem(actor, dropped))) ?? [];
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (item.parent?.uuid === this.document.uuid) return super._onDropItem(event, item);
    return (await this.#take(item))[0] ?? null;
  }

  protected override async _onDropFolder(
    _event: DragEvent,
    folder: Folder.Implementation,
  ): Promise<Folder.Implementation | null> {
    if (folder.type !== "Item") return null;
    await this.#take(folder);
    return folder;
  }

  static async #showPage(this: CharacterSheet, _event: Event, target: HTMLElement): Promise<void> {
    await attempt(async () => {
      await saveProse(this);
      this.#page = target.dataset.page ?? "play";
    });
    await this.render();
  }

  static async #toggleEditing(this: CharacterSheet): Promise<void> {
    await attempt(async () => {
      await saveProse(this);
      this.#editing = !this.#editing;
    });
    await this.render();
  }

  static async #openItem(this: CharacterSheet, _event: Event, target: HTMLElement): Promise<void> {
    await openSheet(this.document.items.get(itemIdAt(target)));
  }
}

/** One small page, since a GM may have several open at once. */
export class CreatureSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    position: { width: 470, height: 620 },
  };

  protected override readonly compact = true;
}
