import { type Dice, diceText } from "./dice.ts";
import type { Challenge, CodewordMark, CounterMark, Mark, MarkOf, Verb } from "./mark.ts";
import { kindNeeded, type MeasureNeed, MOST_COUNT, type Name, type Need } from "./need.ts";
import { spellLabel, spellValue } from "./words.ts";

const quoted = (value: string): string => (/^[\p{L}\p{N}_,-]+$/u.test(value) ? value : `"${spellValue(value)}"`);

/** Nothing is written for a value that is the usual one. */
const option = (name: string, value: string | number | null, usual: string | number = ""): string =>
  value === null || value === usual ? "" : `${name}=${quoted(String(value))}`;

const flag = (name: string, set: boolean): string => (set ? name : "");

const listed = (names: readonly Name[]): string => names.map(({ name }) => name).join(",");

function rangeOf({ least, most }: MeasureNeed): string {
  if (most === MOST_COUNT) return String(least);
  return `${least === -MOST_COUNT ? "" : least}..${most}`;
}

function subjectOf(need: Need): string {
  if ("of" in need) return `${kindNeeded(need)}:${quoted(need.of.name)}:${rangeOf(need)}`;
  return `${need.what}:${"anyOf" in need ? quoted(listed(need.anyOf)) : need.least}`;
}

function condition(mark: Mark, need: Need): string {
  const isBare = (mark.verb === "if" || mark.verb === "else") && mark.needs.every(({ unless }) => !unless);
  return isBare ? subjectOf(need) : `${need.unless ? "unless" : "if"}=${subjectOf(need)}`;
}

const helps = ({ bonus, livings }: Challenge): string[] => [
  option("bonus", bonus, 0),
  option("living", listed(livings)),
];

const way = (gain: boolean): string => (gain ? "gain" : "lose");

const size = (by: number, dice: Dice | null): string | number => (dice ? diceText(dice) : by);

const counterWords = ({ set, by, dice }: CounterMark) => ({
  verb: set ? "set" : way(by >= 0),
  size: size(set ? by : Math.abs(by), dice),
});

function setter(mark: CodewordMark | CounterMark): string {
  if (mark.verb === "codeword") return `${way(mark.gain)}=codeword:${quoted(mark.name)}`;
  const words = counterWords(mark);
  return `${words.verb}=counter:${quoted(mark.name)}:${words.size}`;
}

type Writer<V extends Verb> = (mark: MarkOf<V>) => (string | number)[];

/** Each mark's own words. Conditions and the label are added to them. */
const WRITERS: { readonly [V in Verb]: Writer<V> } = {
  go: (mark) => ["go", quoted(mark.to), ...mark.sets.map(setter)],
  random: (mark) => [
    "random",
    diceText(mark.dice),
    ...mark.ways.map(({ least, most, to }) => `${least === most ? least : `${least}-${most}`}=${quoted(to)}`),
  ],
  riddle: (mark) => [
    "riddle",
    option("answer", listed(mark.answers)),
    option("pass", mark.pass),
    option("fail", mark.fail),
  ],
  cast: (mark) => [
    "cast",
    quoted(mark.name),
    mark.difficulty,
    option("skill", mark.skill.name),
    option("harm", mark.harm, 0),
    option("heal", mark.heal, 0),
    option("targets", mark.targets, 1),
    ...helps(mark),
    ...(["pass", "fail", "catastrophe"] as const).map((key) => option(key, mark[key])),
  ],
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
    flag("together", mark.together),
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
  amount: (mark) => [way(mark.by > 0), mark.what, size(Math.abs(mark.by), mark.dice), option("out", mark.out)],
  counter(mark) {
    const words = counterWords(mark);
    return [
      words.verb,
      "counter",
      quoted(mark.name),
      words.size,
      option("min", mark.min, 0),
      option("max", mark.max, MOST_COUNT),
    ];
  },
  skill: (mark) => ["gain", "skill", quoted(mark.name), mark.by],
  ability: (mark) => [
    "gain",
    "ability",
    quoted(mark.name),
    option("effect", mark.effect),
    option("cost", mark.cost),
    option("step", mark.step, 1),
    option("skills", listed(mark.skills)),
  ],
  codeword: (mark) => [way(mark.gain), "codeword", quoted(mark.name)],
  gear(mark) {
    const kind = mark.kind === "weapon" ? option("weapon", mark.weapon) : flag(mark.kind, mark.kind !== "kit");
    const count = mark.count === MOST_COUNT ? "all" : size(mark.count, mark.dice);
    return [way(mark.gain), "gear", quoted(mark.name), kind, option("count", count, 0)];
  },
  wound: (mark) => [way(mark.gain), "wound"],
  end: (mark) => ["end", mark.ending, mark.name && quoted(mark.name)],
  if: () => ["if"],
  else: (mark) => [mark.needs.length > 0 ? "elseif" : "else"],
  endif: () => ["endif"],
  show: (mark) => ["show", "counter", quoted(mark.name)],
  picture: (mark) => ["picture", quoted(mark.src)],
  book: (mark) => [
    "book",
    flag("introduction", mark.introduction),
    ...(["title", "author", "start", "cover", "lang", "rules", "links"] as const).map((key) => option(key, mark[key])),
  ],
};

const writerFor = <V extends Verb>(verb: V): Writer<V> => WRITERS[verb];

/** The mark as an author would type it. `following` is the text after it, which must not be taken for its label. */
export function writeMark(mark: Mark, following = ""): string {
  const needs = "needs" in mark ? mark.needs.map((need) => condition(mark, need)) : [];
  const words = [...writerFor(mark.verb)(mark), ...needs, flag("secret", "secret" in mark && mark.secret)];
  const label = mark.label || following.startsWith("{") ? `{${spellLabel(mark.label)}}` : "";
  return `[[/${words.filter((word) => word !== "").join(" ")}]]${label}`;
}
