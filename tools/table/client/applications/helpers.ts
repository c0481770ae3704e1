// Core's Handlebars helpers, and no others. Source: types client/applications/handlebars.
import Handlebars from "handlebars";
import { DataField } from "../../common/fields/field.ts";
import { BooleanField, HTMLField, NumberField } from "../../common/fields/simple.ts";
import { asData, asText, isList, isObject, readProperty, stringify, type Data } from "../../common/objects.ts";
import { h } from "../core/dom.ts";
import { i18n } from "../core/i18n.ts";

interface Call {
  hash: Data;
}

const safe = (...elements: HTMLElement[]) =>
  new Handlebars.SafeString(elements.map(({ outerHTML }) => outerHTML).join(""));
const label = (text: unknown, { localize }: Data): string =>
  localize ? i18n.localize(stringify(text)) : stringify(text);

function optionsFor(choices: unknown, hash: Data): HTMLElement[] {
  const selected = [hash.selected].flat().map(stringify);
  const options = Object.entries<unknown>(isObject(choices) ? { ...choices } : {}).map(([key, choice]) => {
    const own = readProperty(choice, asText(hash.valueAttr, isList(choices) ? "value" : ""));
    const value = stringify(own ?? key);
    const text = isObject(choice) ? readProperty(choice, asText(hash.labelAttr, "label")) : choice;
    return h("option", { value, selected: selected.includes(value) }, label(text, hash));
  });
  return typeof hash.blank === "string" ? [h("option", { value: "" }, label(hash.blank, hash)), ...options] : options;
}

/** The value must be passed: a field does not know its document. */
function inputFor(field: unknown, hash: Data): HTMLElement {
  if (!(field instanceof DataField)) throw new Error("formInput and formGroup need a DataField.");
  const shared = {
    name: asText(hash.name, field.fieldPath),
    id: asText(hash.id) || null,
    disabled: Boolean(hash.disabled),
  };
  const value = stringify(hash.value ?? "");
  const given: unknown =
    hash.choices ?? hash.options ?? (typeof field.choices === "function" ? field.choices() : field.choices);
  const choices =
    isList(given) && !given.some(isObject) ? Object.fromEntries(given.map((key) => [stringify(key), key])) : given;
  const dtype = field instanceof NumberField ? "Number" : null;
  if (choices)
    return h("select", { ...shared, "data-dtype": dtype }, ...optionsFor(choices, { ...hash, selected: hash.value }));
  if (field instanceof BooleanField) return h("input", { ...shared, type: "checkbox", checked: Boolean(hash.value) });
  if (field instanceof NumberField) {
    return h("input", {
      ...shared,
      type: "number",
      value,
      min: field.min,
      max: field.max,
      step: field.step ?? (field.integer ? 1 : "any"),
    });
  }
  if (!(field instanceof HTMLField)) return h("input", { ...shared, type: "text", value });
  const editor = Object.assign(document.createElement("prose-mirror"), { innerHTML: asText(hash.enriched) });
  for (const [name, text] of Object.entries({ name: shared.name, value })) editor.setAttribute(name, text);
  editor.toggleAttribute("toggled", Boolean(hash.toggled));
  return editor;
}

function formGroup(field: DataField, { hash }: Call) {
  const id = hash.rootId ? `${stringify(hash.rootId)}-${field.fieldPath}` : asText(hash.id);
  const input = h("div", { class: "form-fields" }, inputFor(field, { ...hash, id }));
  const hint = asText(hash.hint, field.hint);
  const caption = h("label", { for: id || null }, label(hash.label ?? (field.label || field.fieldPath), hash));
  return safe(h("div", { class: "form-group" }, caption, input, hint && h("p", { class: "hint" }, label(hint, hash))));
}

function numberFormat(value: unknown, { hash }: Call): string {
  const text = Number(value).toFixed(Number(hash.decimals ?? 0));
  return hash.sign && Number(value) >= 0 ? `+${text}` : text;
}

export function registerHelpers(): void {
  Handlebars.registerHelper({
    localize: (key: unknown, { hash }: Call) =>
      Object.keys(hash).length ? i18n.format(stringify(key), hash) : i18n.localize(stringify(key)),
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    // As in Foundry, the result is trusted as HTML, so users' text must not pass through it.
    concat: (...values: unknown[]) =>
      new Handlebars.SafeString(
        values
          .slice(0, -1)
          .map((value) => stringify(value ?? ""))
          .join(""),
      ),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    object: ({ hash }: Call) => asData(hash),
    numberFormat,
    selectOptions: (choices: unknown, { hash }: Call) => safe(...optionsFor(choices, hash)),
    formInput: (field: unknown, { hash }: Call) => safe(inputFor(field, hash)),
    formGroup,
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    lte: (a: number, b: number) => a <= b,
    gt: (a: number, b: number) => a > b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
    or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
  });
}
