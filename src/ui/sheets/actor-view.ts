import { type Character, isCharacter } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { seesWordsOnly } from "../../platform/settings.ts";
import { findOwned } from "../../play/world/owned-items.ts";
import { commonSkills, everydaySkillsLacked } from "../../play/world/skills.ts";
import { deedsOf, headerOf } from "./actor-context.ts";
import { effectsOf } from "./effects.ts";
import { itemRowsOf } from "./item-rows.ts";

export { runSheetAction } from "./actor-actions.ts";
export { moveRow } from "./item-lists.ts";

const PAGES = ["play", "gear", "effects", "story"] as const;

interface Showing {
  readonly page: string;
  readonly compact: boolean;
  readonly editing: boolean;
  readonly editable: boolean;
}

/** All that a sheet shows to someone who may read it. */
export function actorView(actor: Character, { page, compact, editing, editable }: Showing): object {
  const pages = PAGES.map((id) => ({ id, label: t(`SW.Page.${id}`), current: id === page }));
  return {
    ...headerOf(actor),
    ...deedsOf(actor),
    ...itemRowsOf(actor),
    effects: effectsOf(actor, actor),
    skillsToAdd:
      editing && [...commonSkills(actor)].flatMap(([key, name]) => (findOwned(actor, "skill", key) ? [] : name)).sort(),
    page,
    pages: compact ? [] : pages,
    shows: Object.fromEntries(pages.map(({ id, current }) => [id, compact || current])),
    // An empty list says how to fill it, which is no use to an observer, and a compact sheet has no room for.
    showsEmpty: editing || (editable && !compact),
  };
}

/** The part of that which can change while the actor does not. */
export const outsideOf = (actor: Actor.Implementation): unknown => [
  isCharacter(actor) && [deedsOf(actor), everydaySkillsLacked(actor)],
  seesWordsOnly(),
];
