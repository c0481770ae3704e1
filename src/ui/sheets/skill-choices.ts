import { isCharacter } from "../../documents/actor.ts";
import { namesInPacks, skillLabel, shownSkillsOf } from "../../play/world/skills.ts";
import { BEST_TWO_SKILLS } from "../../rules/best-two.ts";
import { type Named, skillKey, spelling } from "../../rules/skill-key.ts";

/** The skills that an item could name: its owner's first, and then all others that this user can see, by name. */
export function skillChoices({ actor }: Item.Implementation): Named[] {
  const own: Named[] = isCharacter(actor) ? shownSkillsOf(actor) : [];
  const others: Named[] = [
    ...game.items.filter((item) => item.is("skill") && item.visible),
    ...BEST_TWO_SKILLS.map((key) => ({ key, name: skillLabel(key) })),
    ...namesInPacks("skill").map((name) => ({ key: skillKey(name), name })),
    ...game.actors.filter((one) => one.isOwner).flatMap((one) => one.owned("skill")),
  ];
  const seen = new Set<string>();
  const isNew = ({ key, name }: Named): boolean => {
    if (seen.has(key) || seen.has(spelling(name))) return false;
    seen.add(key).add(spelling(name));
    return true;
  };
  const [first, rest] = [own.filter(isNew), others.filter(isNew)];
  return [...first, ...rest.sort((a, b) => a.name.localeCompare(b.name))].map(({ key, name }) => ({ key, name }));
}
