// Turns the text of a link into what a journal, a description or a chat message shows.
import { signed, t, tCount } from "../../platform/i18n.ts";
import { type Command, Mistake } from "./command.ts";
import { drawLink, type LinkView } from "./link-view.ts";
import { type Verb, VERBS } from "./patterns.ts";
import { readLink } from "./run.ts";
import { explain } from "./vocabulary.ts";

function summaryOf(command: Command): string {
  const isDice = "dice" in command;
  const what = isDice ? `${t(`SW.Ruleset.${command.rules.id}`)}, ${tCount("SW.Dice", command.dice)}` : command.name;
  const { difficulty } = command;
  const against =
    difficulty === null ? what : t(isDice ? "SW.Link.diceAgainst" : "SW.Link.against", { what, difficulty });
  return isDice || command.bonus === 0 ? against : `${against} (${signed(command.bonus)})`;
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
  const verb = VERBS.find((one) => one === typed.toLowerCase());
  const leadsOn =
    (verb === "test" && /\s(?:pass|fail)=/i.test(body ?? "")) || (verb === "cast" && /\sskill=/i.test(body ?? ""));
  if (verb && !leadsOn) return drawLink(viewOf(verb, body, label.trim(), source));
  const { viewOfMark } = await import("./book-marks.ts");
  return drawLink(viewOfMark(source, body === undefined ? null : typed + body, label, holder));
}
