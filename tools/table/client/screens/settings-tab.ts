// Registered settings and menus as a plain list. A change is saved at once.
import { DataField } from "../../common/fields/field.ts";
import { isData, stringify } from "../../common/objects.ts";
import { button, h, select, type Child } from "../core/dom.ts";
import { game } from "../core/game.ts";
import { i18n } from "../core/i18n.ts";
import { session } from "../core/session.ts";
import type { SettingConfig } from "../core/settings.ts";
import { registerSidebarTab } from "./shell.ts";

function checkbox(checked: boolean, onChange: (checked: boolean) => unknown): HTMLElement {
  const box = h("input", { type: "checkbox", checked });
  box.addEventListener("change", () => void onChange(box.checked));
  return box;
}

function control(config: SettingConfig, label: string): HTMLElement {
  const { namespace, key, type } = config;
  const field = type instanceof DataField ? type.options : undefined;
  const value = game.settings.get(namespace, key);
  const save = async (chosen: unknown) => {
    await game.settings.set(namespace, key, chosen);
    if (config.requiresReload) location.reload();
  };
  const choices = config.choices ?? field?.choices;
  if (isData(choices)) {
    const labels = Object.entries(choices).map(([choice, text]) => [choice, i18n.localize(stringify(text))] as const);
    return select(label, Object.fromEntries(labels), stringify(value), save);
  }
  if (typeof value === "boolean") return checkbox(value, save);
  const { min, max, step } = config.range ?? field ?? {};
  const input = h("input", {
    type: typeof value === "number" ? "number" : "text",
    value: stringify(value ?? ""),
    min,
    max,
    step,
  });
  input.required = typeof value === "number";
  input.addEventListener("change", () => void (input.reportValidity() && save(input.value)));
  return input;
}

const row = (content: HTMLElement, hint?: string) =>
  h("div", { class: "setting" }, content, hint && h("p", { class: "hint" }, i18n.localize(hint)));

function settingRow(config: SettingConfig): HTMLElement {
  const label = i18n.localize(config.name ?? config.key);
  return row(h("label", {}, label, Object.assign(control(config, label), { name: config.id })), config.hint);
}

function render(): Child[] {
  const { isGM } = game.user;
  const menus = [...game.settings.menus.values()].filter(({ restricted }) => isGM || !restricted);
  const settings = [...game.settings.settings.values()].filter(
    ({ config, scope }) => config && (isGM || scope !== "world"),
  );
  const physical = checkbox(session.physicalDice, (checked) => (session.physicalDice = checked));
  return [
    ...menus.map(({ label, hint, type }) =>
      row(
        button(i18n.localize(label), () => new type().render({ force: true })),
        hint,
      ),
    ),
    ...settings.map(settingRow),
    row(h("label", {}, "Physical dice", physical), "The table asks you for the faces, until you reload."),
  ];
}

export function installSettingsTab(): void {
  registerSidebarTab({ id: "settings", label: "Settings", order: 90, watches: ["Setting"], render });
}
