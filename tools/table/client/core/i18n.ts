// Source: types client/helpers/localization.
import { ArrayField, SchemaField } from "../../common/fields/nested.ts";
import type { DataField } from "../../common/fields/field.ts";
import { host } from "../../common/generation.ts";
import type { DataModel } from "../../common/model.ts";
import { asData, getProperty, stringify, type Data } from "../../common/objects.ts";
import { mergeObject } from "../../common/utils.ts";
import { boot } from "./session.ts";

/** Plain text passes through `localize` too, so only what is shaped like a key is reported as missing. */
const KEY_SHAPE = /^[A-Z][\w-]*(\.[\w-]+)+$/;

const CORE_TEXT = {
  CHAT: {
    RollPublic: "Public Roll",
    RollPrivate: "Private GM Roll",
    RollBlind: "Blind GM Roll",
    RollSelf: "Self Roll",
  },
};

function localizeField(field: DataField, path: string): void {
  if (i18n.has(`${path}.label`)) field.label = i18n.localize(`${path}.label`);
  if (i18n.has(`${path}.hint`)) field.hint = i18n.localize(`${path}.hint`);
  if (field instanceof ArrayField) localizeField(field.element, `${path}.element`);
  if (field instanceof SchemaField)
    for (const [name, inner] of field.entries()) localizeField(inner, `${path}.${name}`);
}

export const Localization = {
  localizeDataModel(model: typeof DataModel, { prefixes = model.LOCALIZATION_PREFIXES } = {}): void {
    for (const prefix of prefixes) localizeField(model.schema, `${prefix}.FIELDS`);
  },
};

function lookUp(key: string): string {
  const text = getProperty(i18n.translations, key);
  if (typeof text === "string") return text;
  if (KEY_SHAPE.test(key)) console.error(`The language key "${key}" is missing, or was used before i18nInit.`);
  return key;
}

export const i18n = {
  lang: new URLSearchParams(location.search).get("lang") ?? "en",
  translations: asData({}),

  has(key: string): boolean {
    return typeof getProperty(i18n.translations, key) === "string";
  },

  /** Only generation 14 fills placeholders here. */
  localize(key: string, data?: Data): string {
    return data && host.generation >= 14 ? i18n.format(key, data) : lookUp(key);
  },

  format(key: string, data: Data = {}): string {
    return lookUp(key).replace(/{([^}]+)}/g, (_match, name: string) => {
      if (data[name] === undefined) console.error(`The text of "${key}" was given no value for {${name}}.`);
      return stringify(data[name]);
    });
  },

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(i18n.lang, { style, type });
  },
};

export async function fetchTranslations(): Promise<Data> {
  const translations: Data = { ...CORE_TEXT };
  const filesOf = (wanted: string) => (boot.manifest.languages ?? []).filter(({ lang }) => lang === wanted);
  // Foundry keeps English as `_fallback` for a key that the chosen language lacks.
  for (const { path } of [...new Set(["en", i18n.lang])].flatMap(filesOf)) {
    const response = await fetch(`systems/${boot.manifest.id}/${path}`);
    if (!response.ok) throw new Error(`The language file ${path} is missing.`);
    mergeObject(translations, asData(await response.json()));
  }
  return translations;
}
