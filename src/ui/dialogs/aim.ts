// The roll dialog's ticks: a spell's targets, and a shot's cover and range.
import type { Character } from "../../documents/actor.ts";
import { t, tCount } from "../../platform/i18n.ts";
import { characterAt } from "../../play/world/characters.ts";
import { pacesBetween } from "../../play/world/distance.ts";
import { rangedWeaponOf } from "../../play/world/participants.ts";
import { rangeOf } from "../../rules/shot.ts";
import { labelAmong } from "./opponents.ts";

interface Aim {
  readonly targets: readonly string[];
  readonly cover: boolean;
  readonly far: boolean | undefined;
  readonly other: string;
}

interface AimPrompt {
  readonly actor: Character;
  readonly asks: readonly string[];
  readonly targets?: { readonly most: number; readonly actors: readonly Character[] };
}

/** What a changed field changes. For a spell with one target, ticking another moves the tick. */
export function aimAfter(field: HTMLInputElement | HTMLSelectElement, aim: Aim, { targets }: AimPrompt): Partial<Aim> {
  const [{ name, value }, checked] = [field, field.matches(":checked")];
  if (name === "cover" || name === "far") return { [name]: checked };
  if (name !== "target") return {};
  const others = targets?.most === 1 && checked ? [] : aim.targets.filter((uuid) => uuid !== value);
  return { targets: checked ? [...others, value] : others };
}

function isFarOnMap(shooter: Character, uuid: string): boolean {
  const target = characterAt(uuid);
  return (
    target !== null && rangeOf(pacesBetween(shooter, target), rangedWeaponOf(shooter)?.system.reach ?? 0) !== "near"
  );
}

export const aimOf = (aim: Aim, { actor, asks, targets }: AimPrompt) => ({
  shot: asks.includes("shot") && { cover: aim.cover, far: aim.far ?? isFarOnMap(actor, aim.other) },
  targets: targets && {
    label: targets.most > 0 ? tCount("SW.Spell.targets", targets.most) : t("SW.Spell.anyTargets"),
    options: targets.actors.map((one) => ({
      value: one.uuid,
      label: labelAmong(targets.actors, one),
      ticked: aim.targets.includes(one.uuid),
    })),
  },
});
