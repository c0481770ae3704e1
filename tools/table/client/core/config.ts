// CONFIG. Source: types client/config. Classes are filled in at start-up, which keeps imports free of cycles.
import type { DocumentName } from "../../common/hierarchy.ts";
import type { DataModel } from "../../common/model.ts";
import { asData, type Data } from "../../common/objects.ts";
import { databaseBackend } from "../documents/backend.ts";
import type { DocumentSheetV2 } from "../applications/document-sheet.ts";
import type { Roll } from "../dice/roll.ts";
import type { DiceTerm, RollTerm } from "../dice/terms.ts";
import type { DocumentClasses } from "../documents/index.ts";

export interface SheetRegistration {
  cls: typeof DocumentSheetV2;
  types: string[] | undefined;
  makeDefault: boolean;
}

interface DocumentConfig<N extends DocumentName> {
  documentClass?: DocumentClasses[N];
  dataModels: Record<string, typeof DataModel>;
  typeLabels: Record<string, string>;
  typeIcons: Record<string, string>;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: (match: RegExpMatchArray, options: Data) => Promise<Node | null> | Node | null;
  replaceParent?: boolean;
  onRender?: (element: HTMLElement) => unknown;
}

interface OtherConfig {
  DatabaseBackend: typeof databaseBackend;
  Actor: { trackableAttributes: Data };
  Combat: { initiative: { formula: string | null; decimals: number } };
  Dice: {
    rolls: (typeof Roll)[];
    terms: Record<string, typeof DiceTerm>;
    termTypes: Record<string, typeof RollTerm>;
    randomUniform: () => number;
  };
  TextEditor: { enrichers: Enricher[] };
  statusEffects: Data[];
  specialStatusEffects: Record<string, string>;
  sounds: Record<string, string>;
  debug: Data;
}

const blank = () => ({ dataModels: {}, typeLabels: {}, typeIcons: {} });

export const CONFIG: { [N in DocumentName]: DocumentConfig<N> } & OtherConfig = {
  DatabaseBackend: databaseBackend,
  ActiveEffect: blank(),
  Actor: { ...blank(), trackableAttributes: {} },
  Adventure: blank(),
  ChatMessage: blank(),
  Combat: { ...blank(), initiative: { formula: null, decimals: 2 } },
  Combatant: blank(),
  Folder: blank(),
  Item: blank(),
  JournalEntry: blank(),
  JournalEntryPage: blank(),
  Macro: blank(),
  RollTable: blank(),
  Scene: blank(),
  Setting: blank(),
  TableResult: blank(),
  Token: blank(),
  User: blank(),
  Dice: { rolls: [], terms: {}, termTypes: {}, randomUniform: Math.random },
  TextEditor: { enrichers: [] },
  statusEffects: [{ id: "dead", name: "Dead", img: "icons/svg/skull.svg" }],
  specialStatusEffects: { DEFEATED: "dead" },
  sounds: { dice: "sounds/dice.wav" },
  debug: asData({}),
};

const documentConfigs: { [N in DocumentName]: DocumentConfig<N> } = CONFIG;

export function getDocumentClass<N extends DocumentName>(name: N): DocumentClasses[N] {
  const documentClass = documentConfigs[name].documentClass;
  if (!documentClass) throw new Error(`CONFIG.${name}.documentClass is not set.`);
  return documentClass;
}

export const sheetRegistry = new Map<DocumentName, SheetRegistration[]>();
