import { type Character, rulesOf } from "../../documents/actor.ts";
import { labelKeyOf } from "../../documents/fixed-skills.ts";
import { effectsChanging } from "../../platform/effects.ts";
import { setting } from "../../platform/settings.ts";
import type { Participant, Source } from "../../rules/card.ts";
import {
  type Activity,
  activityOf,
  bearingOn,
  type Condition,
  CONDITION_RULES,
  CONDITIONS,
} from "../../rules/conditions.ts";
import { lethalityOf, type Protection } from "../../rules/final-blow.ts";
import { sum } from "../../rules/numbers.ts";
import { inlineParticipant } from "../../rules/participant.ts";
import { isUntrained, poolSize, requireBonus } from "../../rules/pool.ts";
import { shotPenalty } from "../../rules/shot.ts";
import { imgOf, nameOf } from "./characters.ts";
import { requireLiving } from "./owned-items.ts";
import { isEveryday, type Skill, skillOrUntrained } from "./skills.ts";

/** What the situation adds to a pool. */
export interface Situation {
  /** A living that fits, by id, key or name; `true` takes the actor's first. */
  readonly living?: unknown;
  readonly bonus?: unknown;
  readonly forced?: boolean;
  /** Dice for attacking someone who has already fought in this round. */
  readonly ganging?: number;
  /** What hinders a shot. */
  readonly cover?: boolean;
  readonly far?: boolean;
}

const equipped = (actor: Character, kind: string) =>
  actor.owned("gear").filter(({ system }) => system.equipped && system.quantity > 0 && system.kind === kind);

/** Equipped weapons of one sort, the deadliest first. */
const weaponsOf = (actor: Character, ranged: boolean) =>
  equipped(actor, "weapon")
    .filter(({ system }) => system.ranged === ranged)
    .sort((a, b) => lethalityOf(b.system.lethality) - lethalityOf(a.system.lethality));

/** What they fight an exchange with. A ranged weapon is no use at close quarters. */
export const weaponOf = (actor: Character): Item.OfType<"gear"> | undefined => weaponsOf(actor, false)[0];

export const rangedWeaponOf = (actor: Character): Item.OfType<"gear"> | undefined => weaponsOf(actor, true)[0];

export const shootingSkill = (actor: Character): Skill =>
  skillOrUntrained(actor, rulesOf(actor).fightingSkill(rangedWeaponOf(actor)?.system.skill ?? null));

export const protectionOf = (actor: Character): Protection =>
  (["plate", "armour"] as const).find((kind) => equipped(actor, kind).length > 0) ?? "none";

export const isNameless = (actor: Character): boolean => actor.is("creature") && actor.system.nameless;

export const fightingSkill = (actor: Character): Skill =>
  skillOrUntrained(actor, rulesOf(actor).fightingSkill(weaponOf(actor)?.system.skill ?? null));

/** Dice that Active Effects add to every pool. */
export const poolBonusOf = (actor: Character): number => Math.floor(Number(actor.system.poolBonus)) || 0;

function conditionSource(condition: Condition): Source {
  const { dice } = CONDITION_RULES[condition];
  return condition === "wounded" ? { kind: "wound", name: "", dice } : { kind: "condition", name: condition, dice };
}

const activityIn = (actor: Character, { key }: Skill): Activity | undefined =>
  activityOf(key) ?? (equipped(actor, "weapon").some(({ system }) => system.skill === key) ? "fighting" : undefined);

function poolOf(
  actor: Character,
  skill: Skill,
  situation: Situation,
): Pick<Participant, "pool" | "sources" | "untrained"> {
  const { forced = false, ganging = 0, cover = false, far = false } = situation;
  const living = requireLiving(actor, situation.living)?.name ?? null;
  const bonus = requireBonus(situation.bonus);
  const byEffects = poolBonusOf(actor);
  const conditions = bearingOn(
    activityIn(actor, skill),
    CONDITIONS.filter((condition) => actor.has(condition)),
  );
  const parts = {
    level: skill.level,
    living: living !== null,
    bonus: bonus + byEffects + ganging - shotPenalty({ cover, far }),
    conditions,
    forced,
  };
  const pool = poolSize(rulesOf(actor), { ...parts, everyday: skill.level === 0 && isEveryday(actor, skill.key) });
  const untrained = isUntrained(rulesOf(actor), parts);
  const effects = (key: string) => effectsChanging(actor, key).join(", ");
  const sources: Source[] = [
    { kind: "skill", name: skill.name, dice: skill.stored },
    { kind: "effect", name: effects(`system.skills.${skill.key}`), dice: skill.level - skill.stored },
    { kind: "effect", name: effects("system.poolBonus"), dice: byEffects },
    { kind: "living", name: living ?? "", dice: Number(parts.living) },
    { kind: "bonus", name: "", dice: bonus },
    { kind: "ganging", name: "", dice: ganging },
    { kind: "cover", name: "", dice: 0 - Number(cover) },
    { kind: "far", name: "", dice: 0 - Number(far) },
    ...conditions.map(conditionSource),
  ];
  sources.push({
    kind: untrained ? "untrained" : "limit",
    name: "",
    dice: pool - sum(sources.map(({ dice }) => dice)),
  });
  return { pool, untrained, sources: sources.filter(({ kind, dice }) => kind === "skill" || dice !== 0) };
}

/** An actor's side of a test, with its dice not yet thrown. */
export const participant = (actor: Character, skill: Skill, situation: Situation = {}): Participant =>
  inlineParticipant({
    ...poolOf(actor, skill, situation),
    actor: actor.uuid,
    name: nameOf(actor),
    img: imgOf(actor),
    skill: skill.key,
    skillId: skill.id,
    skillName: skill.name,
    skillLabel: labelKeyOf(skill),
    keep: skill.keep,
    acceptsAlone: actor.is("creature") && setting("creaturesAccept"),
    hero: actor.is("hero"),
    nameless: isNameless(actor),
    shield: equipped(actor, "shield").length > 0,
    weapon: weaponOf(actor)?.system.lethality ?? "unarmed",
    protection: protectionOf(actor),
  });
