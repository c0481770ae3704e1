import { MODELS } from "../../data/models.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { CharacterSheet, CreatureSheet } from "./actor-sheet.ts";
import { ShatteredItemSheet } from "./item-sheet.ts";

/** Users' choices of sheet are saved by class name, so these classes keep theirs. */
export function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const usual = { makeDefault: true, label: "SW.Sheet.label" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, CharacterSheet, { ...usual, types: ["hero", "god"] });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, CreatureSheet, { ...usual, types: ["creature"] });
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, ShatteredItemSheet, { ...usual, types: Object.keys(MODELS.Item) });
}
