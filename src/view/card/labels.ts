import type { Amount } from "../../book/marks/mark.ts";
import type { Participant, Source } from "../../rules/card.ts";
import { type GroupRule, passesNeeded } from "../../rules/group.ts";
import { type Locale, signed } from "../locale.ts";

/** Where some dice come from, such as "Sailor +1". */
export function sourceText({ t }: Locale, { kind, name, dice }: Source): string {
  if (kind === "limit" && dice > 0) return t("SW.Source.least");
  if (kind === "condition") return `${t(`SW.Condition.${name}`)} ${signed(dice)}`;
  return `${name || t(`SW.Source.${kind}`)} ${kind === "skill" ? dice : signed(dice)}`;
}

/** Such as "2 wealth", or "+1 advance" when it is given as `signed(1)`. */
export const amountText = (
  { t, tCount }: Locale,
  what: Amount,
  count: number,
  amount: string | number = count,
): string =>
  what === "advances" ? tCount("SW.Change.advances", Math.abs(count), { amount }) : t(`SW.Change.${what}`, { amount });

export const skillNameOf = (
  { t }: Locale,
  { skillName, skillLabel }: Pick<Participant, "skillName" | "skillLabel">,
): string => (skillLabel ? t(skillLabel) : skillName);

/** How many of a group must succeed. */
export const groupRuleText = ({ t, tCount }: Locale, rule: GroupRule, size: number): string =>
  rule === "half" ? tCount("SW.Group.needs.half", passesNeeded(rule, size), { size }) : t(`SW.Group.needs.${rule}`);
