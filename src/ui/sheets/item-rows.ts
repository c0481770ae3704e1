import { type Character, rulesOf } from "../../documents/actor.ts";
import { t, tCount } from "../../platform/i18n.ts";
import { seesWordsOnly } from "../../platform/settings.ts";
import { isInFight } from "../../play/world/fights.ts";
import { rangedWeaponOf, weaponOf } from "../../play/world/participants.ts";
import { everydaySkillsLacked, skillOrUntrained, skillsOf } from "../../play/world/skills.ts";
import { itemSummary, reachText, skillNames, abilityTermsOf } from "./item-summary.ts";

/** Past this a row of little dice is harder to read than a number. */
const MOST_DICE_DRAWN = 6;

function skillFacts(actor: Character, { item, name, stored, level, keep }: ReturnType<typeof skillsOf>[number]) {
  const rules = rulesOf(actor);
  const { advances } = actor.system;
  const canBeDivine = actor.rank !== null && rules.keep(null) !== null;
  const isDivine = canBeDivine && item.system.divine;
  const opposeLabel = t("SW.Sheet.oppose", { name });
  if (seesWordsOnly()) {
    const word = t(`SW.Word.${rules.word(level)}`);
    // Every skill is offered, since a button on only the affordable ones would rank them.
    const raiseLabel = advances > 0 && t("SW.Sheet.raise", { name });
    return { opposeLabel, word, raiseLabel, divine: isDivine && t("SW.Field.divine") };
  }
  const range = actor.levelRange;
  return {
    ...range,
    opposeLabel,
    stored,
    level,
    changed: level !== stored && t("SW.Sheet.changed", { level: stored }),
    levelLabel: t("SW.Sheet.levelOf", { name }),
    diceLabel: tCount("SW.Dice", level),
    dice: Array.from({ length: level > MOST_DICE_DRAWN ? 1 : level }, () => rules.faces),
    canBeDivine,
    divine: isDivine && t("SW.Sheet.best", { keep: keep ?? level }),
    raiseLabel: advances > stored && stored < range.max && tCount("SW.Sheet.raiseFor", stored + 1, { name }),
  };
}

function spellFacts(actor: Character, item: Item.OfType<"spell">) {
  const { kind, stages, progress } = item.system;
  const isComplete = kind === "ritual" && progress >= stages;
  const mustWait = kind === "ritual" && isInFight(actor) && t("SW.Sheet.afterFight");
  return {
    verb: t(`SW.Sheet.cast.${kind}`),
    castLabel: t(`SW.Sheet.castItem.${kind}`, { name: item.name }),
    whyNot:
      kind === rulesOf(actor).magic ? (isComplete ? t("SW.Sheet.complete") : mustWait) : t(`SW.MagicKind.${kind}`),
    stages: kind === "ritual" && {
      label: tCount("SW.Sheet.stagesDone", stages, { progress }),
      marks: Array.from({ length: stages }, (_, index) => index < progress),
    },
  };
}

/** The skill that a weapon uses, and how good its holder is at that. */
function weaponSkillText(actor: Character, { system }: Item.OfType<"gear">): string {
  const rules = rulesOf(actor);
  const { name, level } = skillOrUntrained(actor, rules.fightingSkill(system.skill));
  return seesWordsOnly() ? name : t("SW.Summary.skillLevel", { name, level });
}

export function itemRowsOf(actor: Character) {
  const names = skillNames(actor);
  const rowOf = (item: Item.Implementation) => ({
    id: item.id,
    name: item.shownName,
    img: item.img,
    summary: itemSummary(item, names),
    showLabel: t("SW.Sheet.showItem", { name: item.shownName }),
    moveLabel: t("SW.Sheet.move", { name: item.shownName }),
    deleteLabel: t("SW.Sheet.delete", { name: item.shownName }),
  });
  const skills = skillsOf(actor).map((skill) => ({ ...rowOf(skill.item), ...skillFacts(actor, skill) }));
  return {
    skills,
    untrained: everydaySkillsLacked(actor),
    weapons: actor
      .owned("gear")
      .filter(({ system }) => system.kind === "weapon" && system.quantity > 0)
      .map((item) => ({
        ...rowOf(item),
        summary: [t(`SW.Lethality.${item.system.lethality}`), weaponSkillText(actor, item), reachText(item)]
          .filter(Boolean)
          .join(" · "),
        equipped: item.system.equipped,
        strikes: item === weaponOf(actor),
        shoots: item === rangedWeaponOf(actor),
      })),
    raising: skills.some(({ raiseLabel }) => raiseLabel),
    livings: actor.owned("living").map(rowOf),
    traits: actor.owned("trait").map(rowOf),
    abilities: actor.owned("ability").map((item) => ({
      ...rowOf(item),
      cost: abilityTermsOf(item).cost,
      recovers: item.system.effect === "recover" && !actor.system.recovered,
    })),
    spells: actor.owned("spell").map((item) => ({ ...rowOf(item), ...spellFacts(actor, item) })),
    gear: actor.owned("gear").map((item) => ({
      ...rowOf(item),
      quantity: item.system.quantity === 1 ? "" : `×${item.system.quantity}`,
      equippable: item.system.kind !== "kit" || item.effects.size > 0,
      equipped: item.system.equipped,
    })),
  };
}
