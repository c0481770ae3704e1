import type { Challenge, Mark, MarkOf, Name, Need, Verb } from "./mark.ts";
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

type Writer<V extends Verb> = (mark: MarkOf<V>) => (string | number)[];

/** Each mark's own words. Conditions and the label are added to them. */
const WRITERS: { readonly [V in Verb]: Writer<V> } = {
  go: (mark) => ["go", quoted(mark.to)],
  back: () => ["back"],
  rest: () => ["rest"],
  test: (mark) => [
    "test",
    quoted(mark.skill.name),
    mark.difficulty,
    ...helps(mark),
    option("pass", mark.pass),
    option("fail", mark.fail),
  ],
  ritual: (mark) => [
    "ritual",
    quoted(mark.name),
    mark.difficulty,
    option("stages", mark.stages, 1),
    option("will", mark.will, 1),
    option("time", mark.time),
    ...helps(mark),
    option("pass", mark.pass),
    option("fail", mark.fail),
  ],
  fight: (mark) => [
    "fight",
    ...helps(mark),
    ...(["skill", "win", "lose", "flee"] as const).map((key) => option(key, mark[key])),
  ],
  foe: (mark) => [
    "foe",
    quoted(mark.name),
    option("dice", mark.dice),
    option("athletics", mark.athletics, mark.dice),
    option("endurance", mark.endurance),
    option("weapon", mark.weapon, "unarmed"),
    option("rank", mark.rank),
    flag("shield", mark.shield),
    flag("deadly", mark.deadly),
  ],
  amount: (mark) => [way(mark.by > 0), mark.what, Math.abs(mark.by), option("out", mark.out)],
  codeword: (mark) => [way(mark.gain), "codeword", quoted(mark.name)],
  gear(mark) {
    const kind = mark.kind === "weapon" ? option("weapon", mark.weapon) : flag(mark.kind, mark.kind !== "kit");
    return [way(mark.gain), "gear", quoted(mark.name), kind];
  },
  wound: (mark) => [way(mark.gain), "wound"],
  end: (mark) => ["end", mark.ending],
  book: (mark) => [
    "book",
    flag("introduction", mark.introduction),
    ...(["title", "author", "start", "rules", "links"] as const).map((key) => option(key, mark[key])),
  ],
};

const writerFor = <V extends Verb>(verb: V): Writer<V> => WRITERS[verb];

/** The mark as an author would type it. `following` is the text after it, which must not be taken for its label. */
export function writeMark(mark: Mark, following = ""): string {
  const needs = "needs" in mark ? mark.needs.map(condition) : [];
  const words = [...writerFor(mark.verb)(mark), ...needs, flag("secret", "secret" in mark && mark.secret)];
  const label = mark.label || following.startsWith("{") ? `{${spellLabel(mark.label)}}` : "";
  return `[[/${words.filter((word) => word !== "").join(" ")}]]${label}`;
}
