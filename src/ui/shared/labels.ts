import { signed, t } from "../../platform/i18n.ts";
import type { Effect } from "../../rules/abilities.ts";
import type { Source } from "../../data/message/card.ts";

export const EFFECT_GLYPHS: Readonly<Record<Effect, string>> = {
  raise: "upgrade",
  rerollOne: "anticlockwise-rotation",
  addDie: "rolling-dices",
  rerollAll: "cycle",
  match: "mirror-mirror",
  flip: "card-exchange",
  maximise: "dice-six-faces-six",
  hinder: "foot-trip",
  recover: "heart-plus",
};

/** Where some dice come from, such as "Sailor +1". */
export const sourceText = ({ kind, name, dice }: Source): string =>
  `${name || t(`SW.Source.${kind}`)} ${kind === "skill" ? dice : signed(dice)}`;
