import { sheetRegistry } from "../core/config.ts";
import { registerDirectory } from "../screens/directory.ts";
import { installCombatTracker } from "./combat-tracker.ts";
import { installCompendia } from "./compendia.ts";
import { ActiveEffectConfig } from "./effect-sheet.ts";
import { installHotbar } from "./hotbar.ts";
import { JournalEntryPageSheet, JournalEntrySheet } from "./journal.ts";
import { installKeyboard } from "./keyboard.ts";
import { MacroConfig } from "./macro-sheet.ts";
import { RollTableSheet } from "./roll-table-sheet.ts";
import { installTokens } from "./tokens.ts";

const CORE_SHEETS = [
  ["ActiveEffect", ActiveEffectConfig],
  ["JournalEntry", JournalEntrySheet],
  ["JournalEntryPage", JournalEntryPageSheet],
  ["Macro", MacroConfig],
  ["RollTable", RollTableSheet],
] as const;

/** Adds the tabletop's screens. Called once, before the system's `init`. */
export function installTabletop(): void {
  for (const [name, cls] of CORE_SHEETS) sheetRegistry.set(name, [{ cls, types: undefined, makeDefault: true }]);
  registerDirectory("JournalEntry", { id: "journal", label: "Journal", order: 50, hook: "renderJournalDirectory" });
  registerDirectory("RollTable", { id: "tables", label: "Tables", order: 60, hook: "renderRollTableDirectory" });
  registerDirectory("Macro", { id: "macros", label: "Macros", order: 70, hook: "renderMacroDirectory" });
  installTokens();
  installCombatTracker();
  installCompendia();
  installHotbar();
  installKeyboard();
}
