import { templatePath } from "../../platform/system.ts";

const PARTIALS = [
  ...["header", "deeds", "skills", "abilities", "livings", "traits", "weapons", "spells", "gear", "row", "empty"].map(
    (name) => `actor/${name}`,
  ),
  "actor/equip",
  "shared/die",
  "shared/tray",
  "shared/verdict",
  "shared/effects",
  "shared/prose",
  "shared/select",
  "shared/banner",
  "shared/cost",
  "shared/target",
  "cards/changes",
  "cards/moves",
  "cards/aftermath",
  "cards/help",
  "cards/tools",
  "cards/difficulty",
  "cards/stake",
];

let loading: Promise<unknown> | undefined;

/** Registers the partials, as `sw.die` and so on. */
export function loadPartials(): Promise<unknown> {
  const paths = Object.fromEntries(PARTIALS.map((name) => [`sw.${name.split("/").at(-1)}`, templatePath(name)]));
  return (loading ??= foundry.applications.handlebars.loadTemplates(paths));
}

export async function renderTemplate(name: string, context: object): Promise<string> {
  await loadPartials();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}
