import type { DeepPartial } from "fvtt-types/utils";
import { isElement, isTag } from "./dom.ts";
import { keepKeys } from "./keep-keys.ts";
import { morphParts } from "./morph.ts";
import { loadPartials } from "./templates.ts";
import { watchWorld } from "./watch.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

type RenderOptions = foundry.applications.api.ApplicationV2.RenderOptions;

/** The base of every window that is not a sheet. It redraws in place, and whenever the world changes. */
export abstract class ShatteredWindow extends HandlebarsApplicationMixin(ApplicationV2)<object> {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = { classes: ["sw"] };

  #stopWatching: (() => void) | undefined;
  /** What had the focus when this opened, and gets it back. */
  #opener: Element | null = null;

  /** What the templates show. */
  protected abstract context(): object | Promise<object>;

  /** Called with each field as the user changes it; the window then redraws. */
  protected onInput(_field: HTMLInputElement | HTMLSelectElement): void {}

  protected onClosed(): void {}

  /** Called when the world has changed. */
  protected async redraw(): Promise<void> {
    await this.render();
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    return { rootId: this.id, ...(await this.context()) };
  }

  protected override _replaceHTML(
    result: Record<string, HTMLElement>,
    content: HTMLElement,
    options: DeepPartial<RenderOptions>,
  ): void {
    super._replaceHTML(morphParts(result, content), content, options);
  }

  protected override async _onFirstRender(context: object, options: DeepPartial<RenderOptions>): Promise<void> {
    await super._onFirstRender(context, options);
    this.#stopWatching = watchWorld(() => void this.redraw());
    keepKeys(this.element);
    this.element.addEventListener("input", ({ target }) => {
      if (!isTag(target, "input", "select")) return;
      this.onInput(target);
      void this.render();
    });
    this.#opener = this.element.ownerDocument.activeElement;
    this.element.querySelector<HTMLElement>("[data-first-focus]")?.focus();
  }

  protected override _onClose(options: DeepPartial<RenderOptions>): void {
    super._onClose(options);
    this.#stopWatching?.();
    const opener = this.#opener;
    if (isElement(opener) && opener.ownerDocument.activeElement === opener.ownerDocument.body)
      opener.focus({ preventScroll: true });
    this.onClosed();
  }
}
