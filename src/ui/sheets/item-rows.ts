import { type Character, rulesOf } from "../../documents/actor.ts";
import { t, tCount } from "../../platform/i18n.ts";
import { seesWordsOnly } from "../../platform/settings.ts";
import { skillsOf } from "../../play/skills.ts";
import { summaryOf } from "./item-summary.ts";

/** Past this a row of little dice is harder to read than a number. */
const MOST_DICE_DRAWN = 6;

const rowOf = (item: Item.Implementation) => ({
  id: item.id,
  name: item.name,
  img: item.img,
  summary: summaryOf(item),
  deleteLabel: t("SW.Sheet.delete", { name: item.name }),
});

function skillRows(actor: Character) {
  const rules = rulesOf(actor);
  const range = actor.levelRange;
  const wordsOnly = seesWordsOnly();
  const canBeDivine = actor.rank !== null && rules.keep(null) !== null;
  return skillsOf(actor).map(({ item, name, stored, level, keep }) => {
    const row = {
      ...rowOf(item),
      opposeLabel: t("SW.Sheet.oppose", { name }),
      canRaise: actor.system.advances > stored && stored < range.max,
    };
    if (wordsOnly)
      return { ...row, word: t(`SW.Word.${rules.word(level)}`), raiseLabel: t("SW.Sheet.raise", { name }) };
    return {
      ...row,
      ...range,
      stored,
      level,
      changed: level !== stored,
      levelLabel: t("SW.Sheet.levelOf", { name }),
      diceLabel: tCount("SW.Dice", level),
      dice: Array.from({ length: level > MOST_DICE_DRAWN ? 1 : level }, () => rules.faces),
      canBeDivine,
      divine: canBeDivine && item.system.divine && t("SW.Sheet.best", { keep: keep ?? level }),
      raiseLabel: t("SW.Sheet.raiseFor", { name, cost: stored + 1 }),
    };
  });
}

function spellRow(item: Item.OfType<"spell">) {
  const { kind, stages, progress } = item.system;
  return {
    ...rowOf(item),
    verb: t(`SW.Sheet.cast.${kind}`),
    complete: kind === "ritual" && progress >= stages,
    stages: kind === "ritual" && {
      label: t("SW.Sheet.stagesDone", { progress, stages }),
      marks: Array.from({ length: stages }, (_, index) => index < progress),
    },
  };
}

export const itemRowsOf = (actor: Character) => ({
  skills: skillRows(actor),
  livings: actor.owned("living").map(rowOf),
  abilities: actor.owned("ability").map((item) => ({
    ...rowOf(item),
    cost: item.system.cost,
    recovers: item.system.effect === "recover" && !actor.system.recovered,
  })),
  spells: actor.owned("spell").map(spellRow),
  gear: actor.owned("gear").map((item) => ({
    ...rowOf(item),
    quantity: item.system.quantity === 1 ? "" : `×${item.system.quantity}`,
    equippable: item.system.kind !== "kit" || item.effects.size > 0,
    equipped: item.system.equipped,
  })),
});
