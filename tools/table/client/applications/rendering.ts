// An application's life: options, rendering, position and closing. Source: types client/applications/api/application.
import { asData, asText, readProperty, type Data } from "../../common/objects.ts";
import { Semaphore } from "../../common/utils.ts";
import { Hooks } from "../core/hooks.ts";
import { i18n } from "../core/i18n.ts";
import { buildFrame, place, showControls, type Frame } from "./frame.ts";
import { baseOptions, classChain, mergeOptions } from "./options.ts";
import type { ApplicationOptions, HeaderControl, Position, RenderOptions } from "./options.ts";

const RENDER_STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };

/** `foundry.applications.instances`. */
export const instances = new Map<string, RenderedApplication>();

let lastId = 0;
let topZ = 100;

export abstract class RenderedApplication extends EventTarget {
  static DEFAULT_OPTIONS: Data = {};
  static RENDER_STATES = RENDER_STATES;
  readonly options: Readonly<ApplicationOptions>;
  readonly position: Position;
  readonly #queue = new Semaphore(1);
  #state = RENDER_STATES.NONE;
  #element: HTMLElement | undefined;
  #frame: Frame | undefined;

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  _initializeApplicationOptions(options: Data): ApplicationOptions {
    const merged = baseOptions();
    const declaring = classChain(this.constructor).filter((link) => Object.hasOwn(link, "DEFAULT_OPTIONS"));
    for (const link of declaring.reverse()) mergeOptions(merged, asData(readProperty(link, "DEFAULT_OPTIONS")));
    mergeOptions(merged, options);
    merged.uniqueId = String(++lastId);
    merged.classes = [...new Set(merged.window.frame ? ["application", ...merged.classes] : merged.classes)];
    return merged;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return i18n.localize(this.options.window.title);
  }

  /** Foundry gives nothing before the first render and after closing; the table says so at once. */
  get element(): HTMLElement {
    if (!this.#element) throw new Error(`${this.constructor.name} has no element, because it is not rendered.`);
    return this.#element;
  }

  get window(): Partial<Frame> {
    return this.#frame ?? {};
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === RENDER_STATES.RENDERED;
  }

  /** Calls a hook once for each class that the application is: renderHeroSheet, renderActorSheetV2 and so on. */
  #callHooks(prefix: string, ...args: unknown[]): void {
    for (const link of classChain(this.constructor))
      Hooks.callAll(`${prefix}${asText(readProperty(link, "name"))}`, this, ...args);
  }

  render(options: RenderOptions | boolean = {}, more: RenderOptions = {}): Promise<this> {
    return this.#queue.add(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  async #render(options: RenderOptions): Promise<this> {
    const first = this.#state <= RENDER_STATES.NONE;
    options.isFirstRender = first;
    if ((first && !options.force) || this._canRender(options) === false) return this;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (first) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    try {
      this.#state = RENDER_STATES.RENDERING;
      if (first) await this.#open(options);
      this._replaceHTML(await this._renderHTML(context, options), this.#frame?.content ?? this.element, options);
    } catch (error) {
      this.#state = first ? RENDER_STATES.ERROR : RENDER_STATES.RENDERED;
      throw error;
    }
    if (first) this._insertElement(this.element);
    instances.set(this.id, this);
    this.#state = RENDER_STATES.RENDERED;
    this._updateFrame(options);
    if (first) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.setPosition(options.position);
    if (options.force) this.bringToFront();
    this.#callHooks("render", this.element, context, options);
    this.dispatchEvent(new Event("render"));
    await this._postRender(context, options);
    return this;
  }

  async #open(options: RenderOptions): Promise<void> {
    this.#element = await this._renderFrame(options);
    this._attachFrameListeners();
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const element = Object.assign(document.createElement(this.options.tag), {
      id: this.id,
      className: this.options.classes.join(" "),
    });
    this.#frame = this.hasFrame ? buildFrame(element, this.options) : undefined;
    return element;
  }

  /** The title is set on the first render, and afterwards only when the options ask. */
  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender && this.hasFrame) options.window = { title: this.title, ...options.window };
  }

  _updateFrame(options: RenderOptions): void {
    if (!this.#frame) return;
    if (options.window?.title !== undefined) this.#frame.title.textContent = options.window.title;
    if (!options.isFirstRender) return;
    const controls = this._getHeaderControls();
    this.#callHooks("getHeaderControls", controls);
    showControls(
      this.#frame,
      controls.filter(({ visible = true }) => (typeof visible === "function" ? visible.call(this) : visible)),
    );
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (this.#element && this.options.window.positioned) place(this.#element, this.position);
    this._onPosition(this.position);
    return this.position;
  }

  bringToFront(): void {
    if (this.#element && this.hasFrame) this.#element.style.zIndex = String(++topZ);
  }

  close(options: Data = {}): Promise<this> {
    return this.#queue.add(async () => {
      if (!this.#element) return this;
      await this._preClose(options);
      this.#element.remove();
      this.#element = this.#frame = undefined;
      instances.delete(this.id);
      this.#state = RENDER_STATES.CLOSED;
      this._onClose(options);
      this.#callHooks("close");
      this.dispatchEvent(new Event("close"));
      return this;
    });
  }

  abstract _attachFrameListeners(): void;
  abstract _prepareContext(options: RenderOptions): Promise<Data>;

  async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(
      `${this.constructor.name} is not renderable: it needs _renderHTML and _replaceHTML, or the Handlebars mixin.`,
    );
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} is not renderable: it needs _replaceHTML.`);
  }

  _canRender(_options: RenderOptions): boolean | void {}
  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
  _onPosition(_position: Position): void {}
}
