// `ui.sidebar`. Foundry's chat shares one sidebar with the lists. The table starts with both in view.
// Source: types client/applications/sidebar/sidebar and client/hooks.
import { Hooks } from "../core/hooks.ts";

export const sidebar = {
  expanded: true,
  tabGroups: { primary: "chat" },

  changeTab(tab: string): void {
    sidebar.tabGroups.primary = tab;
    showChat();
    Hooks.callAll("changeSidebarTab", { id: tab });
  },

  toggleExpanded(expanded: boolean): void {
    sidebar.expanded = expanded;
    showChat();
    Hooks.callAll("collapseSidebar", sidebar, !expanded);
  },

  expand: (): void => sidebar.toggleExpanded(true),
  collapse: (): void => sidebar.toggleExpanded(false),
};

export const isChatShown = (): boolean => sidebar.expanded && sidebar.tabGroups.primary === "chat";

function showChat(): void {
  document.body.classList.toggle("chat-closed", !isChatShown());
}
