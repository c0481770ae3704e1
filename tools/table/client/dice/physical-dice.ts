// Stands in for Foundry's prompt for manual rolls. Source: types client/applications/dice/roll-resolver.
import { DialogV2 } from "../applications/dialog.ts";
import { h } from "../core/dom.ts";
import { typedFaces, type DiceTerm } from "./terms.ts";

/** Waits for as long as the user takes. A die left blank, or a closed prompt, is thrown at random. */
export async function askForFaces(terms: DiceTerm[]): Promise<void> {
  const dice = terms.flatMap((term) => Array.from({ length: term.number }, () => term));
  if (!dice.length) return;
  const rows = dice.map(({ faces }, index) =>
    h("label", {}, `Die ${index + 1} (d${faces})`, h("input", { type: "number", min: 1, max: faces })),
  );
  const readFaces = (_event: Event, _button: HTMLButtonElement, { element }: DialogV2) => {
    const inputs = element.querySelectorAll("input");
    for (const [index, term] of dice.entries()) {
      typedFaces.set(term, [...(typedFaces.get(term) ?? []), inputs[index]?.valueAsNumber || undefined]);
      term.method = "manual";
    }
  };
  await DialogV2.prompt({
    classes: ["roll-resolver"],
    window: { title: "Physical dice" },
    content: h("div", {}, ...rows),
    ok: { label: "Submit rolls", callback: readFaces },
  });
}
