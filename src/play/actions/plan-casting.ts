import { type Character, rulesOf } from "../../documents/actor.ts";
import type { TestMessage } from "../../documents/message.ts";
import { t } from "../../platform/i18n.ts";
import type { Card } from "../../rules/card.ts";
import { LEAST_CASTING_LEVEL, RITUAL_SKILL } from "../../rules/magic.ts";
import { Refusal } from "../../rules/refusal.ts";
import { resistDifficulty } from "../../rules/spells.ts";
import { requireCharacters } from "../world/characters.ts";
import { participant } from "../world/participants.ts";
import { skillOrUntrained } from "../world/skills.ts";
import { spellStakeFor } from "../world/spell-stake.ts";
import { resisting } from "../world/stakes/spell-targets.ts";
import { type PoolExtras, sharedRules } from "./plans.ts";
import { plan } from "./start-test.ts";

export interface CastOptions extends PoolExtras {
  /** An actor, a token or a UUID, or an array or set of them. */
  readonly targets?: unknown;
}

/** A Kaboom spell, or one attempt at a Best Two ritual. */
export function planCasting(actor: Character, spell: Item.OfType<"spell">, options: CastOptions = {}): Card {
  const { name, system } = spell;
  const rules = rulesOf(actor);
  const { kind } = system;
  if (kind !== rules.magic) throw new Refusal("wrongRuleset", { name, ruleset: t(`SW.Ruleset.${rules.id}`) });
  const skill = skillOrUntrained(actor, kind === "ritual" ? RITUAL_SKILL : system.skill);
  if (kind === "spell" && skill.level < LEAST_CASTING_LEVEL) {
    const details = skill.name ? { skill: skill.name } : { wording: "SW.RefusalWording.spellHasNoSkill" };
    throw new Refusal("untrainedCaster", { name, ...details });
  }
  const targets = requireCharacters(options.targets);
  const stake = spellStakeFor(actor, spell, targets);
  // A spell is resisted at a task level, which means nothing in the other game.
  for (const target of stake.spell.resist ? targets : []) if (target.uuid !== actor.uuid) sharedRules(actor, target);
  const side = participant(actor, skill, { living: options.living, bonus: options.bonus });
  return plan(rules, [side], { difficulty: kind === "ritual" ? system.difficulty : system.power, stake });
}

/** A target's own test against the spell on a card. */
export function planResistance(spell: TestMessage, target: Character, { living }: PoolExtras = {}): Card {
  const { stake } = spell.system.card;
  const { name, power } = stake;
  return plan(rulesOf(target), [resisting(target, stake, living)], {
    difficulty: resistDifficulty(power),
    stake: { kind: "resist", subject: spell.id ?? "", name, power, spell: stake.spell },
  });
}
