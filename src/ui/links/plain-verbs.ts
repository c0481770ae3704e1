// The links and commands that throw no test.
import { t } from "../../platform/i18n.ts";
import { warn } from "../../platform/notify.ts";
import { once } from "../shared/busy.ts";
import { foesVerb } from "./foes-link.ts";
import { handoutVerb } from "./handout-link.ts";
import { harmVerb } from "./harm-link.ts";
import type { LinkView } from "./link-view.ts";
import { Mistake } from "./mistake.ts";
import type { PlainVerb } from "./patterns.ts";
import type { PlainVerbRules } from "./plain-verb-rules.ts";
import { printVerb } from "./print-link.ts";
import { sceneVerb } from "./scene-link.ts";
import { explain } from "./vocabulary.ts";

const RULES: Readonly<Record<PlainVerb, PlainVerbRules>> = {
  harm: harmVerb("harm"),
  heal: harmVerb("heal"),
  foes: foesVerb,
  scene: sceneVerb,
  handout: handoutVerb,
  print: printVerb,
};

/** A UUID that finds nothing was not mistyped, so the right form would be no help. */
const isGone = ({ details }: Mistake): boolean => /^(Actor|Scene|JournalEntry)\.\w{16}\b/.test(details.value);

export function plainLinkView(verb: PlainVerb, body: string | undefined, label: string, source: string): LinkView {
  const { glyph, forPlayers } = RULES[verb];
  if (forPlayers && !game.user.isGM) return { glyph, text: label || forPlayers() };
  try {
    if (body === undefined) throw new Mistake("unclosed");
    const summary = RULES[verb].summary(body);
    return { glyph, text: label || summary, detail: label && summary, roll: { verb, body, askLabel: false } };
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    return isGone(error) ? { text: label, fault: t("SW.Link.gone") } : { text: source, fault: explain(error, verb) };
  }
}

export const runPlainVerb = (verb: PlainVerb, body: string, typed: boolean): Promise<void> =>
  once(`link.${verb}.${body}`, async () => {
    try {
      await RULES[verb].run(body, typed);
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      warn(isGone(error) ? t("SW.Link.gone") : explain(error, verb, typed ? "" : undefined));
    }
  });
