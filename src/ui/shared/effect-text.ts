import { amountAdded } from "../../platform/effect-amounts.ts";
import { locale, signed, t } from "../../platform/i18n.ts";
import { seesWordsOnly } from "../../platform/settings.ts";
import { CONDITIONS } from "../../rules/conditions.ts";

const EFFECT_TARGETS = { pool: "system.poolBonus", endurance: "system.endurance.max", will: "system.will.max" };

export const SKILL_PATH = "system.skills.";

export const targetLabels = (): [string, string][] =>
  Object.entries(EFFECT_TARGETS).map(([name, path]) => [path, t(`SW.EffectTarget.${name}`)]);

/** What an effect does, such as "Combat +1". The Hidden Hand shows what it changes, but not by how much. */
export function changesText(
  { changes, statuses, name }: ActiveEffect.Implementation,
  labels: ReadonlyMap<string, string> = new Map(targetLabels()),
): string[] {
  const conditions = CONDITIONS.filter((one) => statuses.has(one)).map((one) => t(`SW.Condition.${one}`));
  const figures = changes.flatMap((change) => {
    const { key } = change;
    const label = labels.get(key) ?? (key.startsWith(SKILL_PATH) && locale.skillName(key.slice(SKILL_PATH.length)));
    const amount = seesWordsOnly() ? null : amountAdded(change);
    return label ? (amount === null ? label : `${label} ${signed(amount)}`) : [];
  });
  return [...conditions.filter((condition) => condition !== name), ...figures];
}

export const changesOfJson = (json: string): string[] => changesText(CONFIG.ActiveEffect.documentClass.fromJSON(json));
