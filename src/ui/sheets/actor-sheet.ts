import type { DeepPartial } from "fvtt-types/utils";
import { type Character, isCharacter } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { attempt } from "../../platform/notify.ts";
import { templatePath } from "../../platform/system.ts";
import { morphParts } from "../shared/morph.ts";
import { openSheet } from "../shared/open-sheet.ts";
import { loadPartials } from "../shared/templates.ts";
import { watchWorld } from "../shared/watch.ts";
import { ACTOR_ACTIONS, itemIdAt } from "./actor-actions.ts";
import { deedsOf, headerOf } from "./actor-context.ts";
import { EFFECT_ACTIONS, effectsOf } from "./effects.ts";
import { ChangedFields, enableViewing, pickImage } from "./form.ts";
import { itemRowsOf } from "./item-rows.ts";
import { proseOf } from "./prose.ts";
import { itemsIn, take } from "./taking.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;
type Options = DeepPartial<foundry.applications.sheets.ActorSheetV2.RenderOptions>;

const PAGES = ["play", "gear", "effects", "story"];

/** The sheet of a hero or a god. */
export class CharacterSheet extends HandlebarsApplicationMixin(ActorSheetV2) {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    classes: ["sw", "sw-actor"],
    position: { width: 700, height: 720 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      ...ACTOR_ACTIONS,
      ...EFFECT_ACTIONS,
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
  /** An actor with nothing to roll has yet to be written up. */
  #editing = this.document.owned("skill").length === 0;
  #stopWatching: (() => void) | undefined;

  #pagesOf(actor: Character, editing: boolean): object {
    const pages = PAGES.map((id) => ({ id, label: t(`SW.Page.${id}`), current: id === this.#page }));
    return {
      ...headerOf(actor),
      ...deedsOf(actor),
      ...itemRowsOf(actor),
      ruleset: actor.system.ruleset,
      effects: effectsOf(actor, actor),
      pages: this.compact ? [] : pages,
      shows: Object.fromEntries(pages.map(({ id, current }) => [id, this.compact || current])),
      // A compact sheet spends no room on empty lists until they can be filled.
      showsEmpty: editing || !this.compact,
    };
  }

  protected override async _prepareContext(options: Options & { isFirstRender: boolean }): Promise<Context> {
    await loadPartials();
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
      prose: await proseOf(actor, editing),
      ...(!limited && isCharacter(actor) && this.#pagesOf(actor, editing)),
    });
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: Options): void {
    super._replaceHTML(morphParts(result, content), content, options);
  }

  protected override async _onFirstRender(context: DeepPartial<Context>, options: Options): Promise<void> {
    await super._onFirstRender(context, options);
    this.#stopWatching = watchWorld(() => void this.render());
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
      event.target.closest(".sw-adder")?.querySelector("button")?.click();
    });
  }

  protected override async _onRender(context: DeepPartial<Context>, options: Options): Promise<void> {
    await super._onRender(context, options);
    enableViewing(this.element);
  }

  protected override _onClose(options: Options): void {
    super._onClose(options);
    this.#stopWatching?.();
  }

  protected override _onChangeForm(
    config: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    const field = event.target;
    if (this.#changed.note(event)) return super._onChangeForm(config, event);
    if (!(field instanceof HTMLInputElement) || !field.dataset.skill) return;
    const system = field.dataset.skill === "divine" ? { divine: field.checked } : { level: field.valueAsNumber };
    void attempt(() => this.document.items.get(itemIdAt(field))?.update({ system }));
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    formData: foundry.applications.ux.FormDataExtended,
  ): object {
    return this.#changed.take(super._processFormData(event, form, formData), this.document.img);
  }

  async #take(items: readonly Item.Implementation[]): Promise<Item.Implementation[]> {
    const actor = this.document;
    return (this.isEditable && isCharacter(actor) && (await attempt(() => take(actor, items)))) || [];
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (item.parent?.uuid === this.document.uuid) return super._onDropItem(event, item);
    return (await this.#take([item]))[0] ?? null;
  }

  protected override async _onDropFolder(
    _event: DragEvent,
    folder: Folder.Implementation,
  ): Promise<Folder.Implementation | null> {
    if (folder.type !== "Item") return null;
    await this.#take(await itemsIn(folder));
    return folder;
  }

  static async #showPage(this: CharacterSheet, _event: Event, target: HTMLElement): Promise<void> {
    this.#page = target.dataset.page ?? "play";
    await this.render();
  }

  static async #toggleEditing(this: CharacterSheet): Promise<void> {
    this.#editing = !this.#editing;
    await this.render();
  }

  static async #openItem(this: CharacterSheet, _event: Event, target: HTMLElement): Promise<void> {
    await openSheet(this.document.items.get(itemIdAt(target)));
  }
}

/** One small page, since a GM may have several open at once. */
export class CreatureSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    position: { width: 440, height: 620 },
  };

  protected override readonly compact = true;
}
