import { instances } from "../applications/rendering.ts";
import { closest } from "../core/dom.ts";

/** Escape leaves a field, or else closes every window. */
export function installEscapeKey(): void {
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.defaultPrevented) return;
    const field = closest(event, "input, textarea, select");
    if (field) field.blur();
    else for (const app of instances.values()) if (app.hasFrame) void app.close();
  });
}
