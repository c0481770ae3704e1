import { skillLabel } from "../../play/world/skills.ts";
import { BEST_TWO_SKILLS } from "../../rules/best-two.ts";
import { skillKey } from "../../rules/skill-key.ts";

/** Skills are typed by name and stored by key. */
export function withSkillKeys(item: Item.Implementation, changes: object): object {
  const known = [
    ...(item.actor?.owned("skill") ?? []),
    ...BEST_TWO_SKILLS.map((one) => ({ key: one, name: skillLabel(one) })),
  ];
  const keyOf = (typed: string) => known.find(({ name }) => skillKey(name) === skillKey(typed))?.key ?? skillKey(typed);
  const convert = (path: string, stored: (typed: string) => unknown) => {
    const typed: unknown = foundry.utils.getProperty(changes, path);
    if (typeof typed === "string") foundry.utils.setProperty(changes, path, stored(typed));
  };
  convert("system.key", skillKey);
  convert("system.skill", keyOf);
  convert("system.skills", (typed) => [...new Set(typed.split(",").map(keyOf))].filter(Boolean));
  return changes;
}
