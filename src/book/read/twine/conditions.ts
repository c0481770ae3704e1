// A story's conditions, as our needs.
import type { Dice } from "../../marks/dice.ts";
import { MOST_COUNT, type Name, type Need } from "../../marks/need.ts";
import { diceIn, isCount } from "./assignments.ts";
import { type Expression, parseCode, type Value } from "./expression.ts";
import { numberFor, type Variables } from "./variables.ts";

/** It holds if all the needs of any one way do. So no ways is never, and a way with no needs is always. */
export type Ways = readonly (readonly Need[])[];

const [NEVER, ALWAYS]: readonly [Ways, Ways] = [[], [[]]];
const MOST_WAYS = 16;

const MIRRORED: Readonly<Record<string, string>> = {
  "<": ">",
  ">": "<",
  "<=": ">=",
  ">=": "<=",
  "==": "==",
  "!=": "!=",
};

export const holding = (name: Name, unless = false): Need => ({ what: "codeword", unless, anyOf: [name] });

export const between = (of: Name, least: number, most: number, unless = false): Need => ({
  what: "counter",
  unless,
  of,
  least,
  most,
});

function rangeOf(sign: string, value: number): [least: number, most: number] {
  if (sign.startsWith(">")) return [value + Number(sign === ">"), MOST_COUNT];
  return sign.startsWith("<") ? [-MOST_COUNT, value - Number(sign === "<")] : [value, value];
}

export interface Context {
  readonly variables: Variables;
  /** The counter that a die in a condition is thrown into, just before it is asked. */
  readonly thrown: (dice: Dice) => Name;
}

/** Both sides are known where a widget asks about its arguments. */
function comparedValues(left: Value, sign: string, right: Value, not: boolean): Ways | null {
  if (/^[=!]/.test(sign)) return ((left === right) === (sign === "==")) !== not ? ALWAYS : NEVER;
  if (!isCount(left) || !isCount(right)) return null;
  const [least, most] = rangeOf(sign, right);
  return (left >= least && left <= most) !== not ? ALWAYS : NEVER;
}

function compared(subject: Expression, sign: string, value: Value, not: boolean, context: Context): Ways | null {
  if (subject.is === "value") return comparedValues(subject.value, sign, value, not);
  const dice = diceIn(subject);
  const variable = dice
    ? ({ kind: "number", name: context.thrown(dice) } as const)
    : subject.is === "name"
      ? context.variables.get(subject.name)
      : null;
  if (!variable || variable.kind === "list") return null;
  const number = numberFor(variable, value);
  if (!isCount(number) || (variable.kind === "word" && !/^[=!]/.test(sign))) return null;
  const [[least, most], unless] = [rangeOf(sign, number), not !== (sign === "!=")];
  if (variable.kind === "word" && number < 0) return unless ? ALWAYS : NEVER;
  if (variable.kind !== "flag") return [[between(variable.name, least, most, unless)]];
  const [without, held] = [0, 1].map((at) => (at >= least && at <= most) !== unless);
  return without === held ? (held ? ALWAYS : NEVER) : [[holding(variable.name, without)]];
}

function contained(list: Expression, item: Expression, not: boolean, { variables }: Context): Ways | null {
  const variable = list.is === "name" ? variables.get(list.name) : null;
  if (variable?.kind !== "list" || item.is !== "value") return null;
  const name = variable.items.get(String(item.value));
  return name ? [[holding(name, not)]] : not ? ALWAYS : NEVER;
}

function waysOf(expression: Expression, not: boolean, context: Context): Ways | null {
  if (expression.is === "value") return Boolean(expression.value) !== not ? ALWAYS : NEVER;
  if (expression.is === "name") return compared(expression, "!=", 0, not, context);
  const { name, args } = expression;
  const [left, right] = args;
  if (left && name === "not") return waysOf(left, !not, context);
  if (!left || !right || args.length > 2) return null;
  if (name === "and" || name === "or") {
    const [first, second] = [waysOf(left, not, context), waysOf(right, not, context)];
    if (!first || !second) return null;
    const ways =
      (name === "or") !== not
        ? [...first, ...second]
        : first.flatMap((one) => second.map((other) => [...one, ...other]));
    return ways.some((way) => way.length === 0) ? ALWAYS : ways.length > MOST_WAYS ? null : ways;
  }
  if (name === "in" || name === "notIn") return contained(right, left, not !== (name === "notIn"), context);
  if (/^(?:includes|contains|excludes)$/.test(name))
    return contained(left, right, not !== (name === "excludes"), context);
  if (!Object.hasOwn(MIRRORED, name)) return null;
  if (right.is === "value") return compared(left, name, right.value, not, context);
  return left.is === "value" ? compared(right, MIRRORED[name] ?? name, left.value, not, context) : null;
}

/** Null for a condition that cannot be followed. */
export function conditionOf(code: string, context: Context): Ways | null {
  const [expression, ...more] = parseCode(code) ?? [];
  return expression && more.length === 0 ? waysOf(expression, false, context) : null;
}
