import { isCharacter } from "../../documents/actor.ts";
import { listOf, locale, t, tCount } from "../../platform/i18n.ts";
import { worldRuleset } from "../../platform/settings.ts";
import { isForTargets } from "../../play/world/laid-effects.ts";
import { publicBody, withLinksAsLabels } from "../../play/world/public-text.ts";
import { skillLabel } from "../../play/world/skills.ts";
import { spellActionOf } from "../../play/world/spell-stake.ts";
import { termsIn } from "../../rules/abilities.ts";
import type { RulesetId } from "../../rules/ruleset.ts";
import { findNamed } from "../../rules/skill-key.ts";
import { spellParts } from "../../view/card/spell.ts";
import { changesText } from "../shared/effect-text.ts";

export type SkillNames = (key: string) => string;

/** Gives each skill's name as an actor or the world knows it, or else one made from its key. */
export function skillNames(actor: Actor.Implementation | null): SkillNames {
  const own = actor?.owned("skill") ?? [];
  const ofWorld = game.items.filter((item) => item.is("skill"));
  return (key) => (findNamed(own, key) ?? findNamed(ofWorld, key))?.shownName ?? skillLabel(key);
}

/** A description's first paragraph as plain text. Secret blocks are left out, since an observer reads rows too. */
function openingOf(html: string): string {
  const body = publicBody(html);
  const text = (body.querySelector("p") ?? body).textContent;
  return withLinksAsLabels(text)
    .replace(/\[\[\/?([^\]]*)\]\]/g, "$1")
    .trim();
}

/** The game of an item's owner, or else the world's. */
export const rulesetOfItem = ({ actor }: Item.Implementation): RulesetId =>
  isCharacter(actor) ? actor.system.ruleset : worldRuleset();

export const abilityTermsOf = (item: Item.OfType<"ability">) => termsIn(rulesetOfItem(item), item.system);

/** How far a ranged weapon shoots; empty for other gear. */
export function reachText({ system: { kind, ranged, reach } }: Item.OfType<"gear">): string {
  if (kind !== "weapon" || !ranged) return "";
  return reach > 0 ? tCount("SW.Shot.reach", reach) : t("SW.Field.ranged");
}

function partsOf(item: Item.Implementation, nameOf: SkillNames, ruleset: RulesetId): (string | false)[] {
  if (item.is("ability")) {
    const { skills } = item.system;
    const { effect, step } = termsIn(ruleset, item.system);
    const names = listOf(skills.map(nameOf));
    return [t(`SW.Effect.${effect}.short`, { step }), skills.length > 0 && t("SW.Summary.only", { skills: names })];
  }
  if (item.is("spell")) {
    const { kind, power, skill, difficulty, castingTime, cost } = item.system;
    const changes = item.effects.filter(isForTargets).flatMap((effect) => changesText(effect));
    // Which skill resists it is left to the dialog, to keep the row short.
    const does = spellParts(locale, { ...spellActionOf(item), resist: "" }, changes);
    if (kind === "spell") return [t("SW.Summary.power", { power }), nameOf(skill), ...does];
    return [t("SW.Summary.lore", { difficulty }), t("SW.Card.cost", { cost }), castingTime];
  }
  if (item.is("trait")) return [openingOf(item.system.description)];
  if (!item.is("gear")) return [item.is("living") && t("SW.Summary.living")];
  const { kind, lethality, cost } = item.system;
  return [
    kind === "weapon" ? t(`SW.Weapon.close.${lethality}`) : t(`SW.GearKind.${kind}`),
    reachText(item),
    cost > 0 && t("SW.Summary.wealth", { cost }),
  ];
}

/** What an item does in play, in a few words. */
export const itemSummary = (item: Item.Implementation, nameOf: SkillNames, ruleset = rulesetOfItem(item)): string =>
  partsOf(item, nameOf, ruleset).filter(Boolean).join(" · ");
