// The builder's last page: a weapon, kit and spells.
import { testOdds } from "../../odds/test-odds.ts";
import { percent, t, tCount } from "../../platform/i18n.ts";
import { ruleOptions, seesOdds } from "../../platform/settings.ts";
import { OUTFIT, type OutfitList } from "../../rules/outfit.ts";
import { itemSummary } from "../sheets/item-summary.ts";
import { blurbOf } from "./blurb.ts";
import type { DraftState } from "./draft.ts";
import type { OnOffer } from "./outfit.ts";

const skillName = ({ offers }: DraftState, key: string): string => offers.skill.get(key)?.shownName ?? key;

/** How the hero would fare with it. */
function fitOf(state: DraftState, list: OutfitList, { skill, grade }: OnOffer): string | false {
  const { rules, build } = state;
  const level = build.levels[skill] ?? 0;
  if (list === "weapons" && rules.fightingSkill(skill) === skill) {
    return level > 0 ? skillName(state, skill) : t("SW.Builder.untrainedIn", { skill: skillName(state, skill) });
  }
  if (list !== "spells" || !seesOdds()) return false;
  const { chance } = testOdds(rules, { dice: level, keep: rules.keep(null) }, grade, ruleOptions());
  return t("SW.Builder.castChance", { chance: percent(chance) });
}

async function groupOf(state: DraftState, list: OutfitList, heading: string, wares = state.wares[list]) {
  const picks = wares.map(async (ware) => ({
    list,
    key: ware.key,
    name: ware.item.name,
    img: ware.item.img,
    chosen: state.outfit[list].includes(ware.key),
    does: itemSummary(ware.item, (key) => skillName(state, key), state.rules.id),
    only: fitOf(state, list, ware),
    blurb: (await blurbOf(ware.item)).slice(0, list === "spells" ? 1 : 0),
  }));
  return { heading, picks: await Promise.all(picks) };
}

export async function gearStep(state: DraftState) {
  const { spells } = state.wares;
  const groups = await Promise.all([
    ...[...new Set(spells.map(({ skill }) => skill))].map((key) => {
      const heading = t("SW.Builder.group.spells", { skill: skillName(state, key) });
      return groupOf(
        state,
        "spells",
        heading,
        spells.filter(({ skill }) => skill === key),
      );
    }),
    groupOf(state, "weapons", t("SW.Builder.group.weapons")),
    groupOf(state, "kit", tCount("SW.Builder.group.kit", OUTFIT.kit)),
  ]);
  return { intro: t("SW.Builder.gearRule"), groups: groups.filter(({ picks }) => picks.length > 0) };
}
