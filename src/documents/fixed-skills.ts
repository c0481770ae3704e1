import { t } from "../platform/i18n.ts";
import { iconPath } from "../platform/system.ts";
import type { Ruleset } from "../rules/ruleset.ts";

const ICONS: Readonly<Record<string, string>> = {
  combat: "crossed-swords",
  athletics: "sprint",
  lore: "scroll-unfurled",
  roguery: "hood",
  survival: "campfire",
  social: "conversation",
};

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
