// Who faces whom in the round to come.
import { cache } from "../../odds/cache.ts";
import { opposedOdds } from "../../odds/opposed.ts";
import { testOdds } from "../../odds/test-odds.ts";
import { localised, percent, t } from "../../platform/i18n.ts";
import { seesOdds, seesWordsOnly } from "../../platform/settings.ts";
import type { RoundPlan } from "../../play/actions/plan-round.ts";
import type { Line } from "../../rules/board/round.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { ofSide } from "../../rules/test-state.ts";
import { LINE_GLYPHS } from "./line-view.ts";
import { ORDER_GLYPHS, orderText } from "./orders.ts";

const knownOdds = cache<{ win: number; draw: number }>(200);

/** A side's exact chance on a line, before will. */
function oddsOf({ ruleset, options, sides, difficulty }: Line, side: number) {
  const pools = sides.map(({ pool, keep }) => ({ dice: pool, keep }));
  const [rules, ours, theirs] = [RULESETS[ruleset], ofSide(pools, side), pools[1 - side]];
  return knownOdds(JSON.stringify([ruleset, options, ours, theirs, difficulty]), () =>
    theirs
      ? opposedOdds(rules, ours, theirs, options)
      : { win: testOdds(rules, ours, difficulty ?? 1, options).chance, draw: 0 },
  );
}

function pairing({ members }: RoundPlan, line: Line, side: number) {
  const [own, other] = [ofSide(members, ofSide(line.fighters, side)), members[line.fighters[1 - side] ?? -1]];
  const [first, second] = line.fighters.map((self) => ofSide(members, self).name);
  // As in the roll dialog, odds against someone whose sheet a player may not read would give their skill away.
  const mayKnow = [own, other].every((one) => !one || one.actor.testUserPermission(game.user, "OBSERVER"));
  const odds = seesOdds() && mayKnow ? oddsOf(line, side) : null;
  const gangs = (at: number) => !seesWordsOnly() && line.sides[at]?.sources.some(({ kind }) => kind === "ganging");
  const label = t(`SW.Round.line.${line.kind}`, { first: first ?? "", second: second ?? line.stake.name });
  return {
    glyph: LINE_GLYPHS[line.kind],
    share: odds && Math.round(100 * odds.win),
    text: line.kind === "exchange" ? other?.name : line.kind === "spell" ? line.stake.name : label,
    gangs: gangs(side),
    isGanged: gangs(1 - side),
    chance: odds && percent(odds.win),
    hint: odds && t("SW.Board.odds", { name: own.name, win: percent(odds.win), draw: percent(odds.draw) }),
  };
}

/** A row for each of the party, and for anyone else with something to show. For the `sw.board.pairings` partial. */
export function pairingsView(plan: RoundPlan) {
  const { members, lines, orders, problems } = plan;
  const byFighter = members.map((): ReturnType<typeof pairing>[] => []);
  for (const line of lines) {
    const side = Math.max(
      0,
      line.fighters.findIndex((self) => ofSide(members, self).team === "party"),
    );
    ofSide(byFighter, ofSide(line.fighters, side)).push(pairing(plan, line, side));
  }
  const acting = new Set(
    lines.flatMap(({ kind, fighters }) => (kind === "exchange" ? fighters : fighters.slice(0, 1))),
  );
  return members.flatMap((member, self) => {
    const [order, problem] = [orders[self], member.actor.isOwner ? problems.get(self) : undefined];
    const isAside =
      order && (order.kind === "other" || order.kind === "yield" || (order.kind === "flee" && !acting.has(self)));
    const row = {
      id: member.id,
      name: member.name,
      pairings: ofSide(byFighter, self),
      aside: isAside && { glyph: ORDER_GLYPHS[order.kind], text: orderText(plan, member) },
      problem: problem && localised(problem).message,
    };
    return row.pairings.length > 0 || row.aside || row.problem ? [row] : [];
  });
}
