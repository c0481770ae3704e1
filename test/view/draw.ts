// Draws a card as a page outside Foundry would: from the pure views, the templates and the language file alone.
import { readdirSync, readFileSync } from "node:fs";
import Handlebars from "handlebars";
import { NO_SETTLEMENT, NO_STAKE } from "../../src/rules/card.ts";
import { testView } from "../../src/rules/view.ts";
import { moveButtons } from "../../src/view/card/moves.ts";
import { testCardView } from "../../src/view/card/test.ts";
import { localeOf } from "../../src/view/locale.ts";
import { readLanguage } from "../../tools/build/language.ts";
import { inProject } from "../../tools/build/paths.ts";

export const english = localeOf("en", await readLanguage("en"));

const handlebars = Handlebars.create();
handlebars.registerHelper({
  localize: (key) => english.t(key),
  eq: (a, b) => a === b,
  or: (...values) => values.slice(0, -1).some(Boolean),
});
for (const folder of ["shared", "cards"]) {
  for (const file of readdirSync(inProject("templates", folder))) {
    const text = readFileSync(inProject("templates", folder, file), "utf8");
    handlebars.registerPartial(`sw.${file.replace(".hbs", "")}`, text);
  }
}

/** A bare test of the rules, as the whole card that a hero called Ada would have. */
export const asCard = (state, rest = {}) => ({
  stake: NO_STAKE,
  settlement: NO_SETTLEMENT,
  ...state,
  sides: state.sides.map((side) => ({ actor: "Actor.ada", name: "Ada", skillName: "Combat", sources: [], ...side })),
  ...rest,
});

export function drawCard(card, means, isGM = false) {
  const view = testView(card, { isGM, inAudience: true });
  const movesOf = (side) => moveButtons(english, card, view, side, { means, showsOdds: true, picking: null });
  return handlebars.compile("{{> sw.test}}")(testCardView(english, card, view, { isGM, movesOf }));
}

export const wordsIn = (html) =>
  html
    .replace(/<[^>]*>/g, " ")
    .replace(/\s+/g, " ")
    .trim();
