import { localised, t } from "../../platform/i18n.ts";
import { warn } from "../../platform/notify.ts";
import { isConnected } from "../../platform/socket.ts";
import { Refusal } from "../../rules/refusal.ts";
import { isElement, isTag } from "../shared/dom.ts";
import { noteProseSaved } from "./prose.ts";

type Sheeted = Actor.Implementation | Item.Implementation;

/** Foundry would hold a write until the connection is back, and the sheet would look as if it had been made. */
export function requireConnected(): void {
  if (!isConnected()) throw new Refusal("notSaved");
}

/** Why what was entered cannot be saved. Foundry would clamp a number silently. */
function faultIn(field: HTMLElement): Refusal | null {
  if (!isConnected()) return new Refusal("notSaved");
  if (!isTag(field, "input") || field.checkValidity()) return null;
  const { value, min, max } = field;
  return field.type === "number" ? new Refusal("badAmount", { value, min, max }) : new Refusal("badName");
}

function putBack(field: HTMLElement): void {
  if (isTag(field, "select")) field.value = field.querySelector("option[selected]")?.getAttribute("value") ?? "";
  else if (isTag(field, "input") && field.type === "checkbox") field.checked = field.defaultChecked;
  else if (isTag(field, "input")) field.value = field.defaultValue;
}

/** Whether a changed field may be saved. If not, its saved value is put back and the user is told why. */
export function accepts({ target }: Event, document: Sheeted): boolean {
  if (!isElement(target) || target.closest(".sw-adder")) return false;
  const fault = faultIn(target);
  if (target.matches("prose-mirror")) noteProseSaved(target, document, fault === null);
  if (fault) {
    warn(localised(fault).message);
    putBack(target);
  } else if (isTag(target, "input") && target.type !== "checkbox") target.defaultValue = target.value;
  return fault === null;
}

/** The address that the image picker has put in the form, if it is new and can be saved. */
function newImage(form: HTMLFormElement, document: Sheeted): string | undefined {
  const picture = form.querySelector("img[data-edit]");
  const img = picture?.getAttribute("src");
  if (!picture || typeof img !== "string" || img === document.img) return undefined;
  try {
    requireConnected();
    document.validate({ changes: { img }, strict: true });
    return img;
  } catch (error) {
    // Left in the form, it would make every later change fail with it.
    picture.setAttribute("src", document.img ?? "");
    warn(error instanceof Refusal ? localised(error).message : t("SW.Sheet.badImage", { address: img }));
    return undefined;
  }
}

/** Remembers which fields a user has changed, so that a sheet never writes back a value that it merely showed. */
export class ChangedFields {
  readonly #names = new Set<string>();

  /** False when there is nothing to submit. */
  note({ target }: Event): boolean {
    if (!isElement(target)) return false;
    // Foundry's sheet answers the Reveal button of a secret in an editor by itself.
    if (target.matches("prose-mirror secret-block")) return true;
    const name = target.getAttribute("name");
    if (name) this.#names.add(name);
    return Boolean(name);
  }

  /** The changed part of a form's data. The image picker changes `img` with no event, so that is compared. */
  take(submitted: object, form: HTMLFormElement, document: Sheeted): object {
    const img = newImage(form, document);
    const changes = img === undefined ? {} : { img };
    for (const name of this.#names)
      foundry.utils.setProperty(changes, name, foundry.utils.getProperty(submitted, name));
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

/** What was picked from a list that adds something. Take it at once: any redraw puts the list back to its prompt. */
export function takePicked(list: HTMLSelectElement): string {
  const { value } = list;
  list.value = "";
  return value;
}
