// <prose-mirror> as a text area. Source: types client/applications/elements/prosemirror-editor.
import { button, h } from "../core/dom.ts";
import { getDragEventData } from "./drag-drop.ts";
import { TextEditor } from "./text-editor.ts";

/** A dropped document becomes a link. */
async function insertLink(area: HTMLTextAreaElement, event: DragEvent): Promise<void> {
  const data = getDragEventData(event);
  if (!data.uuid) return;
  event.preventDefault();
  event.stopPropagation();
  const link = await TextEditor.getContentLink(data);
  if (link) area.setRangeText(link, area.selectionStart, area.selectionEnd, "end");
  area.dispatchEvent(new Event("change"));
}

/** `value` is the raw HTML. A `toggled` editor shows its children, the enriched HTML, until it is opened. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  #value = this.getAttribute("value") ?? "";
  #area: HTMLTextAreaElement | undefined;
  #built = false;

  /** Unconfirmed, stricter reading: the attribute is taken once, so a clone of the element is empty. */
  constructor() {
    super();
    this.removeAttribute("value");
  }

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  /** An open editor gives what has been typed (foundryvtt/foundryvtt#11995), but tells nobody until it is saved. */
  get value(): string {
    return this.#area?.value ?? this.#value;
  }

  set value(value: string) {
    if (value === this.#value) return;
    this.#value = value;
    this.dispatchEvent(new Event("change", { bubbles: true, cancelable: true }));
  }

  connectedCallback(): void {
    if (this.#built) return;
    this.#built = true;
    this.classList.add("editor", "prosemirror");
    const preview = h("div", { class: "editor-content" }, ...this.childNodes);
    if (this.hasAttribute("toggled")) this.#showPreview(preview);
    else this.#showEditor();
  }

  #showPreview(preview: HTMLElement): void {
    this.#area = undefined;
    this.replaceChildren(
      preview,
      button("Edit", () => this.#showEditor(preview), { class: "toggle", disabled: this.hasAttribute("disabled") }),
    );
  }

  #showEditor(preview?: HTMLElement): void {
    const area = h(
      "textarea",
      { class: "editor-content", "aria-label": "Text, as HTML", disabled: this.hasAttribute("disabled") },
      this.value,
    );
    this.#area = area;
    area.addEventListener("drop", (event) => void insertLink(area, event));
    area.addEventListener("change", (event) => {
      event.stopPropagation();
      if (!preview) this.value = area.value;
    });
    if (!preview) return this.replaceChildren(area);
    const save = () => {
      this.#showPreview(preview);
      this.value = area.value;
    };
    this.replaceChildren(area, button("Save", save, { class: "save" }));
    area.focus();
  }
}
