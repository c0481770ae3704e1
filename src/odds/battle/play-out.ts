// Plays a battle to its end by the rules of the board.
import { type Clash, clashOf, fatalLine, resolveRound } from "../../rules/board/costs.ts";
import { BLOW_DICE, finalBlow, type Protection, type WeaponClass } from "../../rules/final-blow.ts";
import { sum } from "../../rules/numbers.ts";
import { ofSide } from "../../rules/test-state.ts";
import { sumOf } from "../totals.ts";
import { type BattleLine, type Formation, isWon, payersOf } from "./formations.ts";
import type { Battle } from "./soldier.ts";
import { type Purse, throwLine } from "./throw-line.ts";

export interface Ending {
  readonly won: boolean;
  readonly rounds: number;
  /** The chance that the final blows of this battle kill someone who counts. */
  readonly death: number;
  /** How many more lines the first side won, before any will, than its chances on them add up to. */
  readonly luck: number;
}

/** The chance that a final blow kills. */
export const deadliness = (weapon: WeaponClass, protection: Protection): number =>
  sum(
    sumOf(BLOW_DICE.faces, BLOW_DICE.count).filter(
      (_, total) => finalBlow([total], weapon, protection).fate === "dead",
    ),
  );

/** With no will to spend, one draw from a line's exact odds does the work of all its dice. */
function drawn({ endings }: BattleLine, random: number): Clash {
  let left = random;
  for (const { chance, clash } of endings) if ((left -= chance) < 0) return clash;
  return ofSide(endings, 0).clash;
}

const canSpend = (purse: Purse | undefined): purse is Purse =>
  purse !== undefined && (purse.abilities[0]?.cost ?? Infinity) <= purse.will;

/** Gives the function that plays the battle once. Only the first side spends will, and the other spares nobody. */
export function battlePlayer(battle: Battle, opening: Formation, spendsWill: boolean, random: () => number) {
  const { a, b } = battle;
  const soldiers = [...a, ...b];
  const fighters = payersOf(battle);
  const mourned = a.map(({ hero }) => hero || !a.some((ally) => ally.hero));
  const risks = a.map((): Partial<Record<WeaponClass, number>> => ({}));
  const purses = (spendsWill ? a : []).map(({ abilities }) => ({
    will: 0,
    uses: 0,
    abilities: abilities.toSorted((x, y) => x.cost - y.cost),
  }));
  const roll = (faces: number) => 1 + Math.floor(random() * faces);

  let luck = 0;

  function thrownWith(purse: Purse, line: BattleLine): Clash {
    const { ours, pools } = line;
    const results = throwLine(battle, ofSide(pools, ours), ofSide(pools, 1 - ours), purse, roll);
    return clashOf(battle, fighters, line, ours === 0 ? results : results.reverse());
  }

  function thrown(line: BattleLine): Clash {
    const purse = spendsWill ? purses[line.fighters[line.ours] ?? -1] : undefined;
    const uses = purse?.uses;
    const clash = canSpend(purse) ? thrownWith(purse, line) : drawn(line, random());
    luck += Number(purse?.uses === uses && isWon(clash, line.ours)) - line.chance;
    return clash;
  }

  function weaponIn({ kind }: Clash, victor: number): WeaponClass {
    const { weapon, shot } = ofSide(soldiers, victor);
    return kind === "shot" && shot ? shot.weapon : weapon;
  }

  return (): Ending => {
    fighters.forEach((fighter, self) => (fighter.endurance = ofSide(soldiers, self).endurance));
    purses.forEach((purse, self) => (purse.will = ofSide(a, self).will));
    luck = 0;
    let [formation, ours, theirs, survival] = [opening, a.length, b.length, 1];
    for (let rounds = 1; ; rounds++) {
      const clashes = formation.lines.map(thrown);
      const costs = resolveRound(battle, fighters, clashes);
      let fallen: number | string | undefined;
      for (let self = 0; self < costs.length; self++) {
        const { lost, out } = ofSide(costs, self);
        ofSide(fighters, self).endurance -= lost;
        if (!out) continue;
        fallen = fallen === undefined ? self : `${fallen} ${self}`;
        if (self < a.length) ours--;
        else theirs--;
        const blow = mourned[self] ? fatalLine(self, clashes, weaponIn) : undefined;
        if (blow)
          survival *= 1 - (ofSide(risks, self)[blow.weapon] ??= deadliness(blow.weapon, ofSide(a, self).protection));
      }
      if (ours === 0 || theirs === 0) return { won: ours > 0, rounds, death: 1 - survival, luck };
      if (fallen !== undefined) formation = formation.after(fallen, fighters);
    }
  };
}
