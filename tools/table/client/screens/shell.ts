// The page around the system: a banner, a sidebar of plain lists on the left and the chat on the right.
import { USER_IDS } from "../../common/constants.ts";
import { host } from "../../common/generation.ts";
import type { DocumentName } from "../../common/hierarchy.ts";
import type { Write } from "../../common/protocol.ts";
import { button, h, keepingFocus, select, type Child } from "../core/dom.ts";
import { game, ui } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { notifications } from "../core/notifications.ts";
import { session } from "../core/session.ts";
import { onWrite } from "../documents/responses.ts";
import { chatNotifications } from "./chat-notifications.ts";
import { sidebar } from "./sidebar.ts";

export interface SidebarTab {
  id: string;
  label: string;
  /** Tabs are listed from the lowest number. Actors are 10, Items 20 and Settings 90. */
  order: number;
  /** The open tab is drawn again after any write to these. */
  watches: DocumentName[];
  ignores?: (write: Write) => boolean;
  /** Called with the tab and its element after each drawing. Source: dnd5e dnd5e.mjs. */
  hook?: string;
  render(): Child[];
}

const tabs: SidebarTab[] = [];
const startUps: (() => unknown)[] = [];
const panel = h("div", { class: "sidebar-panel" });
const navigation = h("nav", { class: "sidebar-tabs", "aria-label": "Sidebar" });
let openTab: SidebarTab | undefined;

/** The empty middle of the page, where Foundry has its map. */
export const stage = h("main", { id: "stage" });

export function registerSidebarTab(tab: SidebarTab): void {
  tabs.push(tab);
}

/** Runs once the world is loaded and the page is drawn, just before the `ready` hook. */
export function onStartUp(startUp: () => unknown): void {
  startUps.push(startUp);
}

/** Opens a tab, or with no id draws the open one again. */
export function showSidebarTab(id = openTab?.id): void {
  openTab = tabs.find((tab) => tab.id === id);
  if (!openTab) return;
  for (const link of navigation.children)
    link.setAttribute("aria-pressed", String(link.getAttribute("data-tab") === id));
  const element = h("section", { id, "aria-label": openTab.label }, ...openTab.render());
  keepingFocus(panel, () => panel.replaceChildren(element));
  if (openTab.hook) Hooks.callAll(openTab.hook, { id, element }, element, {}, {});
}

export function setTheme(theme: string): void {
  document.body.classList.toggle("theme-dark", theme === "dark");
  document.body.classList.toggle("theme-light", theme !== "dark");
}

function goTo(parameter: string, value: string): void {
  const address = new URL(location.href);
  address.searchParams.set(parameter, value);
  location.assign(address);
}

function banner(theme: string): HTMLElement {
  const users = Object.fromEntries(Object.keys(USER_IDS).map((name) => [name, name]));
  const offline = h("strong", { class: "offline", role: "alert" });
  game.socket.on("disconnect", () => (offline.textContent = "Disconnected. Reload to rejoin."));
  const chatTab = select("Chat", { chat: "Chat tab open", other: "Chat tab closed" }, "chat", (tab) =>
    sidebar.changeTab(tab),
  );
  Hooks.on("changeSidebarTab", ({ id }: { id: string }) => {
    chatTab.value = id === "chat" ? id : "other";
    if (tabs.some((tab) => tab.id === id)) showSidebarTab(id);
  });
  const chooseTheme = (chosen: string) => {
    localStorage.setItem("table.theme", chosen);
    setTheme(chosen);
  };
  return h(
    "header",
    { id: "banner" },
    h("h1", {}, game.system.title),
    h("p", {}, "Practice table: a stand-in for trying the system. This is not Foundry VTT."),
    offline,
    chatTab,
    select("User", users, session.user, (user) => goTo("user", user)),
    select("Generation", { 13: "like v13", 14: "like v14" }, String(host.generation), (generation) =>
      goTo("foundry", generation),
    ),
    select("Theme", { light: "Light", dark: "Dark" }, theme, chooseTheme),
  );
}

export function drawShell(chat: HTMLElement): void {
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const theme = session.theme ?? localStorage.getItem("table.theme") ?? preferred;
  setTheme(theme);
  tabs.sort((a, b) => a.order - b.order);
  navigation.append(...tabs.map(({ id, label }) => button(label, () => showSidebarTab(id), { "data-tab": id })));
  Object.assign(ui, { sidebar });
  const lists = h("aside", { id: "sidebar", "aria-label": "Lists" }, navigation, panel);
  document.body.append(
    h("div", { id: "interface" }, banner(theme), lists, stage, chat),
    chatNotifications,
    notifications.element,
  );
  showSidebarTab(tabs[0]?.id);
  onWrite((write) => openTab?.watches.includes(write.documentName) && !openTab.ignores?.(write) && showSidebarTab());
}

export async function runStartUps(): Promise<void> {
  for (const startUp of startUps) await startUp();
}
