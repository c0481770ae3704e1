import { DICE_LIMITS, diceText, readDice, totalsOf } from "./dice.ts";
import type { RandomMark } from "./mark.ts";
import type { Words } from "./words.ts";

const WAY = /^(\d{1,4})(?:(?:[-–]|\.\.)(\d{1,4}))?=(.+)$/;

/** Reads `12 13 14`, where each is as likely, or `2d6 2-6=12 7-12=13`. */
export function parseWays(words: Words): Pick<RandomMark, "dice" | "ways"> {
  const written = words.each();
  const dice = readDice(written[0] ?? "");
  if (!dice) {
    const { min, max } = DICE_LIMITS.faces;
    const isList =
      written.length >= min && written.length <= max && !written.some((word) => word === "" || WAY.test(word));
    if (!isList) words.reject("sections", written.join(" "), "12 13 14, 1d6 1-2=12 3-6=13");
    return {
      dice: { count: 1, faces: written.length, plus: 0 },
      ways: written.map((to, at) => ({ least: at + 1, most: at + 1, to })),
    };
  }
  const ways = written
    .slice(1)
    .flatMap((word) => {
      const [, least, most = least, to] = WAY.exec(word) ?? [];
      if (to === undefined) words.reject("sections", word, "1-2=12");
      return to === undefined ? [] : [{ least: Number(least), most: Number(most), to }];
    })
    .sort((a, b) => a.least - b.least);
  const { min, max } = totalsOf(dice);
  const isWhole =
    ways.at(-1)?.most === max &&
    ways.every(({ least, most }, at) => least <= most && least === (ways[at - 1]?.most ?? min - 1) + 1);
  if (!isWhole) words.fail("markRandomGap", { dice: diceText(dice), min, max });
  return { dice, ways };
}
