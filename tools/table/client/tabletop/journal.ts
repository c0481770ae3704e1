// Source: types client/applications/sheets/journal/journal-entry-sheet and journal-entry-page-sheet.
import { asData, asText, type Data } from "../../common/objects.ts";
import type { RenderOptions } from "../applications/options.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { button, h, parseFragment, type Child } from "../core/dom.ts";
import { game } from "../core/game.ts";
import { JournalEntry, JournalEntryPage } from "../documents/plain.ts";
import { askForNew, deleteButton, makeDraggable } from "../screens/directory.ts";
import { note } from "./controls.ts";
import { field, input, PlainSheet, saveButton, tools } from "./plain-sheet.ts";

const SORT_STEP = 100_000;

async function pageBody(page: JournalEntryPage): Promise<Node> {
  if (page.type === "image") return h("img", { src: page.src, alt: page.name });
  const html = await TextEditor.enrichHTML(page.text.content, { relativeTo: page, secrets: page.isOwner });
  return parseFragment(html).content;
}

/** Shows one page at a time. Unconfirmed, stricter reading: a page's own buttons are disabled for a mere reader. */
export class JournalEntrySheet extends PlainSheet {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet", "journal-entry"],
    position: { width: 720, height: 600 },
    window: { resizable: true },
    form: { closeOnSubmit: false },
  };

  #wanted = "";

  get #pages(): JournalEntryPage[] {
    const pages = this.document instanceof JournalEntry ? this.document.pages.contents : [];
    return pages.filter((page) => page.testUserPermission(game.user, "OBSERVER")).sort((a, b) => a.sort - b.sort);
  }

  get #page(): JournalEntryPage | undefined {
    return this.#pages.find(({ id }) => id === this.#wanted) ?? this.#pages[0];
  }

  get pageId(): string | undefined {
    return this.#page?.id ?? undefined;
  }

  goToPage(pageId: string): Promise<this> {
    return this.render({ pageId });
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    this.#wanted = asText(options.pageId, this.#wanted);
  }

  async #addPage(): Promise<void> {
    const data = await askForNew("Create Page");
    if (!data) return;
    const sort = (this.#pages.at(-1)?.sort ?? 0) + SORT_STEP;
    const [page] = await this.document.createEmbeddedDocuments("JournalEntryPage", [
      { ...asData(data), type: "text", sort },
    ]);
    if (!page) return;
    await this.goToPage(asText(page.id));
    await page.sheet?.render({ force: true });
  }

  #contents(): HTMLElement {
    const shown = this.#page;
    const rows = this.#pages.map((page) => {
      const open = button(page.name, () => this.goToPage(asText(page.id)), {
        class: "entry-name",
        "data-reader": true,
      });
      const attributes = { class: "directory-item", "data-page-id": page.id, "aria-current": page === shown && "page" };
      return makeDraggable(h("li", attributes, open, this.isEditable && deleteButton(page)), page);
    });
    const edit = shown?.isOwner && button("Edit Page", () => shown.sheet?.render({ force: true }));
    const actions =
      this.isEditable &&
      tools(
        button("Add Page", () => this.#addPage()),
        edit,
      );
    return h("nav", { class: "toc", "aria-label": "Pages" }, h("ol", { class: "directory-list" }, ...rows), actions);
  }

  async _content(): Promise<Child[]> {
    const page = this.#page;
    if (!page) return [this.#contents(), note("No pages.")];
    const title = page.title.show && h("header", { class: "journal-page-header" }, h("h1", {}, page.name));
    const body = h("section", { class: "journal-page-content" }, await pageBody(page));
    return [this.#contents(), h("article", { class: "journal-entry-page", "data-page-id": page.id }, title, body)];
  }
}

export class JournalEntryPageSheet extends PlainSheet {
  static override DEFAULT_OPTIONS: Data = { classes: ["journal-page-editor"], viewPermission: 2 };

  _content(): Child[] {
    const page = this.document;
    if (!(page instanceof JournalEntryPage)) return [];
    // An editor reads its value once, when it is made. One in a template is not made until it joins the page.
    const [editor] = parseFragment("<prose-mirror></prose-mirror>").content.children;
    if (!editor) return [];
    editor.setAttribute("name", "text.content");
    editor.setAttribute("value", asText(page.text.content));
    editor.toggleAttribute("disabled", !this.isEditable);
    return [field(input("Name", "name", page.name)), editor, tools(saveButton())];
  }
}
