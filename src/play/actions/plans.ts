// Every kind of test that can be started, each as a plan for `startTest`.
import { type Character, rulesOf } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { amountFormula, requireAmount } from "../../rules/amount.ts";
import type { Card, Stake } from "../../rules/card.ts";
import { canFlee } from "../../rules/conditions.ts";
import { FLIGHT_SKILL } from "../../rules/exchange.ts";
import { requireLethality } from "../../rules/harm.ts";
import { requireWithin } from "../../rules/numbers.ts";
import { inlineParticipant } from "../../rules/participant.ts";
import { Refusal } from "../../rules/refusal.ts";
import { gangingUp } from "../../rules/rounds.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import { nameOf, vitalsOf } from "../world/characters.ts";
import { boutsIn, sharedRound } from "../world/fights.ts";
import { fightingSkill, participant, type Situation } from "../world/participants.ts";
import { ownOrCommonSkill, ownOrEverydaySkill, type Skill, skillOrUntrained } from "../world/skills.ts";
import { plan } from "./start-test.ts";

export type PoolExtras = Pick<Situation, "living" | "bonus">;

export interface HarmAtStake {
  /** What a failure costs: a number, or dice such as "1d6". */
  readonly harm?: unknown;
  readonly lethality?: unknown;
}

export interface TestOptions extends PoolExtras, HarmAtStake {
  readonly skill: unknown;
  readonly difficulty?: unknown;
  readonly hideDifficulty?: boolean | undefined;
}

export interface ContestOptions extends PoolExtras {
  /** What helps the opponent. */
  readonly theirs?: PoolExtras | undefined;
}

export interface OpposedOptions extends ContestOptions {
  readonly skill: unknown;
  /** The opponent's skill, when it is not the same one. */
  readonly against?: string | undefined;
}

export interface FightOptions extends ContestOptions {
  /** Id of the card that this one goes on from. */
  readonly follows?: string | undefined;
}

/** Options come from macros too, so only these two are passed on to the pool. */
const extrasIn = ({ living, bonus }: PoolExtras = {}): PoolExtras => ({ living, bonus });

/** The stake of a test of some skill; nothing if no harm is given. */
export function harmStakeFor({ harm, lethality }: HarmAtStake, skillName: string): Partial<Stake> {
  if (harm === undefined || harm === null || harm === "" || harm === 0) return {};
  const amount = amountFormula(requireAmount(harm));
  return { kind: "harm", name: skillName, harm: amount, lethality: requireLethality(lethality) };
}

/** With no living or bonus, a skill that needs training has no dice, and to say that they lack it is the clearer refusal. */
export const testedSkill = (actor: Character, { skill, living, bonus }: TestOptions): Skill =>
  living || Number(bonus) > 0 ? ownOrCommonSkill(actor, skill) : ownOrEverydaySkill(actor, skill);

export function planTest(actor: Character, options: TestOptions): Card {
  const skill = testedSkill(actor, options);
  const side = participant(actor, skill, extrasIn(options));
  const { difficulty, hideDifficulty } = options;
  return plan(rulesOf(actor), [side], { difficulty, hideDifficulty, stake: harmStakeFor(options, skill.name) });
}

/** A pool that is no actor's. */
export function planDice(rules: Ruleset, dice: unknown, difficulty: unknown): Card {
  const pool = requireWithin(dice, rules.pool, "badPool");
  const side = inlineParticipant({
    name: game.user.name,
    skillName: t(`SW.Ruleset.${rules.id}`),
    skillLabel: `SW.Ruleset.${rules.id}`,
    pool,
    keep: rules.keep(null),
  });
  return plan(rules, [side], { difficulty });
}

export function sharedRules(actor: Character, opponent: Character): Ruleset {
  if (actor.uuid === opponent.uuid) throw new Refusal("sameActor");
  if (rulesOf(actor) === rulesOf(opponent)) return rulesOf(actor);
  const [ours, theirs] = [t(`SW.Ruleset.${actor.system.ruleset}`), t(`SW.Ruleset.${opponent.system.ruleset}`)];
  throw new Refusal("mixedRulesets", { name: nameOf(actor), opponent: nameOf(opponent), ours, theirs });
}

export function planOpposed(actor: Character, opponent: Character, options: OpposedOptions): Card {
  const rules = sharedRules(actor, opponent);
  const ours = ownOrEverydaySkill(actor, options.skill);
  const theirs = options.against
    ? ownOrCommonSkill(opponent, options.against)
    : skillOrUntrained(opponent, ours.key, ours.name);
  return plan(rules, [
    participant(actor, ours, { ...extrasIn(options), forced: true }),
    participant(opponent, theirs, { ...extrasIn(options.theirs), forced: true }),
  ]);
}

export function planExchange(actor: Character, foe: Character, options: FightOptions = {}): Card {
  const rules = sharedRules(actor, foe);
  const round = sharedRound(actor, foe);
  const [ours, theirs] = gangingUp(boutsIn(round, ["exchange"]), actor.uuid, foe.uuid);
  const sides = [
    participant(actor, fightingSkill(actor), { ...extrasIn(options), forced: true, ganging: ours }),
    participant(foe, fightingSkill(foe), { ...extrasIn(options.theirs), forced: true, ganging: theirs }),
  ];
  return plan(rules, sides, { stake: { kind: "exchange", round, subject: options.follows ?? "" } });
}

export function planFlight(actor: Character, foe: Character, options: FightOptions = {}): Card {
  if (!canFlee(vitalsOf(actor).conditions)) throw new Refusal("cannotFlee", { name: nameOf(actor) });
  const sides = [
    participant(actor, skillOrUntrained(actor, FLIGHT_SKILL), { ...extrasIn(options), forced: true }),
    participant(foe, skillOrUntrained(foe, FLIGHT_SKILL), { ...extrasIn(options.theirs), forced: true }),
  ];
  const stake = { kind: "flight" as const, round: sharedRound(actor, foe), subject: options.follows ?? "" };
  return plan(sharedRules(actor, foe), sides, { stake });
}

export function planTreatment(healer: Character, patient: Character, help: PoolExtras = {}): Card {
  const rules = rulesOf(healer);
  const side = participant(healer, skillOrUntrained(healer, rules.treatment.skill), extrasIn(help));
  const stake = { kind: "treatment" as const, subject: patient.uuid, name: nameOf(patient) };
  return plan(rules, [side], { difficulty: rules.treatment.difficulty, stake });
}
