import type { Character } from "../../documents/actor.ts";
import { additiveEffect } from "../../platform/effects.ts";
import { locale, t } from "../../platform/i18n.ts";
import { seesWordsOnly } from "../../platform/settings.ts";
import { iconPath, SYSTEM_ID } from "../../platform/system.ts";
import { roundOfCombat } from "../../play/world/laid-effects.ts";
import { skillLabel, shownSkillsOf } from "../../play/world/skills.ts";
import { BEST_TWO_SKILLS } from "../../rules/best-two.ts";
import { CONDITIONS } from "../../rules/conditions.ts";
import { roundsLeft } from "../../rules/laid-effects.ts";
import { requireWithin } from "../../rules/numbers.ts";
import { BONUS_RANGE } from "../../rules/pool.ts";
import { durationText } from "../../view/card/spell.ts";
import { changesText, SKILL_PATH, targetLabels } from "../shared/effect-text.ts";
import { openSheet } from "../shared/open-sheet.ts";
import { numberIn } from "../shared/options.ts";

type Holder = Actor.Implementation | Item.Implementation;
type EffectSheet = { readonly document: Holder; readonly isEditable: boolean };

const effectsOn = (holder: Holder): ActiveEffect.Implementation[] =>
  holder instanceof Actor ? [...holder.allApplicableEffects()] : holder.effects.contents;

/** Whom one of a spell's effects is for, or how long one that a spell has laid will last. */
function termsOfEffect(effect: ActiveEffect.Implementation, holder: Holder): string {
  if (holder instanceof Item)
    return holder.is("spell") ? t(effect.transfer ? "SW.Spell.onKnower" : "SW.Spell.onTargets") : "";
  const laid = effect.getFlag(SYSTEM_ID, "laid");
  return laid ? durationText(locale, { ...laid, rounds: roundsLeft(laid, roundOfCombat) }) : "";
}

/** The list of a document's effects, and what a new one could change, for the `sw.effects` partial. */
export function effectsOf(holder: Holder, actor: Character | null) {
  const skills = actor ? shownSkillsOf(actor) : BEST_TWO_SKILLS.map((key) => ({ key, name: skillLabel(key) }));
  const labels = new Map([...targetLabels(), ...skills.map(({ key, name }) => [SKILL_PATH + key, name] as const)]);
  return {
    rows: effectsOn(holder).map((effect) => {
      const { id, uuid, name, img, parent, disabled, isSuppressed } = effect;
      const from =
        parent !== holder && t(isSuppressed ? "SW.Sheet.fromIdle" : "SW.Sheet.from", { name: parent?.name ?? "" });
      const rules = CONDITIONS.filter((one) => effect.statuses.has(one)).map((one) => t(`SW.ConditionRule.${one}`));
      const summary = [...rules, ...changesText(effect, labels), termsOfEffect(effect, holder), from]
        .filter(Boolean)
        .join(" · ");
      // Foundry's sheet can drag only an actor's own effects.
      return {
        uuid,
        name,
        img: img || iconPath("aura"),
        summary,
        on: !disabled,
        dragId: !from && holder instanceof Actor && id,
      };
    }),
    // Moving a level and watching its word change would find the number, so the Hidden Hand leaves effects to the GM.
    locked: seesWordsOnly(),
    targets: [...labels].map(([value, label]) => ({ value, label })),
    ...BONUS_RANGE,
  };
}

function addEffect(parent: Holder, adder: Element | null): unknown {
  const target = adder?.querySelector("select")?.selectedOptions[0];
  const field = adder?.querySelector("input");
  if (!target || !field) return undefined;
  const amount = requireWithin(numberIn(field), BONUS_RANGE, "badAmount");
  const name = t(amount < 0 ? "SW.Sheet.lowered" : "SW.Sheet.raised", { name: target.text });
  const forTargets = parent instanceof Item && parent.is("spell") && { transfer: false };
  return ActiveEffect.create(
    { ...additiveEffect(name, iconPath("aura"), target.value, amount), ...forTargets },
    { parent },
  );
}

/** Does what a button in the list of effects says. */
export async function actOnEffect({ document, isEditable }: EffectSheet, button: HTMLElement): Promise<void> {
  if (!isEditable || seesWordsOnly()) return;
  const { action } = button.dataset;
  const uuid = button.closest<HTMLElement>("[data-effect-uuid]")?.dataset.effectUuid;
  const effect = effectsOn(document).find((one) => one.uuid === uuid);
  if (action === "addEffect") await addEffect(document, button.parentElement);
  else if (action === "toggleEffect") await effect?.update({ disabled: !effect.disabled });
  else if (action === "editEffect") await openSheet(effect);
  else if (action === "deleteEffect") await effect?.delete();
}
