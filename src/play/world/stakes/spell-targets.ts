// What a spell or a finished ritual does to the targets on its card.
import { throwDice, throwPool } from "../../../dice/throw.ts";
import { type Character, rulesOf } from "../../../documents/actor.ts";
import { actsOnTest } from "../../../rules/abilities.ts";
import type { Card, Participant, Stake } from "../../../rules/card.ts";
import type { Change } from "../../../rules/change.ts";
import type { ExtraThrow } from "../../../rules/extra-throw.ts";
import { sum } from "../../../rules/numbers.ts";
import { kaboomResultOf, type Outcome } from "../../../rules/outcome.ts";
import { score } from "../../../rules/score.ts";
import { resistDifficulty, resists, spellChange, spellOnTarget } from "../../../rules/spells.ts";
import { ofSide } from "../../../rules/test-state.ts";
import { characterAt, meansOf, vitalsOf } from "../characters.ts";
import { laying } from "../laid-effects.ts";
import { requireItem } from "../owned-items.ts";
import { participant } from "../participants.ts";
import { areAllies } from "../sides.ts";
import { skillOrUntrained } from "../skills.ts";
import { spellStakeFor } from "../spell-stake.ts";

export const targetsOf = ({ stake }: Card): string[] => stake.targets.map(({ actor }) => actor);

const targetsPresent = (card: Card): Character[] => targetsOf(card).flatMap((uuid) => characterAt(uuid) ?? []);

/** The card with what its spell does read from the caster's own item, whatever the sender said. */
export function withOwnSpell(card: Card, caster: Character): Card {
  const spell = requireItem(caster, "spell", card.stake.subject);
  const { spell: action, text, effects, targets } = spellStakeFor(caster, spell, targetsPresent(card));
  return { ...card, stake: { ...card.stake, spell: action, text, effects, targets } };
}

export function isUnwilling({ sides, stake }: Card, target: Character): boolean {
  const caster = characterAt(ofSide(sides, 0).actor);
  if (target.has("dead")) return false;
  if (caster?.uuid === target.uuid) return resists(stake.spell, "caster");
  return resists(stake.spell, caster && areAllies(caster, target) ? "friend" : "other");
}

/** A target's side of the test that resists a spell. It cannot be declined, so even the untrained throw a die. */
export const resisting = (target: Character, { spell }: Stake, living?: unknown): Participant =>
  participant(target, skillOrUntrained(target, spell.resist), { forced: true, living });

export function spellChangeFor(target: Character, stake: Stake, cast: Outcome, resisted: boolean): Change {
  const result = spellOnTarget(stake.spell, cast, resisted);
  const lays = result.lays && !target.has("dead");
  return { ...spellChange(vitalsOf(target), result), ...(lays && laying(target, stake)) };
}

/** Whether a target could spend will on resisting, and so should make that test themself. */
function hasChoices(target: Character, side: Participant): boolean {
  const { will, abilities } = meansOf(target);
  const fits = abilities.some((ability) => ability.cost <= will && actsOnTest(ability, side.skill, false));
  return fits && !side.acceptsAlone && !side.untrained;
}

/** Throws a resisting test that has no choices in it. The second chance is free, so it is taken. */
async function throwResistance({ stake, options }: Card, target: Character, side: Participant): Promise<ExtraThrow> {
  const rules = rulesOf(target);
  const needed = rules.target(resistDifficulty(stake.power));
  const first = await throwPool(rules, side, options, false);
  const firstTotal = score(first.faces, side.keep);
  const hasSecond = firstTotal < needed && kaboomResultOf(first.kaboom, options.kaboomFaces) === "top";
  const second = hasSecond ? (await throwDice(side.pool, rules.faces, false)).faces : [];
  const total = firstTotal + sum(second);
  const faces = [...first.faces, ...second];
  return { kind: total >= needed ? "resisted" : "unresisted", actor: side.actor, name: side.name, faces, total };
}

/**
 * What a successful cast does to each target. One who has will to spend is awaited, and resists on a card of their
 * own, unless the cast is part of a round, which settles all at once.
 */
export async function landOnTargets(card: Card, cast: Outcome): Promise<{ changes: Change[]; throws: ExtraThrow[] }> {
  const changes: Change[] = [];
  const throws: ExtraThrow[] = [];
  for (const target of targetsPresent(card)) {
    const side = isUnwilling(card, target) ? resisting(target, card.stake) : null;
    if (side && card.stake.round === "" && hasChoices(target, side)) {
      throws.push({ kind: "awaited", actor: side.actor, name: side.name, faces: [], total: 0 });
      continue;
    }
    const thrown = side && (await throwResistance(card, target, side));
    if (thrown) throws.push(thrown);
    changes.push(spellChangeFor(target, card.stake, cast, thrown?.kind === "resisted"));
  }
  return { changes, throws };
}
