// The globals that a system sees. What the chosen generation lacks is undefined; what it deprecates throws.
// Source: types client/client and client/config.
import Handlebars from "handlebars";
import { ForcedDeletion, ForcedReplacement } from "../common/changes.ts";
import { EFFECT_MODES, EFFECT_PRIORITIES, OWNERSHIP, ROLES } from "../common/constants.ts";
import { dataApi } from "../common/data-api.ts";
import { deprecated, host } from "../common/generation.ts";
import { equals, getProperty, type Data } from "../common/objects.ts";
import { USUAL_GRANTS } from "../common/permissions.ts";
import { ApplicationV2 } from "./applications/application.ts";
import { detachWindow } from "./applications/detach.ts";
import { DialogV2 } from "./applications/dialog.ts";
import { DocumentSheetConfig, DocumentSheetV2 } from "./applications/document-sheet.ts";
import { DragDrop } from "./applications/drag-drop.ts";
import { FormDataExtended } from "./applications/form-data.ts";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.ts";
import { instances } from "./applications/rendering.ts";
import { ActorSheetV2, ItemSheetV2 } from "./applications/sheets.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./applications/templates.ts";
import { TextEditor } from "./applications/text-editor.ts";
import { CONFIG, getDocumentClass } from "./core/config.ts";
import { cleanHTML, saveDataToFile } from "./core/dom.ts";
import { canvas, game, ui } from "./core/game.ts";
import { Hooks } from "./core/hooks.ts";
import { i18n, Localization } from "./core/i18n.ts";
import { boot } from "./core/session.ts";
import { Roll } from "./dice/roll.ts";
import { DiceTerm, Die, NumericTerm, OperatorTerm, RollTerm } from "./dice/terms.ts";
import { ActiveEffect, ActiveEffectTypeDataModel } from "./documents/active-effect.ts";
import { BaseDocument } from "./documents/base.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { documentClasses } from "./documents/index.ts";
import { applyMode, modeList, modeName, modeOption } from "./documents/message-modes.ts";
import { Token } from "./documents/scene.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";
import { ChatLog, ChatPopout } from "./screens/chat-log.ts";
import { Tour, tours } from "./screens/tour.ts";

const BARE_GLOBALS = `renderTemplate loadTemplates getTemplate TextEditor DragDrop ContextMenu FormDataExtended
  DocumentSheetConfig FilePicker Actors Items ChatLog CombatTracker Token SortingHelpers saveDataToFile Application
  FormApplication Dialog ActorSheet ItemSheet`.split(/\s+/);

const { Token: TokenDocument, ...namedClasses } = documentClasses;
const documents = { ...namedClasses, TokenDocument };

const CONST: Data = {
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
  GRID_TYPES: { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 },
  JOURNAL_ENTRY_PAGE_FORMATS: { HTML: 1, MARKDOWN: 2 },
  MACRO_TYPES: { SCRIPT: "script", CHAT: "chat" },
  SORT_INTEGER_DENSITY: 100_000,
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  USER_ROLES: ROLES,
  WALL_DOOR_STATES: { CLOSED: 0, OPEN: 1, LOCKED: 2 },
  WALL_DOOR_TYPES: { NONE: 0, DOOR: 1, SECRET: 2 },
  WALL_MOVEMENT_TYPES: { NONE: 0, NORMAL: 20 },
};

const getRoute = (path: string): string => `${boot.prefix}/${path.replace(/^\/+|\/+$/g, "")}`;

const foundry = {
  CONST,
  abstract: { ...dataApi.abstract, Document: BaseDocument },
  applications: {
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    instances,
    sheets: { ActorSheetV2, ItemSheetV2 },
    sidebar: { apps: { ChatPopout }, tabs: { ChatLog } },
    ux: { DragDrop, FormDataExtended, TextEditor },
  },
  canvas: { placeables: { Token } },
  data: { ...dataApi.data },
  dice: { Roll, terms: { DiceTerm, Die, NumericTerm, OperatorTerm, RollTerm } },
  documents,
  helpers: {
    Hooks,
    Localization,
    interaction: { KeyboardManager: { MODIFIER_KEYS: { ALT: "Alt", CONTROL: "Control", SHIFT: "Shift" } } },
  },
  nue: { Tour },
  utils: { ...dataApi.utils, cleanHTML, fromUuid, fromUuidSync, getDocumentClass, getRoute, saveDataToFile },
};

function forbid(target: object, name: string, instead: string): void {
  const set = (value: unknown) => Object.defineProperty(target, name, { value });
  Object.defineProperty(target, name, { get: () => deprecated(name, instead), set, configurable: true });
}

function addModeMethods(name: string): void {
  Object.assign(ChatMessage, { [name]: applyMode });
  Object.assign(ChatMessage.prototype, {
    [name](this: ChatMessage, mode: unknown) {
      this.updateSource(applyMode({ whisper: this.whisper }, mode));
    },
  });
}

function install13(): void {
  addModeMethods("applyRollMode");
  const DICE_ROLL_MODES = { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" };
  Object.assign(CONST, { ACTIVE_EFFECT_MODES: EFFECT_MODES, DICE_ROLL_MODES });
  Object.assign(CONFIG.Dice, { rollModes: modeList() });
  Object.assign(foundry.utils, { objectsEqual: equals });
}

function install14(): void {
  addModeMethods("applyMode");
  Object.assign(ApplicationV2.prototype, { detachWindow });
  Object.assign(CONST, { ACTIVE_EFFECT_CHANGE_TYPES: EFFECT_PRIORITIES });
  Object.assign(CONFIG.ChatMessage, { modes: modeList() });
  Object.assign(foundry.utils, { equals });
  Object.assign(foundry.data, { ActiveEffectTypeDataModel, operators: { ForcedDeletion, ForcedReplacement } });
  const _loc = (key: string, data?: Data) => i18n.localize(key, data);
  Object.assign(globalThis, { _del: new ForcedDeletion(), _replace: ForcedReplacement.create, _loc });
  CONFIG.ActiveEffect.dataModels.base = ActiveEffectTypeDataModel;
  Object.defineProperty(ActiveEffect.prototype, "changes", {
    get(this: ActiveEffect) {
      return getProperty(this, "system.changes");
    },
  });
  for (const target of [ChatMessage, ChatMessage.prototype]) forbid(target, "applyRollMode", "applyMode");
  forbid(CONFIG.Dice, "rollModes", "CONFIG.ChatMessage.modes");
  forbid(CONST, "DICE_ROLL_MODES", "CONFIG.ChatMessage.modes");
  forbid(CONST, "ACTIVE_EFFECT_MODES", "a change's type");
  forbid(foundry.utils, "objectsEqual", "foundry.utils.equals");
}

export function installGlobals(): void {
  for (const documentClass of Object.values(documentClasses))
    Object.assign(CONFIG[documentClass.documentName], { documentClass });
  Object.assign(CONFIG.Dice, { rolls: [Roll], terms: { d: Die }, termTypes: { DiceTerm, NumericTerm, OperatorTerm } });
  Object.assign(globalThis, documents, { foundry, game, ui, canvas, CONFIG, CONST, Hooks, Handlebars, Roll });
  Object.assign(globalThis, { fromUuid, fromUuidSync, getDocumentClass });
  Object.assign(game, { tours });
  Object.assign(Math, { clamp: (value: number, min: number, max: number) => Math.min(Math.max(value, min), max) });
  for (const name of BARE_GLOBALS) forbid(globalThis, name, "its name under the foundry namespace");
  if (host.generation < 14) install13();
  else install14();
  game.settings.register("core", "permissions", { scope: "world", type: Object, default: USUAL_GRANTS });
  game.settings.register("core", modeOption(), { scope: "client", type: String, default: modeName("public") });
}
