// What a request's card shows this user.
import type { TestMessage } from "../../documents/message.ts";
import { locale, percent, t, tCount } from "../../platform/i18n.ts";
import { seesOdds, seesWordsOnly } from "../../platform/settings.ts";
import {
  answerOf,
  answersTo,
  awaitedBy,
  groupVerdict,
  type RequestMessage,
  unreleasedAnswers,
  unsettledAnswers,
} from "../../play/world/answers.ts";
import { viewFor } from "../../play/world/cards.ts";
import { characterAt, isUpToUser } from "../../play/world/characters.ts";
import type { GroupRule } from "../../rules/group.ts";
import { isSuccess } from "../../rules/outcome.ts";
import { ofSide } from "../../rules/test-state.ts";
import { harmAtStakeText } from "../../view/card/extra-throws.ts";
import { groupRuleText, skillNameOf } from "../../view/card/labels.ts";
import { OUTCOME_GLYPHS, verdictOf } from "../../view/card/tray.ts";
import { signed } from "../../view/locale.ts";
import { difficultyField } from "../shared/options.ts";
import { stateOf } from "./card-state.ts";
import { chanceOfGroup } from "./group-odds.ts";
import { revealOf } from "./reveal.ts";

/** The difficulty that a hero faces: their answer's, which the GM can change, or else the request's. */
function targetFor({ system }: RequestMessage, answer?: TestMessage) {
  const view = answer && viewFor(answer);
  const own = view && view.sight !== "nothing" ? view : null;
  const isHidden = own ? own.difficultyHidden : !game.user.isGM && (system.hideDifficulty || seesWordsOnly());
  const value = isHidden ? system.difficulty && "?" : own ? own.difficulty : system.difficulty;
  const secret = game.user.isGM && (own && answer ? answer.system : system).hideDifficulty;
  return value === null ? null : { label: t(`SW.Difficulty.${system.ruleset}`), value, secret };
}

/** The one that everyone faces, if the GM has changed them all alike; otherwise the one that was asked for. */
export function sharedTarget(request: RequestMessage) {
  const [first = null, ...others] = request.system.heroes.map(({ actor }) =>
    targetFor(request, answerOf(request, actor)),
  );
  return others.every((other) => other?.value === first?.value) ? first : targetFor(request);
}

function unanswered(request: RequestMessage, uuid: string) {
  const { closed, challenger } = request.system;
  const hero = characterAt(uuid);
  if (!hero || (challenger && !characterAt(challenger.actor))) return { waiting: t("SW.Request.gone") };
  if (closed) return { waiting: t("SW.Request.leftOut") };
  return hero.isOwner ? { canRoll: true, isMain: isUpToUser(uuid) } : { waiting: t("SW.Request.waiting") };
}

function answered(request: RequestMessage, answer: TestMessage, shared: string | number | undefined) {
  const view = viewFor(answer);
  const seen = ofSide(view.sides, 0);
  const verdict = revealOf(answer) ? null : verdictOf(locale, answer.system, view, seen);
  const target = targetFor(request, answer);
  return {
    line: request.system.group && view.sight !== "nothing" ? answer.id : null,
    ownTarget: target && target.value !== shared ? `${target.label} ${target.value}` : "",
    ...(verdict ? { verdict, total: seen.total } : { waiting: t("SW.Request.rolled") }),
  };
}

function subtitleOf({ system: { bonus, challenger, heroes } }: RequestMessage): string {
  if (challenger) return t("SW.Request.challenge", { name: challenger.name, defender: heroes[0]?.name ?? "" });
  return bonus === 0 || seesWordsOnly()
    ? t("SW.Request.subtitle")
    : t("SW.Request.subtitleBonus", { bonus: signed(bonus) });
}

function groupOf(request: RequestMessage, rule: GroupRule) {
  const answers = answersTo(request);
  const awaited = awaitedBy(request).length;
  const size = answers.length + awaited;
  const isLanding = answers.some(revealOf);
  const outcome = isLanding ? null : groupVerdict(request);
  const passes = answers.filter((answer) => isSuccess(ofSide(viewFor(answer).sides, 0).outcome)).length;
  const showsChance = awaited > 0 && !isLanding && game.user.isGM && seesOdds();
  return {
    rule: groupRuleText(locale, rule, size),
    chance: showsChance ? percent(chanceOfGroup(request, rule)) : "",
    verdict: outcome && {
      outcome,
      glyph: OUTCOME_GLYPHS[outcome],
      text: t(`SW.Group.${outcome}`),
      note: tCount("SW.Group.passes", passes, { size }),
    },
  };
}

function toolsOf(request: RequestMessage) {
  const { ruleset, difficulty, hideDifficulty, closed, challenger } = request.system;
  if (!game.user.isGM || challenger) return null;
  return {
    closed,
    isAwaiting: awaitedBy(request).length > 0,
    canSettle: unsettledAnswers(request).length > 0,
    canRelease: unreleasedAnswers(request).length > 0,
    difficulty: { ...difficultyField(ruleset, difficulty), hidden: hideDifficulty },
  };
}

export function requestCardContext(request: RequestMessage) {
  const { heroes, group, harm, lethality } = request.system;
  const target = sharedTarget(request);
  return {
    title: skillNameOf(locale, request.system),
    subtitle: subtitleOf(request),
    target,
    harm: harm && harmAtStakeText(locale, harm, lethality),
    group: group && groupOf(request, group),
    heroes: heroes.map((hero) => {
      const answer = answerOf(request, hero.actor);
      return {
        ...hero,
        rollLabel: t("SW.Request.rollFor", { name: hero.name }),
        ...(answer ? answered(request, answer, target?.value) : unanswered(request, hero.actor)),
      };
    }),
    tools: toolsOf(request),
    toolsOpen: stateOf(request).toolsOpen,
  };
}
