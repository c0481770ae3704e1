// A language that is English with every letter disguised and every word longer, so that what is missed stands out.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SUPPLIES_PATH } from "../../../src/view/edition/edition.ts";

/** A language whose own list words and plural rules have no Latin letters, and the same forms as English. */
export const PSEUDO = "el";

const DISGUISE = "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýž";

function disguised(word) {
  const longer = word + word.slice(0, Math.ceil(word.length * 0.35)).toLowerCase();
  return longer.replace(/[a-z]/gi, (letter) => {
    const other = DISGUISE[letter.toLowerCase().charCodeAt(0) - 97];
    return letter < "a" ? other.toUpperCase() : other;
  });
}

const translated = (tree, skipped, path = "") =>
  Object.fromEntries(
    Object.entries(tree)
      .filter(([name]) => path + name !== skipped)
      .map(([name, value]) => [
        name,
        typeof value === "string"
          ? value.replace(/\{\w+\}|[a-z]+/gi, (word) => (word.startsWith("{") ? word : disguised(word)))
          : translated(value, skipped, `${path}${name}.`),
      ]),
  );

/** Copies a built system, and adds the language to it, less one key. */
export function addPseudoLanguage(dist, copy, skipped) {
  cpSync(dist, copy, { recursive: true });
  const read = (path) => JSON.parse(readFileSync(join(copy, path), "utf8"));
  const manifest = read("system.json");
  manifest.languages = [manifest.languages[0], { lang: PSEUDO, name: "Pseudo", path: "lang/pseudo.json" }];
  writeFileSync(join(copy, "system.json"), JSON.stringify(manifest));
  writeFileSync(join(copy, "lang/pseudo.json"), JSON.stringify(translated(read("lang/en.json"), skipped)));
  const supplies = read(SUPPLIES_PATH);
  supplies.languages[PSEUDO] = translated(supplies.languages.en);
  writeFileSync(join(copy, SUPPLIES_PATH), JSON.stringify(supplies));
}

/** Words in Latin letters, seen or read out, that are not from the name or text of a compendium's item or a user. Outside Foundry, not even those are let off. */
export const untranslated = (locator) =>
  locator.evaluateAll((roots) => {
    const { packs, users = [] } = window.game ?? {};
    const names = [...(packs?.contents.flatMap(({ index }) => index.contents) ?? []), ...users].map(({ name }) => name);
    names.sort((a, b) => b.length - a.length);
    const PROSE = ".sw-pick-blurb, .sw-spend .sw-row-main, .sw-credits";
    return roots
      .flatMap((root) => [...root.querySelectorAll(":not(svg, svg *, prose-mirror *)")])
      .filter((element) => !element.closest(PROSE))
      .flatMap((element) => [
        ...["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name) ?? ""),
        ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data.trim()),
      ])
      .filter((text) => /[a-z]{3}/i.test(text))
      .filter((text) => /[a-z]{3}/i.test(names.reduce((rest, name) => rest.replaceAll(name, ""), text)));
  });

/** Text that is cut off by its own box, or runs out of it. A box that scrolls is neither, nor a map's overhanging badge. */
export const clipped = (locator) =>
  locator.evaluateAll((roots) =>
    roots
      .flatMap((root) => [
        ...root.querySelectorAll(
          ":not(.sw-unseen, .sw-unseen *, .sw-node[data-faulty], svg, svg *, input, select, option)",
        ),
      ])
      .filter((element) => {
        const { overflowX } = getComputedStyle(element);
        const isWider = element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 2;
        return isWider && !["auto", "scroll"].includes(overflowX) && element.textContent.trim() !== "";
      })
      .map((element) => `${element.className || element.localName}: ${element.textContent.trim().slice(0, 40)}`),
  );
