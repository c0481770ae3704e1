// A hero, as the cover offers one and as their sheet shows them.
import type { Cast, NamedHero, ReadyHero } from "../book/cast.ts";
import type { Hero } from "../book/story/hero.ts";
import type { Ability } from "../rules/abilities.ts";
import { EFFECT_RULES } from "../rules/ability-effects.ts";
import { skillKey } from "../rules/skill-key.ts";
import { limitsOf } from "../view/edition/cast.ts";
import type { Locale } from "../view/locale.ts";

export function abilityRow(locale: Locale, cast: Cast, ability: Ability) {
  const [{ t, listOf }, { id, name, effect, step = 1, cost }] = [locale, ability];
  const only = limitsOf(locale, cast, ability);
  const does = [
    t(`SW.Effect.${effect}.short`, { step }),
    only.length > 0 && t("SW.Summary.only", { skills: listOf(only) }),
  ];
  return { id, name, cost, glyph: EFFECT_RULES[effect].glyph, does: does.filter(Boolean).join(" · ") };
}

const skillsOf = ({ skillName }: Locale, { skills }: Hero) =>
  skills.filter(({ level }) => level > 0).map(({ key, level }) => ({ name: skillName(key), level }));

/** A game may have been saved while the page was in English. */
export const readyHeroCalled = ({ heroes }: Cast, name: string): ReadyHero | undefined =>
  heroes.find((ready) => ready.name === name || ready.id === skillKey(name));

export const readyHeroView = (locale: Locale, { name, about, img, hero }: ReadyHero) => ({
  name,
  about,
  img,
  calling: [...hero.livings.map(locale.skillName), ...hero.abilities.map((ability) => ability.name)].join(" · "),
  skills: skillsOf(locale, hero).sort((a, b) => b.level - a.level),
});

export function sheetView(locale: Locale, cast: Cast, { name, hero }: NamedHero) {
  const { t, skillName } = locale;
  return {
    name,
    about: readyHeroCalled(cast, name)?.about,
    figures: [
      ...(["endurance", "will"] as const).map((what) => ({
        name: t(`SW.Sheet.${what}`),
        level: `${hero[what].value} / ${hero[what].max}`,
      })),
      ...(["wealth", "advances"] as const).map((what) => ({ name: t(`SW.Sheet.${what}`), level: hero[what] })),
    ],
    conditions: hero.conditions.map((id) => t(`SW.Condition.${id}`)),
    skills: skillsOf(locale, hero),
    livings: hero.livings.map(skillName),
    abilities: hero.abilities.map((ability) => abilityRow(locale, cast, ability)),
    spells: hero.spells.map(skillName),
    gear: hero.gear.map(({ name: item, quantity, kind }) => ({
      name: quantity > 1 ? t("SW.Reader.quantity", { name: item, count: quantity }) : item,
      kind: kind === "kit" ? "" : t(`SW.GearKind.${kind}`),
    })),
  };
}
