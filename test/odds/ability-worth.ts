// What one ability is worth in a test, counted over every throw. The Kaboom die is left out.
import { aheadOf, beating } from "../../src/odds/goal.ts";
import { outlookAfter } from "../../src/odds/next-move.ts";
import { percentParts } from "../../src/odds/percent.ts";
import { poolsOf } from "../../src/odds/pools.ts";
import { effectTarget, picksDie } from "../../src/rules/ability-effects.ts";
import { DEFAULT_OPTIONS } from "../../src/rules/options.ts";
import { score } from "../../src/rules/score.ts";

function throwsOf(rules, dice) {
  const { list, ways } = poolsOf(rules.faces, dice);
  return list.map((faces, at) => ({ faces, share: ways[at] / rules.faces ** dice }));
}

/** `against` is a difficulty, or an opponent's dice, such as "3d". */
function goalsFor(rules, against) {
  if (!against.endsWith("d")) return [{ goal: beating(rules, DEFAULT_OPTIONS, Number(against)), likely: 1 }];
  return throwsOf(rules, parseInt(against)).map(({ faces, share }) => ({
    goal: aheadOf(rules, DEFAULT_OPTIONS, faces, rules.keep(null)),
    likely: share,
  }));
}

/** The chance of success if it is used on every failure that it could save, and the will spent for each one saved. */
export function worthOf(ability, rules, dice, against) {
  const keep = rules.keep(null);
  const applies = ability && (effectTarget(ability.effect) !== "theirHighest" || against.endsWith("d"));
  let [passed, saved, spent] = [0, 0, 0];
  for (const { goal, likely } of goalsFor(rules, against)) {
    for (const { faces, share } of throwsOf(rules, dice)) {
      if (goal.isMet(score(faces, keep), faces)) passed += likely * share;
      else if (applies) {
        const lie = { rules, goal, faces, keep, latest: dice, secondChance: false };
        const choices = picksDie(ability.effect) ? [...faces.keys()] : [0];
        const splits = choices.map((die) => outlookAfter(lie, ability, die));
        const best = Math.max(...splits.map(({ hit, miss }) => hit / (hit + miss)));
        saved += likely * share * best;
        if (best > 0) spent += likely * share * ability.cost;
      }
    }
  }
  return { chance: passed + saved, will: saved > 0 ? spent / saved : null };
}

export function cellFor({ chance, will }) {
  const { bound, percent } = percentParts(Math.min(1, Number(chance.toFixed(12))));
  return `${bound}${percent}%${will ? ` (${will.toFixed(1)})` : ""}`;
}
