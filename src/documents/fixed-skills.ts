import { t } from "../platform/i18n.ts";
import { iconPath, SYSTEM_ID } from "../platform/system.ts";
import type { Ruleset } from "../rules/ruleset.ts";
import { RULESETS } from "../rules/rulesets.ts";
import { type Named, skillKey } from "../rules/skill-key.ts";

const ICONS: Readonly<Record<string, string>> = {
  combat: "crossed-swords",
  athletics: "sprint",
  lore: "scroll-unfurled",
  roguery: "hood",
  survival: "campfire",
  social: "conversation",
};

/** The language key of a skill that the system names; empty once a user has renamed it. */
export function labelKeyOf({ key, name }: Named): string {
  const label = `SW.Skill.${key}.name`;
  return game.i18n.has(label) && (name === t(label) || skillKey(name) === key) ? label : "";
}

/** Item data for those of a rule set's fixed skills whose keys are not among `present`. */
export const missingSkills = (rules: Ruleset, present: readonly string[]) =>
  rules.fixedSkills
    .map((key, index) => ({
      _id: foundry.utils.randomID(),
      type: "skill" as const,
      name: t(`SW.Skill.${key}.name`),
      img: iconPath(ICONS[key] ?? "skills"),
      sort: (index + 1) * CONST.SORT_INTEGER_DENSITY,
      system: {
        key,
        level: rules.levels.mortal.min,
        description: `<p>${foundry.utils.escapeHTML(t(`SW.Skill.${key}.description`))}</p>`,
      },
    }))
    .filter(({ system }) => !present.includes(system.key));

/** Whether a skill is still exactly as `missingSkills` made it. */
export function isAsGiven(skill: Item.OfType<"skill">, given: ReturnType<typeof missingSkills>[number]): boolean {
  const { level, description, divine } = skill.system._source;
  const isSame = skill.name === given.name && skill.img === given.img && description === given.system.description;
  return isSame && level === given.system.level && !divine && skill.effects.size === 0;
}

/** After a switch of game: adds the skills that it needs, and takes back those from an earlier switch that are untouched. */
export async function fitSkillsToGame(actor: Actor.Implementation, rules: Ruleset): Promise<void> {
  const ofOtherGames = Object.values(RULESETS).flatMap((other) => missingSkills(other, rules.fixedSkills));
  const spare = actor
    .owned("skill")
    .filter((skill) => foundry.utils.getProperty(skill.flags, `${SYSTEM_ID}.addedBySwitch`) === true)
    .filter((skill) => ofOtherGames.some((given) => isAsGiven(skill, given)));
  const flags = { [SYSTEM_ID]: { addedBySwitch: true } };
  const needed = missingSkills(rules, Object.keys(actor.storedLevels)).map((data) => ({ ...data, flags }));
  if (needed.length > 0) await actor.createEmbeddedDocuments("Item", needed);
  if (spare.length > 0)
    await actor.deleteEmbeddedDocuments(
      "Item",
      spare.map(({ id }) => id ?? ""),
    );
}
