import { asText, type Data } from "../../common/objects.ts";
import { DocumentSheetV2 } from "../applications/document-sheet.ts";
import { h, keepingFocus, select, type Child } from "../core/dom.ts";

/** For the table's own sheets, which build their content directly. */
export abstract class PlainSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["plain-sheet"],
    position: { width: 560 },
    form: { closeOnSubmit: true },
  };

  abstract _content(): Child[] | Promise<Child[]>;

  override get title(): string {
    return asText(this.document._source.name);
  }

  override async _renderHTML(): Promise<HTMLElement> {
    return h("div", { class: "plain-body" }, ...(await this._content()));
  }

  override _replaceHTML(result: unknown, content: HTMLElement): void {
    if (result instanceof Node) keepingFocus(content, () => content.replaceChildren(result));
  }

  /** Controls marked `data-reader` change nothing, so they work for someone who may only look. */
  override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    for (const control of this.element.querySelectorAll("[data-reader]")) control.removeAttribute("disabled");
  }
}

/** An input whose type follows its value. Null is an empty number. */
export function input(label: string, name: string, value: string | number | boolean | null): HTMLInputElement {
  const type = typeof value === "string" ? "text" : "number";
  const state = typeof value === "boolean" ? { type: "checkbox", checked: value } : { type, value };
  return h("input", { name, "aria-label": label, ...state });
}

export function choice(label: string, name: string, choices: string[] | Record<string, string>, value: string) {
  const options = Array.isArray(choices) ? Object.fromEntries(choices.map((key) => [key, key])) : choices;
  return Object.assign(select(label, options, value), { name });
}

/** Shows a control's label beside it. */
export const field = (control: HTMLElement): HTMLElement =>
  h("label", { class: "plain-field" }, h("span", {}, control.ariaLabel), control);

export const grid = (headings: string[], rows: Child[][]): HTMLElement =>
  h(
    "table",
    {},
    h("thead", {}, h("tr", {}, ...headings.map((heading) => h(heading ? "th" : "td", {}, heading)))),
    h("tbody", {}, ...rows.map((cells) => h("tr", {}, ...cells.map((cell) => h("td", {}, cell))))),
  );

export const tools = (...children: Child[]): HTMLElement => h("div", { class: "sidebar-tools" }, ...children);

export const saveButton = (): HTMLElement => h("button", { type: "submit" }, "Save");
