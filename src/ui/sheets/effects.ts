import type { Character } from "../../documents/actor.ts";
import { additiveEffect } from "../../platform/effects.ts";
import { t } from "../../platform/i18n.ts";
import { attempt } from "../../platform/notify.ts";
import { iconPath } from "../../platform/system.ts";
import { skillLabel } from "../../play/skills.ts";
import { BEST_TWO_SKILLS } from "../../rules/best-two.ts";
import { requireWithin } from "../../rules/numbers.ts";
import { BONUS_RANGE } from "../../rules/pool.ts";
import { openSheet } from "../shared/open-sheet.ts";
import { numberIn } from "../shared/options.ts";

type Holder = Actor.Implementation | Item.Implementation;
type EffectSheet = { readonly document: Holder; readonly element: HTMLElement; readonly isEditable: boolean };

const TARGETS = { pool: "system.poolBonus", endurance: "system.endurance.max", will: "system.will.max" };

const effectsOn = (holder: Holder): ActiveEffect.Implementation[] =>
  holder instanceof Actor ? [...holder.allApplicableEffects()] : holder.effects.contents;

/** The list of a document's effects, and what a new one could change, for the `sw.effects` partial. */
export function effectsOf(holder: Holder, actor: Character | null) {
  const skills = actor?.owned("skill") ?? BEST_TWO_SKILLS.map((key) => ({ key, name: skillLabel(key) }));
  return {
    rows: effectsOn(holder).map(({ uuid, name, img, parent, disabled, isSuppressed }) => ({
      uuid,
      name,
      img,
      from: parent === holder ? "" : (parent?.name ?? ""),
      on: !disabled,
      idle: isSuppressed,
    })),
    targets: [
      ...Object.entries(TARGETS).map(([name, value]) => ({ value, label: t(`SW.EffectTarget.${name}`) })),
      ...skills.map(({ key, name }) => ({ value: `system.skills.${key}`, label: name })),
    ],
    ...BONUS_RANGE,
  };
}

const onEffect = (action: (effect: ActiveEffect.Implementation) => unknown) =>
  async function (this: EffectSheet, _event: Event, target: HTMLElement): Promise<void> {
    const uuid = target.closest<HTMLElement>("[data-effect-uuid]")?.dataset.effectUuid;
    const effect = effectsOn(this.document).find((one) => one.uuid === uuid);
    if (effect && this.isEditable) await attempt(() => action(effect));
  };

async function addEffect(this: EffectSheet): Promise<void> {
  const target = this.element.querySelector<HTMLSelectElement>(".sw-new-effect select")?.selectedOptions[0];
  const field = this.element.querySelector<HTMLInputElement>(".sw-new-effect input");
  if (!target || !field || !this.isEditable) return;
  await attempt(() => {
    const amount = requireWithin(numberIn(field), BONUS_RANGE, "badAmount");
    const name = t(amount < 0 ? "SW.Sheet.lowered" : "SW.Sheet.raised", { name: target.text });
    return ActiveEffect.create(additiveEffect(name, iconPath("aura"), target.value, amount), { parent: this.document });
  });
}

export const EFFECT_ACTIONS = {
  addEffect,
  toggleEffect: onEffect((effect) => effect.update({ disabled: !effect.disabled })),
  editEffect: onEffect(openSheet),
  deleteEffect: onEffect((effect) => effect.delete()),
};
