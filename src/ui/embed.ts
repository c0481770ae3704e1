// What `@Embed[…]` shows of an actor or an item.
import { type Character, isCharacter } from "../documents/actor.ts";
import { t } from "../platform/i18n.ts";
import { seesWordsOnly } from "../platform/settings.ts";
import { shownSkillsOf } from "../play/world/skills.ts";
import { renderTemplate } from "./shared/templates.ts";
import { itemSummary, skillNames } from "./sheets/item-summary.ts";

/** Only for those who could read the same numbers on the sheet. */
function statistics(actor: Character): string[] {
  if (!actor.testUserPermission(game.user, "OBSERVER") || seesWordsOnly()) return [];
  const { endurance, will, skills } = actor.system;
  const levels = shownSkillsOf(actor).map(({ name, key }) => t("SW.Embed.skill", { name, level: skills[key] ?? 0 }));
  const others = (["trait", "ability", "spell", "gear"] as const).flatMap((kind) => actor.owned(kind));
  return [
    t("SW.Embed.reserves", { endurance: endurance.max, will: will.max }),
    levels.join(" · "),
    others.map(({ name }) => name).join(" · "),
  ];
}

export async function embedOf(
  shown: Actor.Implementation | Item.Implementation,
  options: foundry.applications.ux.TextEditor.EnrichmentOptions,
): Promise<HTMLElement> {
  const source: unknown = foundry.utils.getProperty(shown, "system.description");
  // Owning the journal gives no right to the secrets of what is embedded in it.
  const description = await foundry.applications.ux.TextEditor.implementation.enrichHTML(
    typeof source === "string" ? source : "",
    { ...options, secrets: options.secrets === true && shown.isOwner, relativeTo: shown },
  );
  const lines =
    shown instanceof Item ? [itemSummary(shown, skillNames(shown.actor))] : isCharacter(shown) ? statistics(shown) : [];
  const element = Object.assign(document.createElement("div"), { className: "sw sw-embed" });
  const { name, img } = shown;
  element.innerHTML = await renderTemplate("shared/embed", { name, img, lines: lines.filter(Boolean), description });
  return element;
}
