// A book's marks in the reader's language.
import type { Choice, EffectMark, FoeMark, Need } from "../../../book/marks/mark.ts";
import type { Obstacle } from "../../../book/play.ts";
import { anyOf, locale, signed, t, tCount } from "../../../platform/i18n.ts";
import { skillLabel } from "../../../play/world/skills.ts";
import { amountText } from "../../../view/card/labels.ts";

const AMOUNT_GLYPHS = { endurance: "hearts", will: "fire-gem", wealth: "two-coins", advances: "laurels" };

export const CHOICE_GLYPHS: Readonly<Record<Choice["verb"], string>> = {
  go: "play-button",
  back: "return-arrow",
  test: "rolling-dices",
  fight: "crossed-swords",
  ritual: "magic-swirl",
};

export function effectWords(mark: EffectMark): { glyph: string; text: string } {
  const said = (glyph: string, text: string) => ({ glyph, text: mark.label ? `${mark.label} (${text})` : text });
  if (mark.verb === "rest") return said("night-sleep", t("SW.Reader.rest"));
  if (mark.verb === "amount") {
    return said(AMOUNT_GLYPHS[mark.what], amountText(locale, mark.what, mark.by, signed(mark.by)));
  }
  const way = mark.gain ? "gains" : "sheds";
  if (mark.verb === "wound") return said("bandage-roll", t(`SW.Change.${way}.wounded`));
  return said(
    mark.verb === "gear" ? "anvil-impact" : "quill-ink",
    t(`SW.Reader.${way}.${mark.verb}`, { name: mark.name }),
  );
}

export const foeWords = (foe: FoeMark): string =>
  [
    foe.rank && t(`SW.Rank.${foe.rank}`),
    tCount("SW.Dice", foe.dice),
    t("SW.Change.endurance", { amount: foe.endurance }),
    foe.shield && t("SW.GearKind.shield"),
    foe.deadly && t("SW.Reader.deadly"),
  ]
    .filter(Boolean)
    .join(" · ");

function needWords(need: Need): string {
  const way = need.unless ? "unless" : "if";
  if ("least" in need) {
    return t(`SW.Reader.${way}.amount`, { amount: amountText(locale, need.what, need.least) });
  }
  const names = need.anyOf.map(({ name, key }) => (name === key ? skillLabel(key) : name));
  return t(`SW.Reader.${way}.${need.what}`, {
    names: anyOf(names),
  });
}

export const obstacleWords = (obstacles: readonly Obstacle[]): string =>
  obstacles.map((one) => (one.reason === "need" ? needWords(one.need) : t("SW.Reader.broken"))).join(" ");

/** What a choice is, for its button where the author gave no label, and for the line below one. */
export function choiceWords(mark: Choice): string {
  switch (mark.verb) {
    case "go":
      return t("SW.Reader.turnTo", { section: mark.to });
    case "back":
      return t("SW.Reader.back");
    case "test":
      return t("SW.Reader.against", { skill: skillLabel(mark.skill.key), difficulty: mark.difficulty });
    case "fight":
      return t("SW.Sheet.fight");
    case "ritual":
      return [
        mark.name,
        t("SW.Summary.lore", { difficulty: mark.difficulty }),
        tCount("SW.Reader.stages", mark.stages),
        t("SW.Reader.eachAttempt", { will: mark.will }),
        mark.time,
      ]
        .filter(Boolean)
        .join(" · ");
  }
}
