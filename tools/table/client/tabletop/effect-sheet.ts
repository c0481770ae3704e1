// Each generation's form has its own field names. Source: types client/applications/sheets/active-effect-config
// and common/documents/active-effect.
import { EFFECT_MODES, EFFECT_PRIORITIES } from "../../common/constants.ts";
import { host } from "../../common/generation.ts";
import { asData, asText, dataIn, getProperty, setProperty, stringify, type Data } from "../../common/objects.ts";
import type { FormDataExtended } from "../applications/form-data.ts";
import { button, type Child } from "../core/dom.ts";
import { parsed } from "../documents/active-effect.ts";
import { choice, field, grid, input, PlainSheet, saveButton, tools } from "./plain-sheet.ts";

const is14 = (): boolean => host.generation >= 14;
const changesPath = (): string => (is14() ? "system.changes" : "changes");
const numberIn = (value: unknown): number | null => (typeof value === "number" ? value : null);

function operationOf(change: Data, path: string): Child[] {
  if (is14()) {
    return [
      choice("Type", `${path}.type`, Object.keys(EFFECT_PRIORITIES), asText(change.type)),
      choice("Phase", `${path}.phase`, ["initial", "final"], asText(change.phase)),
    ];
  }
  const modes = Object.fromEntries(Object.entries(EFFECT_MODES).map(([name, mode]) => [mode, name.toLowerCase()]));
  const mode = choice("Mode", `${path}.mode`, modes, stringify(change.mode));
  mode.dataset.dtype = "Number";
  return [mode];
}

export class ActiveEffectConfig extends PlainSheet {
  static override DEFAULT_OPTIONS: Data = { classes: ["active-effect-config"], position: { width: 660 } };

  /** Generation 13 keeps a value as text; 14 parses it. */
  override _processFormData(event: Event, form: HTMLFormElement, formData: FormDataExtended): Data {
    const data = super._processFormData(event, form, formData);
    const rows = dataIn(Object.values(asData(getProperty(data, changesPath()))));
    setProperty(data, changesPath(), is14() ? rows.map((row) => ({ ...row, value: parsed(row.value) })) : rows);
    return data;
  }

  /** Saves first, so that nothing typed is lost. */
  async #editChanges(edit: (changes: Data[]) => Data[]): Promise<void> {
    await this.submit();
    await this.document.update({ [changesPath()]: edit(dataIn(getProperty(this.document.toObject(), changesPath()))) });
  }

  #changeRow(change: Data, index: number): Child[] {
    const path = `${changesPath()}.${index}`;
    const remove = () => this.#editChanges((changes) => changes.filter((_change, at) => at !== index));
    return [
      input("Key", `${path}.key`, asText(change.key)),
      ...operationOf(change, path),
      input("Value", `${path}.value`, asText(change.value, JSON.stringify(change.value))),
      input("Priority", `${path}.priority`, numberIn(change.priority)),
      button("×", remove, { class: "row-tool", "aria-label": `Delete change ${index + 1}` }),
    ];
  }

  _content(): Child[] {
    const { _source: source, parent } = this.document;
    const duration = asData(source.duration);
    const lasts = is14()
      ? [
          input("Duration", "duration.value", numberIn(duration.value)),
          choice(
            "Units",
            "duration.units",
            [...new Set(["seconds", "rounds", "turns", asText(duration.units)])],
            asText(duration.units),
          ),
        ]
      : [input("Rounds", "duration.rounds", numberIn(duration.rounds))];
    const rows = dataIn(getProperty(source, changesPath())).map((change, index) => this.#changeRow(change, index));
    const blank = { key: "", value: "", ...(is14() ? { type: "add", phase: "initial" } : { mode: EFFECT_MODES.ADD }) };
    return [
      field(input("Name", "name", asText(source.name))),
      field(input("Suspended", "disabled", source.disabled === true)),
      parent?.documentName === "Item" && field(input("Apply to actor", "transfer", source.transfer === true)),
      ...lasts.map(field),
      grid(["Key", ...(is14() ? ["Type", "Phase"] : ["Mode"]), "Value", "Priority", ""], rows),
      tools(
        saveButton(),
        button("Add Change", () => this.#editChanges((changes) => [...changes, blank])),
      ),
    ];
  }
}
