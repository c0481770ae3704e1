import type { Character } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { setting } from "../../platform/settings.ts";
import { everydaySkillsLacked, isEveryday, shownSkillsOf, skillOrUntrained } from "../../play/world/skills.ts";
import type { Reserve } from "../../rules/change.ts";
import { CONDITIONS } from "../../rules/conditions.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import { type Named, spelling } from "../../rules/skill-key.ts";

/** Whether a hero has a die to throw in a skill, with no help. */
export function canTry(hero: Character, { key, name }: Named): boolean {
  const skill = skillOrUntrained(hero, key, name);
  return skill.level > 0 || skill.id !== "" || isEveryday(hero, skill.key);
}

/** Each skill that any of them has, once. Two are one if they share a key or a name. */
function skillsAmong(heroes: readonly Character[]): Named[] {
  const found: Named[] = [];
  for (const { key, name } of heroes.flatMap(shownSkillsOf)) {
    if (!found.some((one) => one.key === key || spelling(one.name) === spelling(name))) found.push({ key, name });
  }
  return found;
}

function cellOf(rules: Ruleset, hero: Character, skill: Named) {
  if (!canTry(hero, skill)) return {};
  const { id, level } = skillOrUntrained(hero, skill.key, skill.name);
  const values = { name: hero.name, skill: skill.name, level };
  if (!id && level === 0) return { actor: hero.uuid, untrained: true, label: t("SW.Party.untrainedCell", values) };
  const word = setting("hiddenHand") ? t(`SW.Word.${rules.word(level)}`) : "";
  return { actor: hero.uuid, level, word, label: t("SW.Party.cell", values) };
}

const barOf = ({ value, max }: Reserve) => ({
  value,
  max,
  share: Math.min(100, Math.round((100 * value) / (max || 1))),
});

const withLabel = (skill: Named) => ({ ...skill, everyoneLabel: t("SW.Party.everyone", { skill: skill.name }) });

/** The heroes of one game as columns, with a row for every skill that any of them has. */
export function gridOf(rules: Ruleset, heroes: readonly Character[]) {
  const skills = skillsAmong(heroes);
  const rows = skills.map((skill) => ({
    ...withLabel(skill),
    cells: heroes.map((hero) => cellOf(rules, hero, skill)),
  }));
  const everyday = heroes[0] ? everydaySkillsLacked(heroes[0]) : [];
  return {
    ruleset: rules.id,
    caption: t(`SW.Ruleset.${rules.id}`),
    difficultyLabel: t(`SW.Difficulty.${rules.id}`),
    ...rules.difficulties,
    heroes: heroes.map((hero) => ({
      actor: hero.uuid,
      name: hero.name,
      img: hero.img,
      endurance: barOf(hero.system.endurance),
      will: barOf(hero.system.will),
      advances: hero.system.advances,
      wealth: hero.system.wealth,
      conditions: CONDITIONS.filter((id) => hero.has(id)).map((id) => ({
        label: t(`SW.Condition.${id}`),
        rule: t(`SW.ConditionRule.${id}`),
      })),
    })),
    rows: rules.fixedSkills.length > 0 ? rows : rows.sort((a, b) => a.name.localeCompare(b.name)),
    untrained: everyday.filter(({ key }) => !skills.some((skill) => skill.key === key)).map(withLabel),
  };
}
