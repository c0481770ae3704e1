// `odds.battle`, for macros.
import { EFFECTS, effectTarget, usualCost } from "../../rules/ability-effects.ts";
import { PROTECTIONS, WEAPON_CLASSES } from "../../rules/final-blow.ts";
import { DEFAULT_OPTIONS } from "../../rules/options.ts";
import { RULESET_IDS, type Ruleset } from "../../rules/ruleset.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { checkFighter } from "../fight.ts";
import { AMOUNT_RANGE, checkOptions, checkPool, refuse, wholeInput } from "../input.ts";
import { type BestPlayQuery, type FighterQuery, type FightQuery, list, MOST_ABILITIES, record } from "../public.ts";
import { finish, type Forecast, forecast } from "./forecast.ts";
import type { Battle, Soldier } from "./soldier.ts";

export type SoldierQuery = FighterQuery &
  Partial<Pick<Soldier, "weapon" | "protection" | "will">> & {
    readonly abilities?: BestPlayQuery["abilities"];
    /** Dice to shoot with, and to oppose a shot with. */
    readonly shot?: number;
    readonly dodge?: number;
  };

export interface BattleQuery extends Omit<FightQuery, "a" | "b"> {
  readonly a: SoldierQuery | readonly SoldierQuery[];
  readonly b: SoldierQuery | readonly SoldierQuery[];
}

const MOST_ON_A_SIDE = 100;

const oneOf = <T>(name: string, value: T, choices: readonly T[]): T =>
  choices.includes(value) ? value : refuse(name, value);

function soldierOf(rules: Ruleset, given: SoldierQuery): Soldier {
  const { dice, keep = rules.keep(null), endurance, shield = false, hero = false, shot, dodge = 1 } = given;
  const weapon = oneOf("weapon", given.weapon ?? "ordinary", WEAPON_CLASSES);
  const abilities = list("abilities", given.abilities ?? [], 0, MOST_ABILITIES).map((ability) => {
    const effect = oneOf("effect", record("abilities", ability).effect, EFFECTS);
    return { effect, cost: wholeInput("cost", ability.cost ?? usualCost(effect), AMOUNT_RANGE) };
  });
  const soldier: Soldier = {
    dice,
    keep,
    endurance,
    shield,
    hero,
    weapon,
    protection: oneOf("protection", given.protection ?? "none", PROTECTIONS),
    will: wholeInput("will", given.will ?? 0, AMOUNT_RANGE),
    abilities: abilities.filter(({ effect }) => effectTarget(effect) !== "noDice"),
    shot: shot === undefined ? null : { dice: shot, keep, weapon },
    dodge: { dice: dodge, keep: rules.keep(null) },
  };
  checkFighter(rules, soldier);
  for (const pool of [soldier.shot, soldier.dodge]) if (pool) checkPool(rules, pool);
  return soldier;
}

export function battleOf(query: BattleQuery): Battle {
  const { a, b, ruleset = "bestTwo", options: given = {} } = record("query", query);
  const rules = RULESETS[oneOf("ruleset", ruleset, RULESET_IDS)];
  const options = { ...DEFAULT_OPTIONS, ...record("options", given) };
  checkOptions(options);
  const side = (name: string, fighters: BattleQuery["a"]) =>
    list(name, [fighters].flat(), 1, MOST_ON_A_SIDE).map((one) => soldierOf(rules, record(name, one)));
  return { rules, options, a: side("a", a), b: side("b", b) };
}

export const battleOdds = (query: BattleQuery): Forecast => finish(forecast(battleOf(query)));
