// Source: types client/applications/ui/notifications. As there, errors also go to the console.
import { checkOptions } from "../../common/generation.ts";
import { stringify, type Data } from "../../common/objects.ts";
import { escapeHTML } from "../../common/utils.ts";
import { cleanHTML, h } from "./dom.ts";
import { i18n } from "./i18n.ts";

interface NotifyOptions {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
  console?: boolean;
  escape?: boolean;
}

const LIFETIME_MS = 5000;
const MOST_SHOWN = 5;

function textOf(message: string | Error, { localize, format, escape = true }: NotifyOptions): string {
  const text = message instanceof Error ? message.message : message;
  if (!format) return localize ? i18n.localize(text) : text;
  const values = Object.entries(format).map(
    ([key, value]) => [key, escape ? escapeHTML(value) : stringify(value)] as const,
  );
  return i18n.format(text, Object.fromEntries(values));
}

function notify(message: string | Error, type = "info", options: NotifyOptions = {}) {
  checkOptions("a notification", options, ["localize", "format", "permanent", "console", "escape"]);
  const text = textOf(message, options);
  const element = Object.assign(h("p", { class: `notification ${type}` }), { innerHTML: cleanHTML(text) });
  const remove = () => element.remove();
  notifications.element.append(element);
  if (notifications.element.children.length > MOST_SHOWN) notifications.element.firstElementChild?.remove();
  if (!options.permanent) setTimeout(remove, LIFETIME_MS);
  if (options.console !== false) console[type === "error" ? "error" : type === "warning" ? "warn" : "info"](text);
  return { type, message: text, remove };
}

export const notifications = {
  element: h("div", { id: "notifications", role: "status" }),
  notify,
  info: (message: string, options?: NotifyOptions) => notify(message, "info", options),
  success: (message: string, options?: NotifyOptions) => notify(message, "success", options),
  warn: (message: string | Error, options?: NotifyOptions) => notify(message, "warning", options),
  error: (message: string | Error, options?: NotifyOptions) => notify(message, "error", options),
  clear: (): void => notifications.element.replaceChildren(),
};
