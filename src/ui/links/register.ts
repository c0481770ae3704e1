// Only the recognising of commands, links and drops is loaded at start. The rest is fetched when one turns up.
import { attempt } from "../../platform/notify.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { isElement } from "../shared/dom.ts";
import { keepKeys } from "../shared/keep-keys.ts";
import { COMMAND_PATTERN, LINK_PATTERN } from "./patterns.ts";
import { registerRollMenu } from "./roll-menu.ts";

/** Generation 14 hands over what was typed as HTML; 13, and a chat macro in either, as plain text. */
function typedText(message: string): string {
  if (!/^\s*<p[\s>]/.test(message)) return message;
  const html = message.replace(/<br\b[^>]*>|<\/p>/g, " ");
  return new DOMParser().parseFromString(html, "text/html").body.textContent ?? "";
}

function onChat(_log: unknown, message: string): boolean {
  const [, verb, body = ""] = COMMAND_PATTERN.exec(typedText(message).trim()) ?? [];
  if (verb) void attempt(async () => (await import("./run.ts")).runTyped(verb, body));
  return !verb;
}

function onHotbarDrop(hotbar: { readonly locked: boolean }, data: object, slot: number | string): boolean {
  const uuid: unknown = "type" in data && data.type === "Item" && "uuid" in data && data.uuid;
  if (hotbar.locked || typeof uuid !== "string") return true;
  void attempt(async () => (await import("./hotbar.ts")).placeOnHotbar(uuid, Number(slot)));
  return false;
}

/** Links are anchors, because Foundry disables the buttons of a journal that its reader cannot edit. */
function onUse(event: MouseEvent | KeyboardEvent): void {
  if ("key" in event && (event.repeat || !["Enter", " "].includes(event.key))) return;
  const link = isElement(event.target) && event.target.closest<HTMLElement>("[data-sw-verb]");
  if (!link) return;
  event.preventDefault();
  event.stopPropagation();
  if (event.detail < 2) void attempt(async () => (await import("./run.ts")).runLink(link.dataset, event.shiftKey));
}

export function registerLinks(): void {
  Hooks.on("chatMessage", onChat);
  Hooks.on("hotbarDrop", onHotbarDrop);
  registerRollMenu();
  // The types lack `id`, without which `onRender` is never called.
  const links: foundry.applications.ux.TextEditor.EnricherConfig & { id: string } = {
    id: SYSTEM_ID,
    pattern: LINK_PATTERN,
    enricher: async (match, options) => (await import("./enrich.ts")).enrich(match, options?.relativeTo),
    onRender(element) {
      element.addEventListener("click", onUse);
      element.addEventListener("keydown", onUse);
      keepKeys(element);
      if (element.nextSibling?.textContent?.startsWith("{"))
        void attempt(async () => (await import("./styled-label.ts")).takeStyledLabel(element));
    },
  };
  CONFIG.TextEditor.enrichers.push(links);
}
