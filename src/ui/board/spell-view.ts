import { listOf, locale, t } from "../../platform/i18n.ts";
import type { Line, Round } from "../../rules/board/round.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import type { TestView } from "../../rules/view.ts";
import { changeLines } from "../cards/changes.ts";
import { isSeen, shownName } from "./names.ts";

/** What stands opposite a caster on their line, and what came of the spell. */
export function spellView({ fighters }: Round, line: Line, view: TestView, showsCosts: boolean) {
  const byActor = (uuid: string) => fighters.find(({ actor }) => actor === uuid);
  const isKnown = ({ actor }: { actor: string }) => isSeen(byActor(actor) ?? { actor, name: "", hidden: false });
  const { stake, settlement, sides } = line;
  const targets = stake.targets.flatMap(({ actor }) => byActor(actor) ?? []).map(shownName);
  const resisted = settlement.throws.filter((one) => one.kind === "resisted" && isKnown(one));
  const onOthers = settlement.changes.filter(
    (one) => isKnown(one) && (one.actor !== sides[0]?.actor || one.lays.length > 0),
  );
  const { name, text } = settlement.backlash;
  return {
    name: stake.name,
    needs:
      view.difficulty === null
        ? ""
        : t("SW.Card.needsShort", { total: RULESETS[line.ruleset].target(view.difficulty) }),
    targets: targets.length > 0 ? t("SW.Spell.on", { names: listOf(targets) }) : "",
    ...(showsCosts && {
      changes: changeLines(onOthers).filter((one) => one.text),
      resisted: resisted.map((one) => t("SW.Thrown.resisted.words", { name: one.name })),
      backlash: name && { name: locale.t(name), text },
    }),
  };
}
