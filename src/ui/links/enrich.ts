// Turns the text of a link into what a journal, a description or a chat message shows.
import { locale, signed, t, tCount } from "../../platform/i18n.ts";
import { harmText } from "../../view/card/extra-throws.ts";
import type { Command } from "./command.ts";
import { drawLink, type LinkView } from "./link-view.ts";
import { Mistake } from "./mistake.ts";
import { PLAIN_VERBS, type Verb, VERBS } from "./patterns.ts";
import { plainLinkView } from "./plain-verbs.ts";
import { readLink } from "./run.ts";
import { explain } from "./vocabulary.ts";

function summaryOf(command: Command): string {
  const isDice = "dice" in command;
  const what = isDice ? `${t(`SW.Ruleset.${command.rules.id}`)}, ${tCount("SW.Dice", command.dice)}` : command.name;
  const { difficulty } = command;
  const against =
    difficulty === null ? what : t(isDice ? "SW.Link.diceAgainst" : "SW.Link.against", { what, difficulty });
  if (isDice) return against;
  const { bonus, group, harm, lethality = null } = command;
  const own = bonus === 0 ? against : `${against} (${signed(bonus)})`;
  const test = group ? t(`SW.Group.link.${group}`, { test: own }) : own;
  return harm ? t("SW.Harm.orElse", { test, harm: harmText(locale, harm, lethality) }) : test;
}

function viewOf(verb: Verb, body: string | undefined, label: string, source: string): LinkView {
  try {
    if (body === undefined) throw new Mistake("unclosed");
    const summary = summaryOf(readLink(verb, body));
    return {
      glyph: verb === "cast" ? "magic-swirl" : "rolling-dices",
      text: label || summary,
      detail: label && summary,
      roll: { verb, body, askLabel: verb === "test" && game.user.isGM && t("SW.Link.ask", { test: summary }) },
    };
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    return { text: source, fault: explain(error, verb) };
  }
}

export async function enrich(match: RegExpMatchArray, holder: unknown): Promise<HTMLElement | null> {
  const [source, typed = "", body, label = ""] = match;
  const plain = PLAIN_VERBS.find((one) => one === typed.toLowerCase());
  if (plain) return drawLink(plainLinkView(plain, body, label.trim(), source));
  const verb = VERBS.find((one) => one === typed.toLowerCase());
  const leadsOn =
    (verb === "test" && /\s(?:pass|fail)=/i.test(body ?? "")) || (verb === "cast" && /\sskill=/i.test(body ?? ""));
  if (verb && !leadsOn) return drawLink(viewOf(verb, body, label.trim(), source));
  const { viewOfMark } = await import("./book-marks.ts");
  return drawLink(viewOfMark(source, body === undefined ? null : typed + body, label, holder));
}
