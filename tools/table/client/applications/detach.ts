// Generation 14's `detachWindow`. Source: types client/applications/api/application; foundryvtt/foundryvtt#13128.
import { h } from "../core/dom.ts";
import type { RenderedApplication } from "./rendering.ts";

/** Moves a window into a browser window of its own, where `instanceof HTMLElement` and `document` mislead. */
export async function detachWindow(this: RenderedApplication): Promise<RenderedApplication> {
  await this.render();
  const { offsetWidth, offsetHeight } = this.element;
  const popup = open("", "", `popup,width=${offsetWidth},height=${offsetHeight}`);
  if (!popup) throw new Error("The browser did not allow a new window.");
  const { head, body } = popup.document;
  const styles = [...document.querySelectorAll("style")].map(({ textContent }) => h("style", {}, textContent));
  const fill = h("style", {}, "body > .application { inset: 0 !important; max-height: none !important }");
  head.append(h("base", { href: document.baseURI }), ...styles, fill);
  body.className = document.body.className;
  body.append(this.element);
  this.addEventListener("close", () => popup.close(), { once: true });
  popup.addEventListener("pagehide", () => void this.close());
  return this.render();
}
