// One line of a thrown round, for the `sw.line` partial. Whatever could be secret comes from `testView`.
import { listOf, locale, signed, t } from "../../platform/i18n.ts";
import { seesOdds } from "../../platform/settings.ts";
import type { RoundMessage } from "../../play/world/board/round-cards.ts";
import { isSeatUpToUser } from "../../play/world/board/seats.ts";
import { viewerOf } from "../../play/world/cards.ts";
import { isUpToUser } from "../../play/world/characters.ts";
import { isBlowOffered, victorOf } from "../../play/world/stakes/after-fight.ts";
import type { Means } from "../../rules/abilities.ts";
import type { LineKind } from "../../rules/board/lines.ts";
import { fighterIn, hasUsefulMove, isThrown, type Line, type Seat } from "../../rules/board/round.ts";
import { BLOW_DICE } from "../../rules/final-blow.ts";
import { fold } from "../../rules/fold.ts";
import { sum } from "../../rules/numbers.ts";
import { standingOf } from "../../rules/outcome.ts";
import { RULESETS } from "../../rules/rulesets.ts";
import { possibleOutcomes } from "../../rules/rulings.ts";
import { ofSide } from "../../rules/test-state.ts";
import { undoable } from "../../rules/undo.ts";
import { type TestView, testView } from "../../rules/view.ts";
import { die, type DieContext, kaboomDie, poolDie, unthrown } from "../../view/card/dice.ts";
import { historyLines } from "../../view/card/history.ts";
import { sourceText } from "../../view/card/labels.ts";
import type { Schedule } from "../../view/card/landing.ts";
import { moveButtons } from "../../view/card/moves.ts";
import { verdictOf } from "../../view/card/tray.ts";
import type { CardState } from "../cards/card-state.ts";
import type { Landing } from "./landing.ts";
import { isSeen, shownName } from "./names.ts";
import { spellView } from "./spell-view.ts";

export const LINE_GLYPHS: Readonly<Record<LineKind, string>> = {
  exchange: "crossed-swords",
  shot: "high-shot",
  flight: "run",
  spell: "magic-swirl",
};

/** What all the lines of one drawing share. */
export interface Drawing {
  readonly message: RoundMessage;
  readonly landing: Landing | undefined;
  readonly picking: CardState["picking"];
  readonly meansAt: (seat: Seat) => Means;
}

/** Controls name a seat by one number, as a test's card names a side. */
export const seatNumber = ({ line, side }: Seat): number => 2 * line + side;
export const seatAt = (number: number): Seat => ({ line: number >> 1, side: number % 2 });

/** A die as it is at this step: blank before its line's turn, then rolling, and then down. */
function inAir(faces: number, landed: DieContext, at: number, step: number, { start }: Schedule): DieContext {
  return at > step
    ? unthrown(locale, faces, step < start ? "blank" : "rolling")
    : { ...landed, fresh: at > 0 && at === step };
}

function diceOf(line: Line, view: TestView, side: number, step: number, schedule: Schedule | undefined) {
  const { faces } = RULESETS[line.ruleset];
  const { kaboomFaces } = line.options;
  const seen = ofSide(view.sides, side);
  if (view.sight !== "dice") return { dice: [] };
  if (seen.dice.length === 0)
    return { dice: Array<DieContext>(ofSide(line.sides, side).pool).fill(unthrown(locale, faces, "blank")) };
  const kaboom = seen.kaboom && kaboomDie(locale, kaboomFaces, seen.kaboom);
  const steps = schedule?.sides[side];
  if (!schedule || !steps || Math.max(steps.kaboom, ...steps.dice) < step) {
    return { dice: seen.dice.map((one) => poolDie(locale, faces, one)), kaboom, total: seen.total };
  }
  return {
    // A second chance's dice would give the Kaboom die away if they were seen before it.
    dice: seen.dice.flatMap(({ face, origin }, index) =>
      origin === "secondChance" && step < Math.max(steps.kaboom, 0)
        ? []
        : inAir(faces, die(faces, face), steps.dice[index] ?? 0, step, schedule),
    ),
    kaboom:
      seen.kaboom &&
      inAir(
        kaboomFaces,
        kaboomDie(locale, kaboomFaces, { ...seen.kaboom, usedUp: false }),
        steps.kaboom,
        step,
        schedule,
      ),
  };
}

function movesOf({ message, picking, meansAt }: Drawing, line: Line, view: TestView, seat: Seat) {
  const fighter = fighterIn(message.system.round, seat);
  if (line.settled || !isSeatUpToUser(message, seat)) return null;
  const means = meansAt(seat);
  const isUseful = hasUsefulMove(line, seat.side, means);
  if (!isUseful && undoable(line, seat.side) === null) return null;
  const pick = picking?.side === seatNumber(seat) ? picking.ability : null;
  const moves = moveButtons(locale, line, view, seat.side, { means, showsOdds: isUseful && seesOdds(), picking: pick });
  return {
    ...moves,
    side: seatNumber(seat),
    name: fighter.name,
    canAccept: false,
    ...(!isUseful && { buttons: [], advice: null }),
  };
}

function blowOf({ message, landing }: Drawing, line: Line, index: number, view: TestView) {
  const { stage, victim, faces, fate } = line.settlement.blow;
  if (stage === "none" || (stage === "offered" && !isBlowOffered(line))) return null;
  const seat = { line: index, side: victorOf(line) };
  const [winner, loser] = [seat, { line: index, side: victim }].map((one) => fighterIn(message.system.round, one));
  if (!winner || !loser) return null;
  const schedule = landing?.schedules[index];
  const isLanding = landing && schedule && schedule.end > landing.step;
  const names = { winner: shownName(winner), loser: shownName(loser) };
  const dice = faces.map((face, at) => {
    const landed = die(BLOW_DICE.faces, face);
    return isLanding ? inAir(BLOW_DICE.faces, landed, schedule.blow[at] ?? 0, landing.step, schedule) : landed;
  });
  return {
    seat: seatNumber(seat),
    text: t(fate && !isLanding ? `SW.Blow.${fate}` : `SW.Blow.${stage === "struck" ? "pending" : stage}`, names),
    dice: view.sight === "dice" ? dice : [],
    canChoose: stage === "offered" && (game.user.isGM || isUpToUser(winner.actor)),
  };
}

function rulingsOf({ picking }: Drawing, line: Line, index: number) {
  if (picking?.ability !== "rule" || seatAt(picking.side).line !== index) return null;
  const { ruling } = fold(line);
  const prefix = line.sides.length > 1 ? "SW.OpposedOutcome" : "SW.Outcome";
  const outcomes = possibleOutcomes(line).map((value) => ({
    value,
    label: t(`${prefix}.${value}`),
    chosen: value === ruling,
  }));
  return {
    label: t("SW.Tools.outcomeFor", { name: ofSide(line.sides, 0).name }),
    outcomes: [{ value: "", label: t("SW.Tools.asRolled"), chosen: ruling === null }, ...outcomes],
  };
}

export function lineView(drawing: Drawing, line: Line, index: number) {
  const { message, landing } = drawing;
  const { round } = message.system;
  const view = testView(line, viewerOf(message));
  const schedule = landing?.schedules[index];
  const isLanding = landing !== undefined && schedule !== undefined && schedule.end > landing.step;
  const isBlowOnly = line.settled && landing?.hidesCosts === false;
  const hasVerdict = isThrown(line) && !view.pending && (!isLanding || isBlowOnly);
  const showsCosts = line.settled && !landing?.hidesCosts;

  const sides = line.sides.map(({ actor, sources, accepted }, side) => {
    const fighter = fighterIn(round, { line: index, side });
    const { outcome } = ofSide(view.sides, side);
    const verdict = hasVerdict ? verdictOf(locale, line, view, ofSide(view.sides, side)) : null;
    const cost = sum(line.settlement.changes.filter((one) => one.actor === actor).map(({ endurance }) => endurance));
    const hasDetail = view.sight === "dice" && isSeen(fighter);
    return {
      team: fighter.team,
      name: shownName(fighter),
      pool: hasDetail ? sources.map((source) => sourceText(locale, source)).join(" · ") : "",
      ...diceOf(line, view, side, landing?.step ?? 0, isLanding ? schedule : undefined),
      standing: verdict && outcome ? standingOf(outcome) : "",
      verdict,
      // Two totals say who won. Anything more than that is said in words.
      saysVerdict:
        view.sight !== "dice" || line.kind === "spell" || verdict?.note || /critical|minimal/.test(outcome ?? ""),
      accepted: accepted && !line.settled,
      cost:
        showsCosts && cost !== 0
          ? { amount: signed(cost), label: t("SW.Change.endurance", { amount: signed(cost) }) }
          : null,
      isOut: showsCosts && fighter.end === "out" && line.settlement.out.includes(side),
    };
  });
  const isMirrored = sides[0]?.team !== "party" && sides[1]?.team === "party";
  const [first, second] = sides.map(({ name }) => name);
  const history = historyLines(locale, line, view).filter(({ takenBack }) => !takenBack);
  return {
    index,
    seat: seatNumber({ line: index, side: 0 }),
    revision: line.revision,
    glyph: LINE_GLYPHS[line.kind],
    label: t(`SW.Round.line.${line.kind}`, { first: first ?? "", second: second ?? line.stake.name }),
    saysLabel: line.kind === "shot" || line.kind === "flight",
    isCurrent: isLanding && schedule.start <= landing.step,
    isOwn: !game.user.isGM && line.sides.some(({ actor }) => isUpToUser(actor)),
    sides: isMirrored ? sides.toReversed() : sides,
    spell: line.kind === "spell" ? spellView(round, line, view, showsCosts) : null,
    history: isLanding && !isBlowOnly ? "" : listOf([...new Set(history.map(({ title }) => title))]),
    moves: isLanding ? [] : line.sides.flatMap((_, side) => movesOf(drawing, line, view, { line: index, side }) ?? []),
    blow: showsCosts ? blowOf(drawing, line, index, view) : null,
    reversed: line.settlement.reversed,
    canRule: game.user.isGM && !line.settled && hasVerdict,
    rulings: game.user.isGM && !line.settled ? rulingsOf(drawing, line, index) : null,
    canReverse: game.user.isGM && showsCosts && !line.settlement.reversed,
  };
}
