// Reading what follows the verb of a chat command or a link.
import { bestTwo } from "../../rules/best-two.ts";
import type { WeaponClass } from "../../rules/final-blow.ts";
import { GROUP_RULES, type GroupRule } from "../../rules/group.ts";
import { kaboom } from "../../rules/kaboom.ts";
import { clamp, isWithin, type Range, sum } from "../../rules/numbers.ts";
import { BONUS_RANGE } from "../../rules/pool.ts";
import type { Ruleset } from "../../rules/ruleset.ts";
import { differInAccents, skillKey, spelling } from "../../rules/skill-key.ts";
import { amountFrom, lethalityFrom } from "./harm-command.ts";
import { Mistake } from "./mistake.ts";
import type { Verb } from "./patterns.ts";

export interface ItemCommand {
  readonly verb: "test" | "cast";
  readonly key: string;
  readonly name: string;
  readonly difficulty: number | null;
  readonly bonus: number;
  /** Livings that fit, as they were written. */
  readonly livings: readonly string[];
  /** What a failed test costs, if anything, and how deadly that is. */
  readonly harm?: string;
  readonly lethality?: WeaponClass;
  /** How many of the party must succeed, when the GM asks them all. */
  readonly group?: GroupRule;
}

export interface DiceCommand {
  readonly verb: "kaboom" | "best2";
  readonly rules: Ruleset;
  readonly dice: number;
  readonly difficulty: number | null;
}

export type Command = ItemCommand | DiceCommand;

/** What a command may name: its skills or spells, each name by its key, and the difficulties of its game. */
export interface Vocabulary {
  readonly names: ReadonlyMap<string, string>;
  readonly difficulties: Range;
}

const OPTION = /(?<=^|\s)([a-z]+)=("[^"]*"|\S*)/gi;

function numberFrom(word: string, range: Range, code: Mistake["code"]): number {
  const value = /^[+\-−]?\d+$/.test(word) ? Number(word.replace("−", "-")) : null;
  if (isWithin(value, range)) return value;
  throw new Mistake(code, word, range);
}

const wordsIn = (text: string): string[] => text.split(/\s+/).filter(Boolean);

/** A number with a sign is bonus dice, never a difficulty. */
const isBonus = (word: string): boolean => /^[+\-−]\d/.test(word);

function bonusAmong(words: readonly string[]): { bonus: number; rest: string[] } {
  const bonus = sum(words.filter(isBonus).map((word) => numberFrom(word, BONUS_RANGE, "bonus")));
  return { bonus, rest: words.filter((word) => !isBonus(word)) };
}

function diceCommand(verb: DiceCommand["verb"], body: string): DiceCommand {
  const rules = verb === "kaboom" ? kaboom : bestTwo;
  const [dice, ...after] = wordsIn(body);
  const { bonus, rest } = bonusAmong(after);
  const [difficulty, spare] = rest;
  if (dice === undefined) throw new Mistake("missing");
  if (spare !== undefined) throw new Mistake("spare", spare);
  return {
    verb,
    rules,
    dice: clamp(numberFrom(dice, rules.pool, "dice") + bonus, rules.pool),
    difficulty: difficulty === undefined ? null : numberFrom(difficulty, rules.difficulties, "difficulty"),
  };
}

function groupFrom(word: string): GroupRule {
  const rule = GROUP_RULES.find((one) => one === word.toLowerCase());
  if (!rule) throw new Mistake("group", word);
  return rule;
}

function optionsIn(verb: ItemCommand["verb"], body: string) {
  const found: { bonus: number; livings: string[]; harm?: string; lethality?: WeaponClass; group?: GroupRule } = {
    bonus: 0,
    livings: [],
  };
  for (const [whole, typed = "", quoted = ""] of body.matchAll(OPTION)) {
    const [option, value] = [typed.toLowerCase(), quoted.replaceAll('"', "")];
    if (option === "bonus") found.bonus = numberFrom(value, BONUS_RANGE, "bonus");
    else if (option === "living" && value) found.livings.push(...value.split(","));
    else if (option === "harm" && verb === "test") found.harm = amountFrom(value);
    else if (option === "lethality" && verb === "test") found.lethality = lethalityFrom(value);
    else if (option === "group" && verb === "test") found.group = groupFrom(value);
    else throw new Mistake("spare", whole);
  }
  if (found.lethality && !found.harm) throw new Mistake("spare", `lethality=${found.lethality}`);
  return found;
}

/** A name may have spaces and numbers in it, so the longest run of words that is a name is taken for one. */
function itemCommand(verb: ItemCommand["verb"], body: string, { names, difficulties }: Vocabulary): ItemCommand {
  const words = wordsIn(body.replace(OPTION, ""));
  if (words.length === 0) throw new Mistake("missing");
  const keyOf = (count: number) => {
    const typed = words.slice(0, count).join(" ");
    const [exact, loose] = [spelling(typed), skillKey(typed)];
    return names.has(exact) || differInAccents(typed, names.get(loose) ?? "") ? exact : loose;
  };
  const length = words.findLastIndex((word, index) => !isBonus(word) && names.has(keyOf(index + 1))) + 1;
  if (length === 0) throw new Mistake("unknown", words.join(" ").replace(/ [+\-−]?\d+$/, ""));
  const { bonus, rest } = bonusAmong(words.slice(length));
  const given = verb === "test" ? rest.shift() : undefined;
  const difficulty = given === undefined ? null : numberFrom(given, difficulties, "difficulty");
  if (rest.length > 0) throw new Mistake("spare", rest.join(" "));
  const help = optionsIn(verb, body);
  const total = numberFrom(String(help.bonus + bonus), BONUS_RANGE, "bonus");
  return { verb, key: keyOf(length), name: names.get(keyOf(length)) ?? "", difficulty, ...help, bonus: total };
}

/** Throws a `Mistake` for the first thing that is wrong. */
export function readCommand(verb: Verb, body: string, vocabulary: Vocabulary): Command {
  const straight = body.replace(/[“”„]/g, '"').slice(0, 500);
  return verb === "test" || verb === "cast" ? itemCommand(verb, straight, vocabulary) : diceCommand(verb, straight);
}
