import type { Character } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { setting } from "../../platform/settings.ts";
import { skillsOf } from "../../play/world/skills.ts";
import { CONDITIONS } from "../../rules/conditions.ts";
import type { Ruleset } from "../../rules/ruleset.ts";

/** The heroes of one game as columns, with a row for every skill that any of them has. */
export function gridOf(rules: Ruleset, heroes: readonly Character[]) {
  const skills = heroes.map((hero) => new Map(skillsOf(hero).map((skill) => [skill.key, skill])));
  const names = new Map(skills.flatMap((own) => [...own].map(([key, { name }]) => [key, name] as const)));
  const rows = [...names].map(([key, name]) => ({
    key,
    name,
    everyoneLabel: t("SW.Party.everyone", { skill: name }),
    cells: heroes.map((hero, index) => {
      const level = skills[index]?.get(key)?.level;
      if (level === undefined) return {};
      const word = setting("hiddenHand") ? t(`SW.Word.${rules.word(level)}`) : "";
      return { actor: hero.uuid, level, word, label: `${hero.name}, ${name} ${level}` };
    }),
  }));
  return {
    ruleset: rules.id,
    caption: t(`SW.Ruleset.${rules.id}`),
    difficultyLabel: t(`SW.Difficulty.${rules.id}`),
    ...rules.difficulties,
    heroes: heroes.map((hero) => ({
      actor: hero.uuid,
      name: hero.name,
      img: hero.img,
      endurance: hero.system.endurance,
      will: hero.system.will,
      advances: hero.system.advances,
      conditions: CONDITIONS.filter((id) => hero.has(id)).map((id) => t(`SW.Condition.${id}`)),
    })),
    rows: rules.fixedSkills.length > 0 ? rows : rows.sort((a, b) => a.name.localeCompare(b.name)),
  };
}
