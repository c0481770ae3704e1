// A book's marks in the reader's language.
import { diceText } from "../../book/marks/dice.ts";
import type { CastMark, Choice, CounterMark, EffectMark, FoeMark, GearMark } from "../../book/marks/mark.ts";
import { type MeasureNeed, MOST_COUNT, type Name, type Need } from "../../book/marks/need.ts";
import type { Obstacle } from "../../book/story/actions.ts";
import { amountText } from "../card/labels.ts";
import { type Locale, signed } from "../locale.ts";

const AMOUNT_GLYPHS = { endurance: "hearts", will: "fire-gem", wealth: "two-coins", advances: "laurels" };

export const CHOICE_GLYPHS: Readonly<Record<Choice["verb"], string>> = {
  go: "play-button",
  back: "return-arrow",
  random: "rolling-dices",
  riddle: "quill-ink",
  test: "rolling-dices",
  fight: "crossed-swords",
  ritual: "magic-swirl",
  cast: "magic-swirl",
};

/** A signed size: what the dice came to, or else the dice themselves. */
function sizeOf({ by, dice }: Pick<CounterMark, "by" | "dice">, rolled: number | null): string {
  if (!dice) return signed(by);
  return signed(by).charAt(0) + (rolled ?? (dice.plus ? `(${diceText(dice)})` : diceText(dice)));
}

function gearWords({ t }: Locale, { gain, name, count, dice }: GearMark, rolled: number | null): string {
  const way = gain ? "gains" : "sheds";
  if (count === MOST_COUNT) return t("SW.Reader.sheds.allGear", { name });
  if (count === 0) return t(`SW.Reader.${way}.gear`, { name });
  return t(`SW.Reader.${way}.quantity`, { name, count: dice ? (rolled ?? diceText(dice)) : count });
}

function describeEffect(locale: Locale, mark: EffectMark, rolled: number | null): [glyph: string, text: string] {
  const { t } = locale;
  switch (mark.verb) {
    case "rest":
      return ["night-sleep", t("SW.Reader.rest")];
    case "amount":
      return [
        AMOUNT_GLYPHS[mark.what],
        amountText(locale, mark.what, mark.dice ? (rolled ?? 0) : mark.by, sizeOf(mark, rolled)),
      ];
    case "wound":
      return ["bandage-roll", t(`SW.Change.${mark.gain ? "gains" : "sheds"}.wounded`)];
    case "codeword":
      return ["quill-ink", t(`SW.Reader.${mark.gain ? "gains" : "sheds"}.codeword`, { name: mark.name })];
    case "gear":
      return ["anvil-impact", gearWords(locale, mark, rolled)];
    case "counter": {
      const value = mark.set ? (mark.dice ? (rolled ?? diceText(mark.dice)) : mark.by) : sizeOf(mark, rolled);
      return [
        "quill-ink",
        t(mark.set ? "SW.Reader.counterSet" : "SW.Reader.counterChanged", { name: mark.name, value }),
      ];
    }
    case "skill":
      return ["laurels", t("SW.Reader.gains.skill", { name: spelt(locale, mark), levels: signed(mark.by) })];
    case "ability":
      return ["fire-gem", t("SW.Reader.gains.ability", { name: mark.name })];
  }
}

/** `rolled` is what its dice came to, once they are thrown. */
export function effectWords(
  locale: Locale,
  mark: EffectMark,
  rolled: number | null = null,
): { glyph: string; text: string } {
  const [glyph, text] = describeEffect(locale, mark, rolled);
  return { glyph, text: mark.label ? locale.t("SW.Reader.labelled", { label: mark.label, text }) : text };
}

export const foeWords = ({ t, tCount }: Locale, foe: FoeMark): string =>
  [
    foe.rank && t(`SW.Rank.${foe.rank}`),
    tCount("SW.Dice", foe.dice),
    t("SW.Change.endurance", { amount: foe.endurance }),
    foe.shield && t("SW.GearKind.shield"),
    foe.deadly && t("SW.Reader.deadly"),
  ]
    .filter(Boolean)
    .join(" · ");

/** A name as the author spelt it, unless they typed only its key. */
export const spelt = (locale: Locale, { name, key }: Name): string => (name === key ? locale.skillName(key) : name);

export const rangeOf = ({ least, most }: MeasureNeed) =>
  least === most ? "exactly" : most === MOST_COUNT ? "least" : least === -MOST_COUNT ? "most" : "between";

const rangeValues = (locale: Locale, { of, least, most }: MeasureNeed) => ({ name: spelt(locale, of), least, most });

/** Such as "Hours at 3 or more". */
export const measureWords = (locale: Locale, need: MeasureNeed): string =>
  locale.t(`SW.Reader.measure.${rangeOf(need)}`, rangeValues(locale, need));

function needWords(locale: Locale, need: Need, wordsOnly: boolean): string {
  const { t, tCount } = locale;
  const way = need.unless ? "unless" : "if";
  if ("anyOf" in need)
    return t(`SW.Reader.${way}.${need.what}`, { names: locale.anyOf(need.anyOf.map((one) => spelt(locale, one))) });
  if (!("of" in need)) {
    const key = `SW.Reader.${way}.${need.what}`;
    return need.what === "advances" ? tCount(key, need.least) : t(key, { count: need.least });
  }
  // Under the Hidden Hand, the level that closes a choice would tell a player of their own.
  if (need.what === "skill" && wordsOnly) return t("SW.Reader.bySkill", { name: spelt(locale, need.of) });
  return t(`SW.Reader.${way}.${rangeOf(need)}`, rangeValues(locale, need));
}

export const obstacleWords = (locale: Locale, obstacles: readonly Obstacle[], wordsOnly: boolean): string =>
  obstacles
    .map((one) =>
      one.reason === "need" ? needWords(locale, one.need, wordsOnly) : locale.t(`SW.Reader.${one.reason}`),
    )
    .join(" ");

/** A spell's title, and then what it does and risks. */
export const spellWords = (locale: Locale, mark: CastMark): string[] =>
  [
    locale.t("SW.Reader.spell", { name: mark.name, skill: spelt(locale, mark.skill), power: mark.difficulty }),
    mark.harm > 0 && locale.tCount("SW.Reader.harms", mark.targets, { harm: mark.harm }),
    mark.heal > 0 && locale.t("SW.Reader.heals", { heal: mark.heal }),
    locale.t("SW.Reader.spellRisk", { power: mark.difficulty }),
  ].filter((words) => words !== false);

/** What a choice is, for its button where the author gave no label, and for the line below one. */
export function choiceWords(locale: Locale, mark: Choice): string {
  const { t, tCount } = locale;
  switch (mark.verb) {
    case "go":
      return t("SW.Reader.turnTo", { section: mark.to });
    case "back":
      return t("SW.Reader.back");
    case "random":
      return t("SW.Reader.random", { dice: diceText(mark.dice) });
    case "riddle":
      return t("SW.Reader.riddle");
    case "test":
      return t("SW.Reader.against", { skill: locale.skillName(mark.skill.key), difficulty: mark.difficulty });
    case "fight":
      return t(mark.together ? "SW.Reader.fightTogether" : "SW.Sheet.fight");
    case "cast":
      return spellWords(locale, mark).join(" · ");
    case "ritual":
      return [
        mark.name,
        t("SW.Summary.lore", { difficulty: mark.difficulty }),
        tCount("SW.Reader.stages", mark.stages),
        t("SW.Reader.eachAttempt", { will: mark.will }),
        mark.time,
      ]
        .filter(Boolean)
        .join(" · ");
  }
}
