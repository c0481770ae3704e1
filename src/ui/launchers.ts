// How users find the system's windows without a macro.
import { t } from "../platform/i18n.ts";
import { setting } from "../platform/settings.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import { selfCheck } from "./self-check/open.ts";
import { once } from "./shared/busy.ts";
import { keepKeys } from "./shared/keep-keys.ts";
import { board, bookCheck, bookImport, builder, foes, lab, party, reader, welcome } from "./windows.ts";

const WINDOWS = { board, bookCheck, bookImport, builder, foes, lab, party, reader, selfCheck, welcome };

const GLYPHS = {
  board: "crossed-swords",
  builder: "anvil-impact",
  party: "three-friends",
  foes: "crossed-swords",
  lab: "histogram",
  reader: "open-book",
  bookImport: "quill-ink",
  bookCheck: "path-distance",
};

const launch = (name: keyof typeof WINDOWS): Promise<void> => once(`launch.${name}`, WINDOWS[name]);

/** Adds a row of buttons under Foundry's own. They take the sidebar's styles. */
function addButtons(directory: HTMLElement, names: readonly (keyof typeof GLYPHS)[]): void {
  const element = <Tag extends "div" | "button" | "span">(tag: Tag) => directory.ownerDocument.createElement(tag);
  const row = Object.assign(element("div"), { className: "sw sw-launchers" });
  for (const name of names) {
    const [button, icon] = [Object.assign(element("button"), { type: "button" }), element("span")];
    icon.dataset.glyph = GLYPHS[name];
    button.append(icon, t(`SW.Launch.${name}`));
    button.addEventListener("click", () => void launch(name));
    row.append(button);
  }
  keepKeys(row);
  // The hook also fires when only the list was redrawn, and the header may have no buttons of its own.
  directory.querySelector(".sw-launchers")?.remove();
  if (names.length === 0) return;
  const actions = directory.querySelector(".header-actions");
  if (actions) actions.after(row);
  else (directory.querySelector("header") ?? directory).prepend(row);
}

/** Foundry wants a class for a menu, which it makes and renders. This one only fetches the real window. */
function addMenu(name: "welcome" | "lab" | "selfCheck", icon: string): void {
  class Launcher extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await launch(name);
      return this;
    }
  }
  game.settings.registerMenu(SYSTEM_ID, name, {
    name: `SW.Launch.${name}`,
    label: `SW.Launch.open.${name}`,
    hint: `SW.Launch.hint.${name}`,
    icon: `fa-solid ${icon}`,
    type: Launcher,
    restricted: name === "selfCheck",
  });
}

export function registerLaunchers(): void {
  Hooks.on("renderActorDirectory", (_app, directory) => {
    addButtons(directory, game.user.isGM ? ["builder", "party", "foes", "lab"] : ["builder"]);
  });
  Hooks.on("renderJournalDirectory", (_app, directory) => {
    addButtons(directory, game.user.can("JOURNAL_CREATE") ? ["reader", "bookImport", "bookCheck"] : ["reader"]);
  });
  Hooks.on("renderCombatTracker", (_app, tracker) => {
    addButtons(tracker, game.combat ? ["board"] : []);
  });
  addMenu("welcome", "fa-door-open");
  addMenu("lab", "fa-chart-column");
  addMenu("selfCheck", "fa-stethoscope");
  Hooks.once("ready", () => {
    if (game.user.isActiveGM && !setting("welcomed")) void launch("welcome");
  });
}
