import { listOf, locale, t } from "../../platform/i18n.ts";
import { awaitedBy } from "../../play/world/answers.ts";
import { isUpToUser, nameOf } from "../../play/world/characters.ts";
import { skillNameOf } from "../../view/card/labels.ts";
import { type CardType, summaryLine } from "./card-type.ts";
import { requestCardContext } from "./request-view.ts";

export const REQUEST_CARD: CardType<"request"> = {
  template: "cards/request",
  context: requestCardContext,
  summary(message) {
    const { title, subtitle, target, harm, group, heroes } = requestCardContext(message);
    return [
      summaryLine(subtitle, title, target && `${target.label} ${target.value}`, group?.rule, harm),
      ...heroes.map((hero) => summaryLine(hero.name, "verdict" in hero && hero.verdict?.text)),
      group?.verdict?.text ?? "",
    ];
  },
  clicks: async () => (await import("./request-actions.ts")).REQUEST_ACTIONS,
  isLive: () => true,
  waiting(message) {
    const names = awaitedBy(message)
      .filter(({ uuid }) => isUpToUser(uuid))
      .map(nameOf);
    const skill = skillNameOf(locale, message.system);
    return names.length > 0 ? t("SW.Waiting.request", { skill, names: listOf(names) }) : null;
  },
};
