// A message's context menu, in each generation's shape. Source: types client/applications/ux/context-menu.
import { host } from "../../common/generation.ts";
import { asText, callMethod, type Data } from "../../common/objects.ts";
import { button, h } from "../core/dom.ts";
import { i18n } from "../core/i18n.ts";

export function checkEntries(entries: Data[]): void {
  if (host.generation >= 14 && entries.some(({ label }) => !label)) {
    console.error("A menu entry with name, condition and callback is deprecated. Use label, visible and onClick.");
  }
  if (host.generation < 14 && entries.some(({ name, callback }) => !name || !callback)) {
    console.error("A menu entry needs a name and a callback in Foundry 13.");
  }
}

function closeMenu(): void {
  document.getElementById("context-menu")?.remove();
}

export function openMenu(entries: Data[], target: HTMLElement, { clientX, clientY }: MouseEvent): void {
  const old = host.generation < 14;
  const test = old ? "condition" : "visible";
  const offered = entries.filter((entry) =>
    typeof entry[test] === "function" ? callMethod(entry, test, target) : entry[test] !== false,
  );
  const items = offered.map((entry) => {
    const choose = (event: MouseEvent) =>
      old ? callMethod(entry, "callback", target) : callMethod(entry, "onClick", event, target);
    return button(i18n.localize(asText(old ? entry.name : entry.label)), choose, { class: "context-item" });
  });
  closeMenu();
  const style = `right: ${Math.max(innerWidth - clientX - 80, 0)}px; bottom: ${Math.max(innerHeight - clientY - 40, 0)}px`;
  document.body.append(h("nav", { id: "context-menu", "aria-label": "Message menu", style }, ...items));
  addEventListener("click", closeMenu, { once: true });
}
