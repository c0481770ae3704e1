// Giving orders on the board.
import { rulesOf } from "../../documents/actor.ts";
import { listOf, t } from "../../platform/i18n.ts";
import type { RoundPlan } from "../../play/actions/plan-round.ts";
import { giveOrder } from "../../play/actions/round-moves.ts";
import type { Member } from "../../play/world/board/roster.ts";
import { findOwned } from "../../play/world/owned-items.ts";
import { areEnemies, foeIn, type Order, type OrderKind } from "../../rules/board/orders.ts";
import { BONUS_RANGE } from "../../rules/pool.ts";
import { actionOf, actsOnTargets, isHostile } from "../../rules/spells.ts";

export const ORDER_GLYPHS: Readonly<Record<OrderKind, string>> = {
  attack: "crossed-swords",
  shoot: "high-shot",
  cast: "magic-swirl",
  flee: "run",
  yield: "flying-flag",
  other: "chat-bubble",
};

const orderOf = ({ members, orders }: RoundPlan, member: Member): Order | null =>
  orders[members.indexOf(member)] ?? null;

const spellOf = ({ actor, stored }: Member) =>
  stored.kind === "cast" ? findOwned(actor, "spell", stored.spell) : undefined;

export function orderText(plan: RoundPlan, member: Member): string {
  const order = orderOf(plan, member);
  if (!order) return t("SW.Order.none");
  const names = listOf(order.targets.flatMap((target) => plan.members[target]?.name ?? []));
  if (order.kind !== "cast") return t(`SW.Order.doing.${order.kind}`, { names });
  return t(names ? "SW.Order.doing.castOn" : "SW.Order.doing.cast", { spell: spellOf(member)?.name ?? "", names });
}

/** Whether pointing at `target` gives `member` an order. A spell can be for anyone, and a blow only for a non-ally. */
export function canAim(member: Member, target: Member): boolean {
  if (!member.standing || !member.actor.isOwner) return false;
  const spell = spellOf(member);
  const action = spell && actionOf(spell.system);
  if (action && actsOnTargets(action) && !isHostile(action) && target.team === member.team) return true;
  return target.standing && target !== member && (target.team !== member.team || member.team === "neutral");
}

/** Points a fighter at someone, in the way that they are already fighting. A spell for several adds or drops them. */
export function aim(plan: RoundPlan, member: Member, target: Member): Promise<void> {
  const spell = spellOf(member);
  const action = spell && actionOf(spell.system);
  if (action && actsOnTargets(action) && (isHostile(action) || target.team === member.team)) {
    const present = member.stored.targets.filter((id) => plan.members.some((one) => one.id === id));
    const toggled = present.includes(target.id) ? present.filter((id) => id !== target.id) : [...present, target.id];
    return giveOrder(member, { targets: action.targets === 1 ? [target.id] : toggled.slice(-action.targets) });
  }
  const shoots = member.stored.kind === "shoot" || orderOf(plan, member)?.kind === "shoot";
  return giveOrder(member, { kind: shoots ? "shoot" : "attack", targets: [target.id] });
}

/** `choice` is a kind of order, a spell's id, or empty to leave it to the board. The foe stays the same. */
export function choose(plan: RoundPlan, member: Member, choice: OrderKind | null, spell = ""): Promise<void> {
  const { members } = plan;
  const foe =
    members[foeIn(orderOf(plan, member)) ?? -1] ?? members.find((one) => one.standing && areEnemies(member, one));
  const item = findOwned(member.actor, "spell", spell);
  const isAimed = choice === "attack" || choice === "shoot" || (item && isHostile(actionOf(item.system)));
  return giveOrder(member, { kind: choice, spell, targets: isAimed && foe ? [foe.id] : [] });
}

/** For the `sw.board.order` partial. */
export function orderEditor(plan: RoundPlan, member: Member) {
  const { actor, stored, name } = member;
  const self = plan.members.indexOf(member);
  const order = orderOf(plan, member);
  const isGiven = stored.kind !== null && (order?.kind === stored.kind || stored.kind === "shoot");
  const kind = (value: OrderKind) => ({
    kind: value,
    glyph: ORDER_GLYPHS[value],
    label: t(`SW.Order.kind.${value}`),
    chosen: isGiven && stored.kind === value,
  });
  const spells = actor
    .owned("spell")
    .filter(({ system }) => system.kind === "spell" && rulesOf(actor).magic === "spell");
  const action = spellOf(member)?.system;
  const takesTargets =
    order?.kind === "attack" || order?.kind === "shoot" || (action && actsOnTargets(actionOf(action)));
  const isFitting = (one: Member) =>
    canAim(member, one) && (!action || isHostile(actionOf(action)) || one.team === member.team);
  return {
    id: member.id,
    title: t("SW.Order.title", { name }),
    kinds: [
      { kind: "", glyph: "cycle", label: t("SW.Order.automatic"), chosen: !isGiven },
      kind("attack"),
      ...(plan.field.rangeOf(self, self) ? [kind("shoot")] : []),
      ...spells.map(({ id, name: label }) => ({
        ...kind("cast"),
        spell: id,
        label,
        chosen: kind("cast").chosen && stored.spell === id,
      })),
      ...(["flee", "yield", "other"] as const).map(kind),
    ],
    targets: plan.members.flatMap((one, place) => {
      if (!takesTargets || !isFitting(one)) return [];
      const range = order?.kind === "shoot" ? plan.field.rangeOf(self, place) : "near";
      const label = range === "far" || range === "beyond" ? t(`SW.Order.${range}`, { name: one.name }) : one.name;
      return { id: one.id, label, chosen: order?.targets.includes(place) === true };
    }),
    livings: actor.owned("living").map(({ id, name: label }) => ({ id, label, chosen: stored.living === id })),
    cover: order?.kind === "shoot" && { chosen: stored.cover },
    bonus: { value: stored.bonus || "", ...BONUS_RANGE },
  };
}
