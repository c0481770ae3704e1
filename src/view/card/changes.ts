import type { Card } from "../../rules/card.ts";
import { type Change, idInJson } from "../../rules/change.ts";
import type { Condition } from "../../rules/conditions.ts";
import { type Locale, signed } from "../locale.ts";
import { amountText } from "./labels.ts";

function namesInJson(effects: readonly string[]): string[] {
  const parsed = effects.map((json): unknown => JSON.parse(json));
  return [
    ...new Set(parsed.map((data) => (typeof data === "object" && data && "name" in data ? String(data.name) : ""))),
  ];
}

/** An effect that is only counted down is removed and added under one id, and is not mentioned. */
function effectParts({ t }: Locale, { lays, lifts }: Change): string[] {
  const [kept, lifted] = [namesInJson(lays), lifts.map(idInJson)];
  const laid = namesInJson(lays.filter((json) => !lifted.includes(idInJson(json))));
  const ended = namesInJson(lifts).filter((name) => !kept.includes(name));
  return [...laid.map((name) => t("SW.Change.lays", { name })), ...ended.map((name) => t("SW.Change.lifts", { name }))];
}

function partsOf(locale: Locale, change: Change, wordsOnly: boolean): string[] {
  const { t } = locale;
  // Raising a skill costs its new level, so under the Hidden Hand advances are numbers to keep back too.
  const amounts = (["endurance", "will", "wealth", "advances"] as const)
    .filter((name) => change[name] !== 0 && !(wordsOnly && name === "advances"))
    .map((name) => amountText(locale, name, change[name], signed(change[name])));
  return [
    ...amounts,
    ...(change.level === null || wordsOnly ? [] : [t("SW.Change.level", { level: change.level })]),
    ...(change.progress === null ? [] : [t("SW.Change.progress", { stage: change.progress })]),
    ...change.gains.map((condition) => t(`SW.Change.gains.${condition}`)),
    ...change.sheds
      .filter((condition) => condition !== "exhausted" || change.gains.length === 0)
      .map((condition) => t(`SW.Change.sheds.${condition}`)),
    ...effectParts(locale, change),
  ];
}

/** What a card did, a line for each actor, for the `sw.changes` partial. `undrained` names fighters who are said to be unharmed if they lost nothing. */
export function describeChanges(
  locale: Locale,
  changes: readonly Change[],
  wordsOnly: boolean,
  undrained: readonly string[] = [],
): { name: string; text: string }[] {
  const lines = new Map<string, { name: string; parts: string[] }>();
  for (const change of changes) {
    const isShed = (condition: Condition) =>
      changes.some(({ actor, sheds }) => actor === change.actor && sheds.includes(condition));
    const earlier = lines.get(change.actor)?.parts ?? [];
    const parts = [
      ...earlier,
      ...partsOf(locale, { ...change, gains: change.gains.filter((one) => !isShed(one)) }, wordsOnly),
    ];
    lines.set(change.actor, { name: change.name, parts });
  }
  return [...lines].map(([actor, { name, parts }]) => ({
    name,
    text: parts.join(", ") || (undrained.includes(actor) ? locale.t("SW.Change.unharmed") : ""),
  }));
}

/** What each side of a fight lost, where that is all that its card did, so that a folded card needs no line for it. */
export function lossesAlone(locale: Locale, { sides, settlement }: Card) {
  const { changes, reversed } = settlement;
  const isLossAlone = (change: Change) => partsOf(locale, { ...change, endurance: 0 }, false).length === 0;
  const bySide = sides.map(({ actor }) => changes.find((change) => change.actor === actor));
  if (reversed || sides.length < 2 || !changes.every((change) => isLossAlone(change) && bySide.includes(change)))
    return null;
  return bySide.map((change) => {
    const amount = change?.endurance ? signed(change.endurance) : "";
    return { amount, label: amount && locale.t("SW.Change.endurance", { amount }) };
  });
}
