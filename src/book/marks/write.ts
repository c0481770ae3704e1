import type { Challenge, Mark, Name, Need } from "./mark.ts";
import { spellLabel, spellValue } from "./words.ts";

const quoted = (value: string): string => (/^[\p{L}\p{N}_,-]+$/u.test(value) ? value : `"${spellValue(value)}"`);

/** Nothing is written for a value that is the usual one. */
const option = (name: string, value: string | number | null, usual: string | number = ""): string =>
  value === null || value === usual ? "" : `${name}=${quoted(String(value))}`;

const flag = (name: string, set: boolean): string => (set ? name : "");

const listed = (names: readonly Name[]): string => names.map(({ name }) => name).join(",");

const condition = (need: Need): string =>
  `${need.unless ? "unless" : "if"}=${need.what}:${"least" in need ? need.least : quoted(listed(need.anyOf))}`;

const helps = ({ bonus, livings }: Challenge): string[] => [
  option("bonus", bonus, 0),
  option("living", listed(livings)),
];

const way = (gain: boolean): string => (gain ? "gain" : "lose");

function wordsOf(mark: Mark): (string | number)[] {
  switch (mark.verb) {
    case "go":
      return ["go", quoted(mark.to)];
    case "back":
    case "rest":
      return [mark.verb];
    case "test":
      return [
        "test",
        quoted(mark.skill.name),
        mark.difficulty,
        ...helps(mark),
        option("pass", mark.pass),
        option("fail", mark.fail),
      ];
    case "ritual":
      return [
        "ritual",
        quoted(mark.name),
        mark.difficulty,
        option("stages", mark.stages, 1),
        option("will", mark.will, 1),
        option("time", mark.time),
        ...helps(mark),
        option("pass", mark.pass),
        option("fail", mark.fail),
      ];
    case "fight":
      return [
        "fight",
        ...helps(mark),
        ...(["skill", "win", "lose", "flee"] as const).map((key) => option(key, mark[key])),
      ];
    case "foe":
      return [
        "foe",
        quoted(mark.name),
        option("dice", mark.dice),
        option("athletics", mark.athletics, mark.dice),
        option("endurance", mark.endurance),
        option("weapon", mark.weapon, "unarmed"),
        option("rank", mark.rank),
        flag("shield", mark.shield),
        flag("deadly", mark.deadly),
      ];
    case "amount":
      return [way(mark.by > 0), mark.what, Math.abs(mark.by), option("out", mark.out)];
    case "codeword":
      return [way(mark.gain), "codeword", quoted(mark.name)];
    case "gear": {
      const kind = mark.kind === "weapon" ? option("weapon", mark.weapon) : flag(mark.kind, mark.kind !== "kit");
      return [way(mark.gain), "gear", quoted(mark.name), kind];
    }
    case "wound":
      return [way(mark.gain), "wound"];
    case "end":
      return ["end", mark.ending];
    case "book":
      return [
        "book",
        flag("introduction", mark.introduction),
        ...(["title", "author", "start", "rules", "links"] as const).map((key) => option(key, mark[key])),
      ];
  }
}

/** The mark as an author would type it. `following` is the text after it, which must not be taken for its label. */
export function writeMark(mark: Mark, following = ""): string {
  const needs = "needs" in mark ? mark.needs.map(condition) : [];
  const words = [...wordsOf(mark), ...needs, flag("secret", "secret" in mark && mark.secret)];
  const label = mark.label || following.startsWith("{") ? `{${spellLabel(mark.label)}}` : "";
  return `[[/${words.filter((word) => word !== "").join(" ")}]]${label}`;
}
