// Source: types client/applications/api/handlebars-application.
import { deepClone, type Data } from "../../common/objects.ts";
import { h } from "../core/dom.ts";
import type { ApplicationV2 } from "./application.ts";
import type { FormOptions, RenderOptions } from "./options.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
  forms?: Record<string, FormOptions>;
}

interface PartState {
  focus?: string | undefined;
  scrollPositions?: [selector: string, top: number, left: number][];
}

const within = (element: HTMLElement, selector: string) => (selector ? element.querySelector(selector) : element);

/** Focus comes back only to an element with an id or a name. */
function focusSelector(element: HTMLElement): string | undefined {
  const focused = element.querySelector(":focus");
  const name = focused?.getAttribute("name");
  if (focused?.id) return `#${CSS.escape(focused.id)}`;
  return name ? `${focused?.tagName}[name="${CSS.escape(name)}"]` : undefined;
}

function parsePart(app: ApplicationV2, id: string, part: Part, html: string): HTMLElement {
  // Unconfirmed, stricter reading: parsed in the page, so custom elements are constructed at once.
  const content = Object.assign(h("div"), { innerHTML: html });
  if (app.form && content.querySelector("form"))
    throw new Error(`Template part "${id}" nests a <form> inside the application's own.`);
  const element = part.root ? content : content.firstElementChild;
  if (!(element instanceof HTMLElement) || (!part.root && content.children.length !== 1)) {
    throw new Error(`Template part "${id}" must render a single HTML element.`);
  }
  element.dataset.applicationPart = id;
  if (part.id) element.id = `${app.id}-${part.id}`;
  element.classList.add(...(part.classes ?? []));
  return element;
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2) {
  return class HandlebarsApplication extends Base {
    declare ["constructor"]: typeof HandlebarsApplication;
    static PARTS: Record<string, Part> = {};
    readonly parts: Record<string, HTMLElement> = {};
    #descriptors: Record<string, Part> = {};

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return deepClone(this.constructor.PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    #part(id: string): Part {
      const part = this.#descriptors[id];
      if (!part) throw new Error(`"${id}" is not a template part of ${this.constructor.name}.`);
      return part;
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      await loadTemplates(
        (options.parts ?? [])
          .map((id) => this.#part(id))
          .flatMap(({ template, templates = [] }) => [template, ...templates]),
      );
    }

    async _preparePartContext(id: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${id}`;
      return context;
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const html = await renderTemplate(
          this.#part(id).template,
          await this._preparePartContext(id, context, options),
        );
        rendered[id] = parsePart(this, id, this.#part(id), html);
      }
      return rendered;
    }

    /** A part that is no longer rendered stays where it is. */
    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [id, element] of Object.entries(result)) {
        const { root } = this.#part(id);
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const state: PartState = {};
        if (prior) this._preSyncPartState(id, element, prior, state);
        if (root) content.replaceChildren(...element.childNodes);
        else if (prior) prior.replaceWith(element);
        else content.append(element);
        const placed = root ? content : element;
        if (prior) this._syncPartState(id, placed, prior, state);
        this.parts[id] = placed;
        this._attachPartListeners(id, placed, options);
      }
    }

    _preSyncPartState(id: string, _element: HTMLElement, prior: HTMLElement, state: PartState): void {
      state.focus = focusSelector(prior);
      state.scrollPositions = (this.#part(id).scrollable ?? []).map((selector) => {
        const { scrollTop = 0, scrollLeft = 0 } = within(prior, selector) ?? {};
        return [selector, scrollTop, scrollLeft];
      });
    }

    _syncPartState(_id: string, element: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) element.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions ?? [])
        within(element, selector)?.scrollTo({ top, left, behavior: "instant" });
    }

    _attachPartListeners(id: string, element: HTMLElement, _options: RenderOptions): void {
      for (const [selector, config] of Object.entries(this.#part(id).forms ?? {})) {
        const form = element.matches(selector) ? element : element.querySelector(selector);
        form?.addEventListener("submit", (event) => void this._onSubmitForm(config, event));
        form?.addEventListener("change", (event) => this._onChangeForm(config, event));
      }
    }
  };
}
