// One opposed test of a played-out battle, with will. Unlike a card it keeps no log, since a forecast throws thousands.
import { effectTarget, isTurn, turnedFace } from "../../rules/ability-effects.ts";
import type { Game, Result } from "../../rules/board/costs.ts";
import { grade, type KaboomResult, kaboomResultOf, type Standing } from "../../rules/outcome.ts";
import { score } from "../../rules/score.ts";
import { strongestDie } from "../../rules/strongest-order.ts";
import type { Pool } from "../input.ts";
import type { BattleAbility } from "./soldier.ts";

/** Gives a face of a die with this many. */
export type Roll = (faces: number) => number;

/** The will that a fighter has left in this battle, and their abilities, cheapest first. */
export interface Purse {
  will: number;
  /** How often they have used one. */
  uses: number;
  readonly abilities: readonly BattleAbility[];
}

interface Hand {
  faces: readonly number[];
  total: number;
  omen: KaboomResult;
  /** How many dice, counted from the end, are of the latest throw. */
  latest: number;
  readonly keep: number | null;
}

function thrown(count: number, faces: number, roll: Roll): number[] {
  const dice = [];
  for (let die = 0; die < count; die++) dice.push(roll(faces));
  return dice;
}

function firstThrow({ rules, options }: Game, { dice, keep }: Pool, roll: Roll): Hand {
  const faces = thrown(dice, rules.faces, roll);
  const kaboom = rules.kaboomFaces(options);
  const omen = kaboom === null ? "plain" : kaboomResultOf(roll(kaboom), kaboom);
  return { faces, total: score(faces, keep), omen, latest: dice, keep };
}

function standing({ rules, options }: Game, ours: Hand, theirs: Hand): Standing {
  const lead = ours.total - theirs.total || rules.breakTie(ours.faces, theirs.faces, options);
  return lead > 0 ? 1 : lead < 0 ? -1 : 0;
}

const showing = ({ omen, keep, latest }: Hand, faces: readonly number[], added = 0): Hand => ({
  faces,
  total: score(faces, keep),
  omen,
  latest: latest + added,
  keep,
});

/** The hand that an ability acts on, afterwards: the opponent's for `hinder`. */
function after({ rules }: Game, ability: BattleAbility, hand: Hand, roll: Roll): Hand {
  const { effect } = ability;
  const { faces, latest } = hand;
  const target = effectTarget(effect);
  if (target === "theirHighest") return showing(hand, faces.with(faces.indexOf(Math.max(...faces)), roll(rules.faces)));
  if (target === "newDie") return latest < rules.pool.max ? showing(hand, [...faces, roll(rules.faces)], 1) : hand;
  if (target === "latestThrow")
    return showing(hand, [...faces.slice(0, -latest), ...thrown(latest, rules.faces, roll)]);
  const die = (ability.step ?? 1) > 1 ? faces.indexOf(Math.min(...faces)) : strongestDie(effect, faces, rules.faces);
  return showing(
    hand,
    faces.with(die, isTurn(effect) ? turnedFace(ability, faces, die, rules.faces) : roll(rules.faces)),
  );
}

const hinders = ({ effect }: BattleAbility): boolean => effectTarget(effect) === "theirHighest";

const highest: Roll = (faces) => faces;
const lowest: Roll = () => 1;

/** The cheapest ability that is sure to put a hand ahead, or else the cheapest that could. */
function chosen(game: Game, ours: Hand, theirs: Hand, purse: Purse, used: readonly BattleAbility[]) {
  let possible: BattleAbility | undefined;
  // All abilities but one change a single die, which cannot make up more than its faces.
  const behindBy = theirs.total - ours.total;
  for (const ability of purse.abilities) {
    if (behindBy > game.rules.faces && effectTarget(ability.effect) !== "latestThrow") continue;
    const isSure = isTurn(ability.effect);
    if (ability.cost > purse.will || (possible && !isSure) || used.includes(ability)) continue;
    const best = hinders(ability)
      ? standing(game, ours, after(game, ability, theirs, lowest))
      : standing(game, after(game, ability, ours, highest), theirs);
    if (best > 0 && isSure) return ability;
    if (best > 0) possible = ability;
  }
  return possible;
}

function secondChance({ rules }: Game, { faces, keep }: Hand, roll: Roll): Hand {
  const both = [...faces, ...thrown(faces.length, rules.faces, roll)];
  return { faces: both, total: score(both, keep), omen: "plain", latest: faces.length, keep };
}

/** Throws two pools. Whoever is not ahead takes any second chance, and then the first spends from `purse`. */
export function throwLine(game: Game, first: Pool, second: Pool, purse: Purse, roll: Roll): Result[] {
  let ours = firstThrow(game, first, roll);
  let theirs = firstThrow(game, second, roll);
  const used: BattleAbility[] = [];
  for (;;) {
    const now = standing(game, ours, theirs);
    if (now <= 0 && ours.omen === "top") ours = secondChance(game, ours, roll);
    else if (now >= 0 && theirs.omen === "top") theirs = secondChance(game, theirs, roll);
    else {
      const ability = now <= 0 ? chosen(game, ours, theirs, purse, used) : undefined;
      if (!ability) {
        return [
          { outcome: grade(now, ours.omen), total: ours.total },
          { outcome: grade(now === 0 ? 0 : now > 0 ? -1 : 1, theirs.omen), total: theirs.total },
        ];
      }
      purse.will -= ability.cost;
      purse.uses++;
      used.push(ability);
      if (hinders(ability)) theirs = after(game, ability, theirs, roll);
      else ours = after(game, ability, ours, roll);
    }
  }
}
