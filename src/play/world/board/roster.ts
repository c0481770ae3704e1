// Who is on the board.
import { type Character, isCharacter } from "../../../documents/actor.ts";
import { type Field, type Orderable, type Team, TEAMS } from "../../../rules/board/orders.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { rangeOf, type ShotRange } from "../../../rules/shot.ts";
import { nameOf } from "../characters.ts";
import { pacesApart } from "../distance.ts";
import { canFight } from "../fights.ts";
import { findOwned } from "../owned-items.ts";
import { rangedWeaponOf } from "../participants.ts";
import { lastFoesIn, type StoredOrder, storedOrderOf } from "./stored-order.ts";

export interface Member extends Orderable {
  readonly id: string;
  readonly combatant: Combatant.Implementation;
  readonly actor: Character;
  readonly name: string;
  readonly stored: StoredOrder;
}

/** Takes a combat or its id, or else gives the one in the tracker. */
export function requireCombat(given?: unknown): Combat.Implementation {
  const id = given instanceof Combat ? given.id : (given ?? game.combat?.id);
  const combat = typeof id === "string" ? game.combats.get(id) : undefined;
  if (!combat) throw new Refusal("noCombat");
  return combat;
}

function teamOf(actor: Character, { token }: Combatant.Implementation): Team {
  const { disposition } = token ?? actor.prototypeToken;
  if (actor.is("hero") || disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY) return "party";
  return disposition === CONST.TOKEN_DISPOSITIONS.NEUTRAL ? "neutral" : "foes";
}

export const isHidden = ({ hidden, token }: Combatant.Implementation): boolean => hidden || token?.hidden === true;

/** The party first, and then by name. An actor who is in the tracker twice is here once. */
export function rosterOf(combat: Combat.Implementation, withHidden = true): Member[] {
  const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });
  const seen = new Set<string>();
  const found = combat.combatants.contents
    .flatMap((combatant) => {
      const actor: unknown = combatant.actor;
      if (!isCharacter(actor) || seen.has(actor.uuid)) return [];
      if (!withHidden && isHidden(combatant) && !combatant.isOwner) return [];
      seen.add(actor.uuid);
      return [{ id: combatant.id ?? "", combatant, actor, name: nameOf(actor), team: teamOf(actor, combatant) }];
    })
    .sort((a, b) => TEAMS.indexOf(a.team) - TEAMS.indexOf(b.team) || compare(a.name, b.name) || compare(a.id, b.id));
  const places = new Map(found.map(({ id }, place) => [id, place]));
  const lastFoes = lastFoesIn(combat);
  return found.map((member) => {
    const stored = storedOrderOf(member.combatant);
    // A target who has gone is kept as nobody, so that the order lapses and does not become one with no target.
    const targets = stored.targets.map((id) => places.get(id) ?? -1);
    return {
      ...member,
      stored,
      standing: canFight(member.actor) && !member.combatant.isDefeated,
      hidden: isHidden(member.combatant),
      order: stored.kind && { kind: stored.kind, targets },
      lastFoe: places.get(lastFoes.get(member.id) ?? "") ?? null,
    };
  });
}

/** What helps every throw of theirs in this fight. */
export const extrasOf = ({ actor, stored }: Member) => ({
  living: findOwned(actor, "living", stored.living),
  bonus: stored.bonus,
});

export interface BoardField extends Field {
  /** Null for someone with nothing to shoot with. */
  rangeOf(from: number, to: number): ShotRange | null;
}

export function fieldOf(members: readonly Member[]): BoardField {
  const tokens = members.map(({ combatant }) => combatant.token);
  const reaches = members.map(({ actor }) => rangedWeaponOf(actor)?.system.reach);
  const paces = (from: number, to: number) => pacesApart(tokens[from] ?? null, tokens[to] ?? null);
  const range = (from: number, to: number) => {
    const reach = reaches[from];
    return reach === undefined ? null : rangeOf(paces(from, to), reach);
  };
  return { paces, rangeOf: range, canShoot: (from, to) => (range(from, to) ?? "beyond") !== "beyond" };
}
