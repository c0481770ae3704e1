// What a `set` does to a variable.
import { isWithin } from "../../../rules/numbers.ts";
import { type Dice, DICE_LIMITS, diceText, readDice } from "../../marks/dice.ts";
import { MOST_COUNT } from "../../marks/need.ts";
import { type Expression, parseCode, type Value } from "./expression.ts";

export type Assignment = { readonly name: string } & (
  | { readonly does: "set"; readonly value: Value }
  | { readonly does: "count"; readonly set: boolean; readonly by: number; readonly dice: Dice | null }
  /** A die picks one of the values. */
  | { readonly does: "pick"; readonly values: readonly Value[]; readonly dice: Dice }
  /** A list of words, such as an inventory: it is filled afresh, or gains or loses some. */
  | { readonly does: "fill" | "add" | "remove"; readonly items: readonly string[] }
);

export const isCount = (value: unknown): value is number =>
  typeof value === "number" && Number.isInteger(value) && Math.abs(value) < MOST_COUNT;

/** Like dice added together, or dice and a number. */
function summedDice([left, right]: readonly Expression[]): Dice | null {
  const [dice, more] = [diceIn(left), diceIn(right)];
  if (dice && right?.is === "value" && isCount(right.value))
    return right.value >= 0 ? readDice(diceText({ ...dice, plus: dice.plus + right.value })) : null;
  if (!dice || dice.faces !== more?.faces || dice.count + more.count > DICE_LIMITS.count.max) return null;
  return { count: dice.count + more.count, faces: dice.faces, plus: dice.plus + more.plus };
}

/** The dice that give a random number. */
export function diceIn(expression: Expression | undefined): Dice | null {
  if (expression?.is !== "call") return null;
  if (expression.name === "+") return summedDice(expression.args);
  if (expression.name !== "random") return null;
  const bounds = expression.args.map((bound) => (bound.is === "value" && isCount(bound.value) ? bound.value : NaN));
  const [least = NaN, most = NaN] = bounds.length === 1 ? [0, ...bounds] : bounds;
  const faces = most - least + 1;
  return least >= 0 && faces >= DICE_LIMITS.faces.min && faces <= DICE_LIMITS.faces.max
    ? { count: 1, faces, plus: least - 1 }
    : null;
}

function wordsIn(items: readonly Expression[]): string[] | null {
  const words = items.flatMap((item) => (item.is === "value" && typeof item.value === "string" ? [item.value] : []));
  return words.length === items.length ? words : null;
}

const listIn = (expression: Expression): string[] | null =>
  expression.is === "call" && expression.name === "array" ? wordsIn(expression.args) : null;

function changed(name: string, sign: 1 | -1, amount: Expression): Assignment | null {
  const [items, dice] = [listIn(amount), diceIn(amount)];
  if (items) return { name, does: sign > 0 ? "add" : "remove", items };
  if (dice) return { name, does: "count", set: false, by: sign, dice };
  return amount.is === "value" && isCount(amount.value)
    ? { name, does: "count", set: false, by: sign * amount.value + 0, dice }
    : null;
}

const isHeld = (value: Value): boolean => typeof value !== "number" || isCount(value);

function picked(name: string, among: readonly Expression[]): Assignment | null {
  const values = among.flatMap((one) => (one.is === "value" && isHeld(one.value) ? [one.value] : []));
  const isWhole = values.length === among.length && isWithin(values.length, DICE_LIMITS.faces);
  return isWhole ? { name, does: "pick", values, dice: { count: 1, faces: values.length, plus: 0 } } : null;
}

function assigned(name: string, value: Expression): Assignment | null {
  const [items, dice] = [listIn(value), diceIn(value)];
  if (items) return { name, does: "fill", items };
  if (dice) return { name, does: "count", set: true, by: 1, dice };
  if (value.is === "call" && value.name === "either") return picked(name, value.args);
  if (value.is === "value") return isHeld(value.value) ? { name, does: "set", value: value.value } : null;
  const [left, right] = value.is === "call" && /^[+-]$/.test(value.name) ? value.args : [];
  const isItself = (side: Expression) => side.is === "name" && (side.name === name || side.name === "it");
  if (!left || !right) return null;
  if (isItself(left)) return changed(name, value.name === "+" ? 1 : -1, right);
  return value.name === "+" && isItself(right) ? changed(name, 1, left) : null;
}

function assignmentOf(statement: Expression): Assignment | null {
  if (statement.is !== "call") return null;
  const [subject, ...rest] = statement.name === "into" ? statement.args.toReversed() : statement.args;
  const [value] = rest;
  if (subject?.is !== "name" || !value) return null;
  const { name } = subject;
  if (statement.name === "=" || statement.name === "into") return assigned(name, value);
  if (/^[+-]=$/.test(statement.name)) return changed(name, statement.name === "+=" ? 1 : -1, value);
  const items = /^(?:push|pushUnique|delete|deleteAll)$/.test(statement.name) && wordsIn(rest);
  return items ? { name, does: statement.name.startsWith("push") ? "add" : "remove", items } : null;
}

const WRITTEN =
  /(?:\b(?:into|bind) |["'](?=[$\w.]{1,100}["'])|variables(?:\(\))?\.|variables\[["'])(\$?\w[\w.]*)|(?<![\w$.])(\$?\w[\w.]{0,100})(?= ?(?:to\b|[-+*/%]?=(?!=)|\+\+|--|(?:'s [\w$"]{1,40}|\[[^[\]]{0,40}\]) ?(?:to\b|[-+]?=(?!=))|\())/g;

/** The variables that some code might change, judged by its wording alone. A method call counts for its object. */
export const namesWritten = (code: string): string[] =>
  [...code.matchAll(WRITTEN)].flatMap(([whole, given, changing]) => {
    if (/^["']\w/.test(whole)) return [];
    const name = (given ?? changing ?? "").replace(/^(?=\w)/, whole.startsWith("variables") ? "$" : "");
    const method = changing && /\.(\w+)$/.exec(name)?.[1];
    return method && /^(?:push|pop|shift|unshift|splice|delete|pluck|set|add)/.test(method)
      ? [name.slice(0, -method.length - 1)]
      : [name];
  });

/** Setting an object is setting each of its properties, and noting that there is one. */
function withObjectsSpread(statement: Expression): Expression[] {
  const [subject, object] = statement.is === "call" && statement.name === "=" ? statement.args : [];
  if (subject?.is !== "name" || object?.is !== "call" || object.name !== "object") return [statement];
  const setting = (name: string, value: Expression): Expression => ({
    is: "call",
    name: "=",
    args: [{ is: "name", name }, value],
  });
  const properties = object.args.flatMap((key, at) => {
    const value = at % 2 === 0 ? object.args[at + 1] : undefined;
    return value && key.is === "value" ? withObjectsSpread(setting(`${subject.name}.${key.value}`, value)) : [];
  });
  return [setting(subject.name, { is: "value", value: true }), ...properties];
}

/** What some code does, and the variables that it changes in ways that cannot be followed. */
export function readAssignments(code: string): { assignments: Assignment[]; lost: string[] } {
  const statements = parseCode(code)?.flatMap(withObjectsSpread);
  if (!statements) return { assignments: [], lost: namesWritten(code).concat("") };
  const read = statements.map((statement) => ({ statement, assignment: assignmentOf(statement) }));
  const lost = read.flatMap(({ statement, assignment }) => {
    const subject = statement.is === "call" ? statement.args.at(statement.name === "into" ? -1 : 0) : undefined;
    return assignment ? [] : [subject?.is === "name" ? subject.name : ""];
  });
  return { assignments: read.flatMap(({ assignment }) => assignment ?? []), lost };
}
