// An application's input: actions, tabs and forms. Source: types client/applications/api/application.
import { stringify, type Data } from "../../common/objects.ts";
import { closest } from "../core/dom.ts";
import { notifications } from "../core/notifications.ts";
import { FormDataExtended } from "./form-data.ts";
import { onDrag } from "./frame.ts";
import type { FormOptions, RenderOptions, TabGroup } from "./options.ts";
import { RenderedApplication } from "./rendering.ts";

export class ApplicationV2 extends RenderedApplication {
  declare ["constructor"]: typeof ApplicationV2;
  static TABS: Record<string, TabGroup> = {};

  tabGroups: Record<string, string | null>;

  constructor(options?: Data) {
    super(options);
    this.tabGroups = Object.fromEntries(
      Object.entries(new.target.TABS).map(([group, { initial }]) => [group, initial ?? null]),
    );
  }

  get form(): HTMLFormElement | null {
    const form = this.options.tag === "form" ? this.element : this.window.content;
    return form instanceof HTMLFormElement ? form : null;
  }

  /** `tabs` is filled only when there is a single group. */
  async _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys(this.constructor.TABS);
    return group && !others.length ? { tabs: this._prepareTabs(group) } : {};
  }

  _getTabsConfig(group: string): TabGroup | null {
    return this.constructor.TABS[group] ?? null;
  }

  _prepareTabs(group: string): Record<string, Data> {
    const { tabs = [], initial = null, labelPrefix } = this._getTabsConfig(group) ?? {};
    this.tabGroups[group] ??= initial;
    const prepared = tabs.map(({ id, cssClass, ...tab }) => {
      const active = this.tabGroups[group] === id;
      const label = tab.label ?? (labelPrefix && `${labelPrefix}.${id}`);
      return [
        id,
        { ...tab, id, group, active, label, cssClass: [cssClass, active && "active"].filter(Boolean).join(" ") },
      ] as const;
    });
    return Object.fromEntries(prepared);
  }

  /** Unconfirmed, stricter reading: the links must be inside `.tabs`. Only the class `active` changes. */
  changeTab(tab: string, group: string, { force = false } = {}): void {
    if (!tab || !group) throw new Error("You must pass both the tab and tab group identifier.");
    if (this.tabGroups[group] === tab && !force) return;
    if (!this.element.querySelector(`.tabs [data-group="${group}"][data-tab="${tab}"]`)) {
      throw new Error(`No matching tab element found for group "${group}" and tab "${tab}".`);
    }
    for (const element of this.element.querySelectorAll<HTMLElement>(
      `.tabs [data-group="${group}"], .tab[data-group="${group}"]`,
    )) {
      element.classList.toggle("active", element.dataset.tab === tab);
    }
    this.tabGroups[group] = tab;
    this.setPosition();
  }

  _attachFrameListeners(): void {
    const { element, form, window: frame } = this;
    element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    for (const type of ["click", "auxclick"] as const) element.addEventListener(type, (event) => this.#onClick(event));
    form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
    if (frame.header)
      onDrag(frame.header, element, ({ left, top }, dx, dy) => this.setPosition({ left: left + dx, top: top + dy }));
    if (frame.resize)
      onDrag(frame.resize, element, ({ width, height }, dx, dy) =>
        this.setPosition({ width: width + dx, height: height + dy }),
      );
  }

  /** Actions get no permission check. `close`, `tab` and `toggleControls` are taken. */
  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    const name = target?.dataset.action;
    if (!target || !name) return;
    if (name === "close") return void this.close();
    if (name === "tab") return this._onClickTab(event);
    if (name === "toggleControls") return void this.window.controlsDropdown?.classList.toggle("expanded");
    const action = this.options.actions[name];
    if (!action) return this._onClickAction(event, target);
    const { handler, buttons = [0] } = typeof action === "function" ? { handler: action } : action;
    if (buttons.includes(event.button)) Reflect.apply(handler, this, [event, target]);
  }

  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  _onClickTab(event: MouseEvent): void {
    const { tab = "", group = "" } = closest(event, "[data-tab]")?.dataset ?? {};
    if (event.button === 0) this.changeTab(tab, group);
  }

  _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  /** A handler that throws is reported and leaves the window open. */
  async _onSubmitForm({ handler, closeOnSubmit }: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    if (!(form instanceof HTMLFormElement)) return;
    try {
      if (handler) await Reflect.apply(handler, this, [event, form, new FormDataExtended(form)]);
    } catch (error) {
      return void notifications.error(error instanceof Error ? error : stringify(error));
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options: Data = {}): Promise<unknown> {
    const { form } = this;
    const { handler } = this.options.form;
    if (!form || !handler)
      throw new Error(`${this.constructor.name} does not support a single top-level form element.`);
    return Reflect.apply(handler, this, [new SubmitEvent("submit"), form, new FormDataExtended(form), options]);
  }
}

/** For the table's own windows, which build their content directly. */
export abstract class PlainWindow extends ApplicationV2 {
  abstract _content(): (Node | string)[] | Promise<(Node | string)[]>;

  override async _renderHTML(): Promise<DocumentFragment> {
    const fragment = new DocumentFragment();
    fragment.append(...(await this._content()));
    return fragment;
  }

  override _replaceHTML(result: unknown, content: HTMLElement): void {
    if (result instanceof Node) content.replaceChildren(result);
  }
}
