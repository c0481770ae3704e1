import { templatePath } from "../../platform/system.ts";

/** By folder. */
const PARTIALS = {
  actor: [
    "header",
    "deeds",
    "skills",
    "abilities",
    "livings",
    "traits",
    "weapons",
    "spells",
    "gear",
    "row",
    "empty",
    "equip",
  ],
  shared: ["die", "tray", "verdict", "effects", "prose", "select", "banner", "cost", "target"],
  cards: ["changes", "moves", "aftermath", "help", "tools", "difficulty", "stake"],
};

let loading: Promise<unknown> | undefined;

/** Registers the partials, as `sw.die` and so on. */
export function loadPartials(): Promise<unknown> {
  const paths = Object.entries(PARTIALS).flatMap(([folder, names]) =>
    names.map((name) => [`sw.${name}`, templatePath(`${folder}/${name}`)] as const),
  );
  return (loading ??= foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths)));
}

export async function renderTemplate(name: string, context: object): Promise<string> {
  await loadPartials();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}
