// Source: types client/applications/sheets/roll-table-sheet.
import { asData, asText, dataIn, type Data } from "../../common/objects.ts";
import type { FormDataExtended } from "../applications/form-data.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { button, h, parseFragment, type Child } from "../core/dom.ts";
import { ui } from "../core/game.ts";
import { RollTable, type TableResult } from "../documents/roll-table.ts";
import { field, grid, input, PlainSheet, saveButton, tools } from "./plain-sheet.ts";

async function readingRow({ range, name, description }: TableResult): Promise<Child[]> {
  return [[...new Set(range)].join("–"), name, parseFragment(await TextEditor.enrichHTML(description)).content];
}

export class RollTableSheet extends PlainSheet {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["roll-table-sheet"],
    position: { width: 720 },
    viewPermission: 2,
  };

  override _processFormData(event: Event, form: HTMLFormElement, formData: FormDataExtended): Data {
    const data = super._processFormData(event, form, formData);
    const results = Object.entries(asData(data.results)).map(([_id, row]) => {
      const { low, high, ...rest } = asData(row);
      if (typeof low !== "number" || typeof high !== "number" || low > high)
        throw new Error("Each result needs a range, with the lower number first.");
      return { ...rest, _id, range: [low, high] };
    });
    return { ...data, results };
  }

  override async _processSubmitData(event: Event, form: HTMLFormElement, { results, ...changes }: Data): Promise<void> {
    await this.document.updateEmbeddedDocuments("TableResult", dataIn(results));
    await super._processSubmitData(event, form, changes);
  }

  /** Saves first, so that nothing typed is lost. */
  #afterSaving(label: string, action: () => unknown, attributes: Record<string, string> = {}): HTMLElement {
    const run = () =>
      this.submit()
        .then(action)
        .catch((error: Error) => ui.notifications.error(error));
    return button(label, run, attributes);
  }

  #resultRow(result: TableResult, index: number): Child[] {
    const path = `results.${asText(result.id)}`;
    return [
      input("From", `${path}.low`, result.range[0]),
      input("To", `${path}.high`, result.range[1]),
      input("Result", `${path}.name`, result.name),
      h("textarea", { name: `${path}.description`, "aria-label": "Description" }, result.description),
      input("Drawn", `${path}.drawn`, result.drawn),
      this.#afterSaving("×", () => result.delete(), { class: "row-tool", "aria-label": `Delete result ${index + 1}` }),
    ];
  }

  async _content(): Promise<Child[]> {
    const table = this.document;
    if (!(table instanceof RollTable)) return [];
    const results = table.results.contents.sort((a, b) => a.range[0] - b.range[0]);
    const add = () => {
      const next = Math.max(0, ...table.results.map(({ range }) => range[1])) + 1;
      return table.createEmbeddedDocuments("TableResult", [{ range: [next, next] }]);
    };
    const draw = async () => {
      if (!table.results.size || !(await table.draw()).results.length)
        ui.notifications.warn("There is no result to draw.");
    };
    if (!this.isEditable) {
      const rows = await Promise.all(results.map(readingRow));
      return [
        grid([table.formula, "Result", "Description"], rows),
        tools(button("Draw", draw, { "data-reader": true })),
      ];
    }
    return [
      field(input("Name", "name", table.name)),
      field(input("Formula", "formula", table.formula)),
      field(input("Replace results", "replacement", table.replacement)),
      grid(
        ["From", "To", "Result", "Description", "Drawn", ""],
        results.map((result, index) => this.#resultRow(result, index)),
      ),
      tools(saveButton(), this.#afterSaving("Add Result", add), this.#afterSaving("Draw", draw)),
    ];
  }
}
