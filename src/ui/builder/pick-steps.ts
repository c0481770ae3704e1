// The builder's pages of livings and of abilities.
import { listOf, t } from "../../platform/i18n.ts";
import { termsIn } from "../../rules/abilities.ts";
import { isOfUse, NEW_HERO } from "../../rules/new-hero.ts";
import { blurbOf } from "./blurb.ts";
import type { DraftState } from "./draft.ts";

function pickOf({ build, held }: DraftState, list: "livings" | "abilities", { key, name, img }: Item.Implementation) {
  const locked = held[list].includes(key) || held[list].length >= NEW_HERO[list];
  return { list, key, name, img, chosen: build[list].includes(key), locked };
}

export async function livingStep(state: DraftState) {
  const picks = [...state.offers.living.values()].map(async (item) => ({
    ...pickOf(state, "livings", item),
    blurb: await blurbOf(item),
  }));
  return { intro: t("SW.Builder.livingRule"), groups: [{ picks: await Promise.all(picks) }] };
}

async function abilityPick(state: DraftState, item: Item.OfType<"ability">) {
  const { build, offers } = state;
  const { skills, origin } = item.system;
  const { effect, cost, step } = termsIn(state.rules.id, item.system);
  const useful = isOfUse(skills, build);
  // Its limits name the skills of both games, and of those only the hero's own matter here.
  const names = skills
    .filter((key) => !useful || build.levels[key])
    .flatMap((key) => offers.skill.get(key)?.shownName ?? []);
  return {
    ...pickOf(state, "abilities", item),
    group: useful ? origin : "useless",
    cost,
    does: t(`SW.Effect.${effect}.short`, { step }),
    only: names.length > 0 && t("SW.Summary.only", { skills: listOf(names) }),
    blurb: (await blurbOf(item)).slice(0, 1),
  };
}

export async function abilityStep(state: DraftState) {
  const all = await Promise.all([...state.offers.ability.values()].map((item) => abilityPick(state, item)));
  return {
    intro: t("SW.Builder.abilityRule", { will: NEW_HERO.will }),
    groups: ["trait", "trained", "useless"]
      .map((group) => ({ heading: t(`SW.Builder.group.${group}`), picks: all.filter((pick) => pick.group === group) }))
      .filter(({ picks }) => picks.length > 0),
  };
}
