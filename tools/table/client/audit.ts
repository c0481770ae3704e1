// Mistakes in what a system registered, which Foundry would accept now and punish later.
import type { DataField } from "../common/fields/field.ts";
import { SchemaField } from "../common/fields/nested.ts";
import { HTMLField } from "../common/fields/simple.ts";
import { COLLECTIONS, isDocumentName, type DocumentName } from "../common/hierarchy.ts";
import { CONFIG, sheetRegistry } from "./core/config.ts";
import { game } from "./core/game.ts";
import { Roll } from "./dice/roll.ts";

function htmlPaths(field: DataField, path: string[] = []): string[] {
  if (field instanceof SchemaField)
    return field.entries().flatMap(([name, inner]) => htmlPaths(inner, [...path, name]));
  return field instanceof HTMLField ? [path.join(".")] : [];
}

function modelProblems(name: DocumentName): string[] {
  return Object.entries(CONFIG[name].dataModels).flatMap(([type, model]) => {
    const declared = game.system.documentTypes[name]?.[type];
    if (!declared)
      return type === "base" ? [] : [`The ${name} type "${type}" has a data model but is not in the manifest.`];
    const unlisted = htmlPaths(model.schema).filter((path) => !declared.htmlFields?.includes(path));
    return unlisted.map(
      (path) => `"${path}" of the ${name} type "${type}" is not in htmlFields, so it is never sanitised.`,
    );
  });
}

/** Messages and sheet choices are stored by class name. */
function nameProblems(): string[] {
  const sheets = [...sheetRegistry.values()].flat().map(({ cls }) => cls);
  const minified = [...CONFIG.Dice.rolls, ...Object.values(CONFIG.Dice.terms), ...sheets].filter(
    ({ name }) => name.length < 3,
  );
  return minified.map(({ name }) => `The class name "${name}" looks minified.`);
}

function firstRollIsGeneral(): boolean {
  try {
    return Roll.create("1d4 + 1").formula === "1d4 + 1";
  } catch {
    return false;
  }
}

export function auditSystem(): string[] {
  const rolls = firstRollIsGeneral()
    ? []
    : ["CONFIG.Dice.rolls[0] must roll any formula as given. Push other classes after it."];
  return [...Object.keys(COLLECTIONS).filter(isDocumentName).flatMap(modelProblems), ...nameProblems(), ...rolls];
}
