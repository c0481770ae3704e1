// Starts a page in Foundry's order: init, i18nInit, documents, setup, interface, ready. Source: types client/game.
import "./core/session.ts";
import { COLLECTIONS, isDocumentName, WORLD_DOCUMENTS } from "../common/hierarchy.ts";
import type { ServerMessage } from "../common/protocol.ts";
import { registerHelpers } from "./applications/helpers.ts";
import { ProseMirrorElement } from "./applications/prose-mirror.ts";
import { installContentLinks } from "./applications/text-editor.ts";
import { auditSystem } from "./audit.ts";
import { CONFIG } from "./core/config.ts";
import { game, ui, world, worldCollection } from "./core/game.ts";
import { Hooks } from "./core/hooks.ts";
import { fetchTranslations, i18n, Localization } from "./core/i18n.ts";
import { installKeybindings } from "./core/keyboard.ts";
import { boot, session } from "./core/session.ts";
import { connect, deliver, pendingReads } from "./core/socket.ts";
import { installDiceSoNice } from "./dice/dice-so-nice.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { pendingWrites } from "./documents/requests.ts";
import { receiveWrite } from "./documents/responses.ts";
import { installGlobals } from "./globals.ts";
import { ChatLog } from "./screens/chat-log.ts";
import { installDirectories } from "./screens/directory.ts";
import { installEscapeKey } from "./screens/escape-key.ts";
import { installSettingsTab } from "./screens/settings-tab.ts";
import { drawShell, runStartUps } from "./screens/shell.ts";
import { installTabletop } from "./tabletop/index.ts";

type WorldMessage = Extract<ServerMessage, { kind: "world" }>;

function receive(message: Exclude<ServerMessage, WorldMessage>): void {
  if (message.kind === "emit") return deliver(message.channel, message.payload, message.userId);
  if (message.kind === "read") {
    pendingReads.get(message.request)?.(message.documents);
    return void pendingReads.delete(message.request);
  }
  if (message.kind === "activity") {
    const user = Object.assign(world.users.get(message.userId) ?? {}, { active: message.active });
    return void Hooks.callAll("userConnected", user, message.active);
  }
  const pending = pendingWrites.get(message.request ?? 0);
  pendingWrites.delete(message.request ?? 0);
  if (message.kind === "refused") {
    ui.notifications.error(message.reason);
    return pending?.reject(new Error(message.reason));
  }
  const documents = receiveWrite(message.write, message.userId);
  pending?.resolve(documents);
}

/** What arrives while the page is starting waits until the interface is drawn. */
let backlog: Exclude<ServerMessage, WorldMessage>[] | undefined = [];

const joinWorld = () =>
  new Promise<WorldMessage>((resolve) => {
    connect((message) => {
      if (message.kind === "world") resolve(message);
      else if (backlog) backlog.push(message);
      else receive(message);
    });
  });

function localiseTypes(): void {
  for (const name of Object.keys(COLLECTIONS).filter(isDocumentName)) {
    for (const type of Object.keys(game.system.documentTypes[name] ?? {}))
      CONFIG[name].typeLabels[type] ??= `TYPES.${name}.${type}`;
    for (const model of Object.values(CONFIG[name].dataModels)) Localization.localizeDataModel(model);
  }
}

function loadDocuments({ documents, active }: WorldMessage): void {
  const collections = WORLD_DOCUMENTS.filter((name) => name !== "Setting").flatMap(
    (name) => worldCollection(name) ?? [],
  );
  for (const collection of collections)
    for (const source of documents[collection.documentName] ?? []) collection._load(source);
  for (const user of world.users) user.active = active.includes(user.id ?? "");
  for (const pack of (boot.manifest.packs ?? []).map((declared) => new CompendiumCollection(declared)))
    game.packs.set(pack.collection, pack);
  game._documentsReady = true;
  for (const collection of collections) for (const document of collection) document._safePrepareData();
}

installGlobals();
registerHelpers();
installContentLinks();
installEscapeKey();
installKeybindings();
customElements.define("prose-mirror", ProseMirrorElement);
installDirectories();
installSettingsTab();
installTabletop();
if (session.diceSoNiceMs !== null) installDiceSoNice(session.diceSoNiceMs);

const scripts = (boot.manifest.esmodules ?? []).map(
  (path) => new URL(`systems/${boot.manifest.id}/${path}`, location.href).href,
);
const [translations] = await Promise.all([fetchTranslations(), ...scripts.map((address) => import(address))]);
const joined = await joinWorld();
for (const source of joined.documents.Setting ?? []) world.settings._load(source);

Hooks.callAll("init");
i18n.translations = translations;
localiseTypes();
Hooks.callAll("i18nInit");
for (const problem of [...boot.problems, ...auditSystem()]) console.error(problem);
loadDocuments(joined);
Hooks.callAll("setup");

ui.chat = new ChatLog();
drawShell(ui.chat.element);
await ui.chat.render();
await runStartUps();
const missed = backlog;
backlog = undefined;
for (const message of missed) receive(message);
game.ready = true;
Hooks.callAll("ready");
