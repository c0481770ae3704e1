// The two sides of the board.
import { t } from "../../platform/i18n.ts";
import type { RoundPlan } from "../../play/actions/plan-round.ts";
import type { Member } from "../../play/world/board/roster.ts";
import { imgOf } from "../../play/world/characters.ts";
import type { Team } from "../../rules/board/orders.ts";
import { changesOf, type Round } from "../../rules/board/round.ts";
import { CONDITIONS } from "../../rules/conditions.ts";
import { withoutNumber } from "./names.ts";
import { canAim, ORDER_GLYPHS, orderText } from "./orders.ts";

export interface Pointing {
  /** Whose order is open. */
  readonly selected: Member | undefined;
  /** Whom a click on an enemy gives an order to. */
  readonly aiming: Member | undefined;
  readonly openBands: ReadonlySet<string>;
  /** A round whose dice are still landing. Its fighters are shown as they were, or the board would tell its result. */
  readonly landing: { readonly round: Round; readonly hidesCosts: boolean } | null;
}

/** Players see a stranger's endurance only in thirds, as they would see them tire. */
function enduranceOf({ actor, team }: Member, value: number) {
  const max = Math.max(actor.system.endurance.max, value, 1);
  if (team === "party" || actor.testUserPermission(game.user, "OBSERVER")) {
    return { text: value, percent: Math.round((100 * value) / max), label: t("SW.Board.endurance", { value, max }) };
  }
  const thirds = Math.ceil((3 * value) / max);
  const word = (["spent", "failing", "tiring", "fresh"] as const)[thirds] ?? "fresh";
  return { percent: Math.round((100 * thirds) / 3), label: t(`SW.Board.looks.${word}`) };
}

function fighterView(plan: RoundPlan, member: Member, { selected, aiming, landing }: Pointing) {
  const { id, name, actor, hidden } = member;
  const before = landing?.hidesCosts ? landing.round.fighters.find(({ combatant }) => combatant === id) : undefined;
  const untold = landing ? changesOf(landing.round).filter((one) => one.actor === actor.uuid) : [];
  const standing = before ? before.end !== "absent" || (member.standing && before.endurance > 0) : member.standing;
  const value = before?.endurance ?? actor.system.endurance.value;
  const order = plan.orders[plan.members.indexOf(member)];
  const isTarget = aiming !== undefined && canAim(aiming, member) && member !== selected;
  const showsWill =
    actor.system.will.max > 0 && (member.team === "party" || actor.testUserPermission(game.user, "OBSERVER"));
  const conditions = CONDITIONS.filter((one) => actor.has(one) && !untold.some(({ gains }) => gains.includes(one)));
  const out = value === 0 || conditions.includes("dead") ? "SW.Board.out" : "SW.Board.left";
  return {
    id,
    name,
    // A band's members are told apart by the number at the end of their names.
    mark: /\d+(?=\)?$)/.exec(name)?.[0] ?? name.slice(0, 2),
    img: imgOf(actor),
    hidden,
    standing,
    endurance: enduranceOf(member, value),
    will: showsWill && { value: actor.system.will.value },
    conditions: conditions.filter((one) => one !== "exhausted" || standing).map((one) => t(`SW.Condition.${one}`)),
    order: !standing
      ? { text: t(out) }
      : before
        ? null
        : { glyph: order && ORDER_GLYPHS[order.kind], text: orderText(plan, member) },
    isSelected: member === selected,
    canOrder: standing && actor.isOwner,
    action: isTarget ? "aim" : standing && actor.isOwner ? "select" : "",
    hint: isTarget
      ? t("SW.Board.aimHint", { name: aiming.name })
      : standing && actor.isOwner
        ? t("SW.Board.selectHint")
        : "",
  };
}

/** Unlinked tokens of one creature are a band, unless their names would give a disguise away. */
const bandKey = ({ actor, name, id }: Member): string => (actor.isToken ? `${actor.id} ${withoutNumber(name)}` : id);

export function bandsOf(members: readonly Member[]): Map<string, Member[]> {
  const bands = new Map<string, Member[]>();
  for (const member of members) bands.set(bandKey(member), [...(bands.get(bandKey(member)) ?? []), member]);
  return bands;
}

export const bandName = (key: string, [first]: readonly Member[]): string =>
  key.includes(" ") ? key.slice(key.indexOf(" ") + 1) || (first?.name ?? "") : (first?.name ?? "");

/** For the `sw.board.team` partial. */
export function teamView(plan: RoundPlan, team: Team, pointing: Pointing) {
  const members = plan.members.filter((member) => member.team === team);
  const bands = [...bandsOf(members)].map(([key, band]) => {
    const fighters = band.map((member) => fighterView(plan, member, pointing));
    const standing = fighters.filter((one) => one.standing).length;
    return {
      key,
      fighters,
      standing,
      isBand: band.length > 1,
      isOpen: pointing.openBands.has(key),
      name: bandName(key, band),
      img: fighters[0]?.img,
      count: t("SW.Board.standing", { standing, count: band.length }),
    };
  });
  return { team, title: t(`SW.Board.team.${team}`), bands };
}
