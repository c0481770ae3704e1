import { localised } from "../../platform/i18n.ts";
import { warn } from "../../platform/notify.ts";
import { Refusal } from "../../rules/refusal.ts";
import { isElement, isTag } from "../shared/dom.ts";

/** Puts back a field's saved value, and says why, if what was typed cannot be saved. Foundry would clamp it silently. */
function rejectInvalid(field: HTMLInputElement): boolean {
  if (field.checkValidity()) return false;
  const { value, min, max } = field;
  const refusal = field.type === "number" ? new Refusal("badAmount", { value, min, max }) : new Refusal("badName");
  warn(localised(refusal).message);
  field.value = field.defaultValue;
  return true;
}

/** Remembers which fields a user has changed, so that a sheet never writes back a value that it merely showed. */
export class ChangedFields {
  readonly #names = new Set<string>();

  /** False when there is nothing to submit. */
  note({ target }: Event): boolean {
    if (!isElement(target) || target.closest(".sw-adder")) return false;
    // Foundry's sheet answers the Reveal button of a secret in an editor by itself.
    if (target.matches("prose-mirror secret-block")) return true;
    if (isTag(target, "input")) {
      if (rejectInvalid(target)) return false;
      if (target.type !== "checkbox") target.defaultValue = target.value;
    }
    const name = target.getAttribute("name");
    if (name) this.#names.add(name);
    return Boolean(name);
  }

  /** The changed part of a form's data. The image picker changes `img` with no event, so that is compared. */
  take(submitted: object, savedImage: string | null | undefined): object {
    const changes = {};
    const image: unknown = foundry.utils.getProperty(submitted, "img");
    for (const name of image && image !== savedImage ? [...this.#names, "img"] : this.#names) {
      foundry.utils.setProperty(changes, name, foundry.utils.getProperty(submitted, name));
    }
    this.#names.clear();
    return changes;
  }
}

/** Foundry disables every control of a sheet that cannot be edited, but an observer still turns its pages. */
export function enableViewing(sheet: HTMLElement): void {
  for (const control of sheet.querySelectorAll("[data-viewing]")) control.removeAttribute("disabled");
}

/** Foundry's image picker answers only a click on the image itself, which a keyboard cannot reach. */
export function pickImage(_event: Event, button: HTMLElement): void {
  button.querySelector("img")?.click();
}

export const itemIdAt = (target: Element): string =>
  target.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "";
