import { listOf, locale, signed, t } from "../../platform/i18n.ts";
import { seesWordsOnly } from "../../platform/settings.ts";
import { answerOf, type RequestMessage } from "../../play/world/answers.ts";
import { viewFor } from "../../play/world/cards.ts";
import { characterAt, isUpToUser, requireOwned } from "../../play/world/characters.ts";
import { ofSide } from "../../rules/test-state.ts";
import { verdictOf } from "../../view/card/tray.ts";
import { type CardType, summaryLine } from "./card-type.ts";
import { revealOf } from "./reveal.ts";

function resultOf(request: RequestMessage, uuid: string) {
  const answer = answerOf(request, uuid);
  if (!answer) {
    const hero = characterAt(uuid);
    return hero?.isOwner ? { canRoll: true } : { waiting: t(hero ? "SW.Request.waiting" : "SW.Request.gone") };
  }
  const view = viewFor(answer);
  const seen = ofSide(view.sides, 0);
  const verdict = revealOf(answer) ? null : verdictOf(locale, answer.system, view, seen);
  return verdict ? { verdict, total: seen.total } : { waiting: t("SW.Request.rolled") };
}

/** Whether this user may know the difficulty that the GM set. */
const seesRequestDifficulty = ({ system }: RequestMessage): boolean =>
  game.user.isGM || !(system.hideDifficulty || seesWordsOnly());

function requestCardContext(message: RequestMessage) {
  const { ruleset, skillName, difficulty, hideDifficulty, bonus, heroes } = message.system;
  const value = seesRequestDifficulty(message) ? difficulty : "?";
  return {
    title: skillName,
    subtitle:
      bonus === 0 || seesWordsOnly()
        ? t("SW.Request.subtitle")
        : t("SW.Request.subtitleBonus", { bonus: signed(bonus) }),
    target: difficulty !== null && {
      label: t(`SW.Difficulty.${ruleset}`),
      value,
      secret: hideDifficulty && game.user.isGM,
    },
    heroes: heroes.map((hero) => ({
      ...hero,
      rollLabel: t("SW.Request.rollFor", { name: hero.name }),
      ...resultOf(message, hero.actor),
    })),
  };
}

export const REQUEST_CARD: CardType<"request"> = {
  template: "cards/request",
  context: requestCardContext,
  summary(message) {
    const { title, subtitle, target, heroes } = requestCardContext(message);
    const results = heroes.map((hero) => summaryLine(hero.name, "verdict" in hero && hero.verdict?.text));
    return [summaryLine(subtitle, title, target && `${target.label} ${target.value}`), ...results];
  },
  clicks: {
    answer: async ({ message, control, quick }) =>
      (await import("../dialogs/prompts.ts")).answerRequest(message, requireOwned(control.dataset.actor), quick),
  },
  isLive: () => true,
  waiting(message) {
    const { heroes, skillName: skill } = message.system;
    const names = heroes.filter(({ actor }) => isUpToUser(actor) && !answerOf(message, actor)).map(({ name }) => name);
    return names.length > 0 ? t("SW.Waiting.request", { skill, names: listOf(names) }) : null;
  },
};
