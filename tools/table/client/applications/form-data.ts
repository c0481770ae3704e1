// Source: types client/applications/ux/form-data-extended. Disabled inputs are left out; readonly ones are sent.
import { readProperty, stringify, type Data } from "../../common/objects.ts";
import { isTag } from "../core/dom.ts";

function rawValue(field: HTMLElement): unknown {
  if (isTag(field, "select") && field.multiple) return [...field.selectedOptions].map(({ value }) => value);
  if (!isTag(field, "input") || field.type !== "checkbox") return readProperty(field, "value");
  if (!field.hasAttribute("value") || field.dataset.dtype === "Boolean") return field.checked;
  return field.checked ? field.value : null;
}

function valueOf(field: HTMLElement): unknown {
  const value = rawValue(field);
  const isNumeric = isTag(field, "input") && ["number", "range"].includes(field.type);
  const type = field.dataset.dtype ?? (isNumeric ? "Number" : "");
  if (typeof value !== "string") return value;
  if (type === "Number") return value === "" ? null : Number(value);
  if (type === "Boolean") return value === "true";
  return type === "JSON" ? JSON.parse(value) : value;
}

function groupValue(fields: HTMLElement[]): unknown {
  if (!fields.every((field) => field.matches("[type=radio]")))
    return fields.length === 1 ? fields.map(valueOf)[0] : fields.map(valueOf);
  return fields.filter((field) => field.matches(":checked")).map(valueOf)[0] ?? null;
}

export class FormDataExtended extends FormData {
  /** Flat, with dotted keys. A repeated name gives an array. */
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    super();
    const groups = new Map<string, HTMLElement[]>();
    for (const field of form.querySelectorAll<HTMLElement>(
      ":is(input, select, textarea, prose-mirror)[name]:not(:disabled)",
    )) {
      const name = field.getAttribute("name");
      if (name) groups.set(name, [...(groups.get(name) ?? []), field]);
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]"))
      this.object[image.dataset.edit ?? ""] = image.getAttribute("src");
    for (const [name, fields] of groups) this.object[name] = groupValue(fields);
    for (const [name, value] of Object.entries(this.object)) this.set(name, stringify(value));
  }
}
