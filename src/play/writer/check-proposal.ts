// A proposed card comes from another client, which may be out of date or running a faulty macro. The writer works out
// again all of it that the world decides. Only the faces, and the living and bonus that the card shows, are the sender's.
import { type Character, rulesOf } from "../../documents/actor.ts";
import { ruleOptions, setting } from "../../platform/settings.ts";
import type { Card, Participant, Source, Stake, StakeKind } from "../../rules/card.ts";
import { FLIGHT_SKILL } from "../../rules/exchange.ts";
import type { WeaponClass } from "../../rules/final-blow.ts";
import { RITUAL_SKILL } from "../../rules/magic.ts";
import { requireFaces, requireKaboomDie } from "../../rules/moves.ts";
import { Refusal } from "../../rules/refusal.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { SHOT_DEFENCE } from "../../rules/shot.ts";
import { ofSide } from "../../rules/test-state.ts";
import { requireTest } from "../world/cards.ts";
import { requireCharacter } from "../world/characters.ts";
import { sharedRound } from "../world/fights.ts";
import { requireItem } from "../world/owned-items.ts";
import { fightingSkill, participant, rangedWeaponOf, shootingSkill } from "../world/participants.ts";
import { skillOrUntrained } from "../world/skills.ts";

/** What the world says a card of one kind must have. */
interface SetUp {
  /** The skill of each side that is an actor: its key, or undefined where the sender chooses. */
  readonly skills: readonly (string | undefined)[];
  /** Undefined where the sender chooses, or the precondition sets it. */
  readonly difficulty?: number | null;
  /** The weapon of the first side, if it is not the one that they fight with. */
  readonly weapon?: WeaponClass | undefined;
  /** A second side that is statistics and no actor. */
  readonly foe?: Pick<Participant, "pool" | "keep">;
  readonly stake?: Partial<Pick<Stake, "power" | "stages" | "round">>;
}

const opponentOn = (card: Card): Character => requireCharacter(ofSide(card.sides, 1).actor);

function opposed(card: Card, actor: Character, skills: (foe: Character) => string[]): SetUp {
  const foe = opponentOn(card);
  if (foe.uuid === actor.uuid) throw new Refusal("sameActor");
  return { skills: skills(foe), difficulty: null, stake: { round: sharedRound(actor, foe) } };
}

function casting(card: Card, caster: Character): SetUp {
  const { kind, skill, power, difficulty, stages } = requireItem(caster, "spell", card.stake.subject).system;
  if (kind !== card.stake.kind) throw new Refusal("stale");
  if (kind === "ritual") return { skills: [RITUAL_SKILL], difficulty, stake: { stages } };
  return { skills: [skill], difficulty: power, stake: { power } };
}

const SET_UPS: Readonly<Record<StakeKind, (card: Card, actor: Character) => SetUp | Promise<SetUp>>> = {
  none: ({ sides }) => ({ skills: sides.map(() => undefined) }),
  harm: () => ({ skills: [undefined] }),
  spell: casting,
  ritual: casting,
  resist: ({ stake }) => ({ skills: [requireTest(stake.subject).system.stake.spell.resist] }),
  treatment(_card, healer) {
    const { skill, difficulty } = rulesOf(healer).treatment;
    return { skills: [skill], difficulty };
  },
  exchange: (card, actor) => opposed(card, actor, (foe) => [fightingSkill(actor).key, fightingSkill(foe).key]),
  flight: (card, actor) => opposed(card, actor, () => [FLIGHT_SKILL, FLIGHT_SKILL]),
  shot: (card, actor) => ({
    ...opposed(card, actor, () => [shootingSkill(actor).key, SHOT_DEFENCE]),
    weapon: rangedWeaponOf(actor)?.system.lethality,
  }),
  async book({ stake }, reader) {
    const awaited = await (await import("./book-moves.ts")).awaitedTest(reader, stake.subject);
    const skills = [awaited.hero.skill];
    if (!("foe" in awaited)) return { skills, difficulty: awaited.difficulty };
    return { skills, difficulty: null, foe: { pool: awaited.foe.dice, keep: awaited.foe.keep } };
  },
};

/** The side that the world gives for an actor, in the situation that the proposal shows. */
function sideFor(actor: Character, given: Participant, wanted: string | undefined): Participant {
  const sourceOf = (kind: Source["kind"]) => given.sources.find((source) => source.kind === kind);
  // Two skills can share a key, and the id tells them apart.
  const chosen = actor.items.has(given.skillId) ? given.skillId : given.skill;
  return participant(actor, skillOrUntrained(actor, wanted ?? chosen), {
    living: sourceOf("living")?.name,
    bonus: sourceOf("bonus")?.dice,
    ganging: sourceOf("ganging")?.dice ?? 0,
    cover: sourceOf("cover") !== undefined,
    far: sourceOf("far") !== undefined,
    forced: true,
  });
}

const DECIDED = [
  "skill",
  "pool",
  "keep",
  "accepted",
  "acceptsAlone",
  "hero",
  "nameless",
  "shield",
  "weapon",
  "protection",
] as const;

function requireSame<T extends object>(given: T, expected: Partial<T>, keys: readonly (keyof T)[]): void {
  if (keys.some((key) => expected[key] !== undefined && given[key] !== expected[key])) throw new Refusal("stale");
}

function requireThrown(card: Card, { faces, pool, kaboom }: Participant): void {
  // A ritual's dice are thrown once the attempt is paid for.
  requireFaces(faces, card.stake.kind === "ritual" ? 0 : pool, RULESETS[card.ruleset].faces);
  requireKaboomDie(card, kaboom);
}

/** Refuses a card that does not agree with its actors and the world's settings. */
export async function checkProposal(card: Card, actor: Character): Promise<void> {
  const { skills, difficulty, weapon, foe, stake = {} } = await SET_UPS[card.stake.kind](card, actor);
  const options: Readonly<Record<string, unknown>> = { ...ruleOptions() };
  requireSame<Record<string, unknown>>({ ...card.options }, options, Object.keys(options));
  requireSame(card, { hiddenHand: setting("hiddenHand"), ...(difficulty !== undefined && { difficulty }) }, [
    "hiddenHand",
    "difficulty",
  ]);
  requireSame(card.stake, stake, ["power", "stages", "round"]);
  if (card.sides.length !== skills.length + Number(foe !== undefined)) throw new Refusal("badMove");

  for (const [index, given] of card.sides.entries()) {
    requireThrown(card, given);
    if (index === 1 && foe) {
      requireSame(given, { ...foe, actor: "" }, ["pool", "keep", "actor"]);
      continue;
    }
    const own = requireCharacter(given.actor);
    if (own.system.ruleset !== card.ruleset) throw new Refusal("stale");
    requireSame(given, { ...sideFor(own, given, skills[index]), ...(index === 0 && weapon && { weapon }) }, DECIDED);
  }
}
