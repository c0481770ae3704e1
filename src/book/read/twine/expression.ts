// Parses the little of Harlowe's and JavaScript's expressions that a book can follow. Nothing is ever run.
import { STRING, unquoted } from "./scanner.ts";

export type Value = boolean | number | string;

export type Expression =
  | { readonly is: "value"; readonly value: Value }
  | { readonly is: "name"; readonly name: string }
  /** An operator, a function or a list. A method is a function whose first argument is its object. */
  | { readonly is: "call"; readonly name: string; readonly args: readonly Expression[] };

const TOKEN = new RegExp(
  `${STRING.source}|\\d+(?:\\.\\d+)?|is not in\\b|is not|is in|does not contain|[$_]?[a-z]\\w*(?:\\.[a-z]\\w*(?![\\w(]))*|\\([a-z-]+:|[=!]==?|[<>+-]=|&&|\\|\\||\\+\\+|--|\\S`,
  "gi",
);

/** Operators with their other spellings, loosest first. */
const LEVELS = [
  ["=,to", "+=", "-=", "into"],
  ["or,||"],
  ["and,&&"],
  [
    "==,===,is,eq",
    "!=,!==,is not,isnot,neq",
    ">,gt",
    ">=,gte",
    "<,lt",
    "<=,lte",
    "includes,contains",
    "in,is in",
    "notIn,is not in",
    "excludes,does not contain",
  ],
  ["+", "-"],
].map((level) => new Map(level.map((all) => all.split(",")).flatMap((all) => all.map((one) => [one, all[0] ?? one]))));
const COMPARING = 3;

/** Longer code is a program. The limit also bounds how deep the parser goes. */
const MOST_TOKENS = 300;

const call = (name: string, ...args: Expression[]): Expression => ({ is: "call", name, args });

class Parser {
  failed = false;
  private readonly tokens: string[];
  /** The latest comparison, which Harlowe lets the next leave out: `$a is 1 or 2`, `$a > 1 and it < 5`. */
  private compared: { readonly name: string; readonly subject: Expression } | null = null;

  constructor(tokens: string[]) {
    this.tokens = tokens;
  }

  /** Expressions up to `end`, which is empty for the end of the code. */
  list(end: string): Expression[] {
    const items: Expression[] = [];
    while (!this.failed && (this.tokens[0] ?? "") !== end) {
      this.compared = null;
      items.push(this.level(0));
      if (!this.take(",") && !this.take(";") && (this.tokens[0] ?? "") !== end) this.failed = true;
    }
    this.take(end);
    this.compared = null;
    return items;
  }

  private take(token: string): boolean {
    return this.tokens[0]?.toLowerCase() === token && this.tokens.shift() !== undefined;
  }

  private level(at: number): Expression {
    const operators = LEVELS[at];
    if (!operators) return this.suffixed();
    if (at === COMPARING) return this.take("not") ? call("not", this.level(at)) : this.comparison(operators);
    let left = this.level(at + 1);
    for (let name; (name = operators.get(this.tokens[0]?.toLowerCase() ?? ""));) {
      this.tokens.shift();
      left = call(name, left, this.level(at + 1));
    }
    return left;
  }

  private comparison(operators: ReadonlyMap<string, string>): Expression {
    const nextSign = () => operators.get(this.tokens[0]?.toLowerCase() ?? "");
    const earlier = this.compared;
    const isImplied = earlier && (this.take("it") || nextSign() !== undefined);
    const subject = isImplied ? earlier.subject : this.level(COMPARING + 1);
    const name = nextSign();
    if (name === undefined) {
      const isAnotherValue = earlier && subject.is === "value" && typeof subject.value !== "boolean";
      return isAnotherValue ? call(earlier.name, earlier.subject, subject) : subject;
    }
    this.tokens.shift();
    const other = this.level(COMPARING + 1);
    this.compared = { name, subject };
    return call(name, subject, other);
  }

  private suffixed(): Expression {
    const subject = this.atom();
    for (const sign of ["+", "-"])
      if (this.take(sign + sign)) return call(`${sign}=`, subject, { is: "value", value: 1 });
    if (!this.take(".")) return subject;
    const method = this.tokens.shift() ?? "";
    this.failed ||= !this.take("(");
    return call(method, subject, ...this.list(")"));
  }

  /** Its arguments are each property's name, and then its value. */
  private object(): Expression {
    const parts: Expression[] = [];
    while (!this.failed && !this.take("}")) {
      const key = this.tokens.shift() ?? "";
      this.failed = !this.take(":");
      parts.push({ is: "value", value: /^["']/.test(key) ? unquoted(key) : key }, this.level(1));
      this.take(",");
    }
    return call("object", ...parts);
  }

  private atom(): Expression {
    const token = this.tokens.shift() ?? "";
    if (token === "!" || token === "ndef") return call("not", this.suffixed());
    if (token === "def") return this.suffixed();
    if (token === "{") return this.object();
    if (token === "[") return call("array", ...this.list("]"));
    if (token === "(") {
      const [inner, ...more] = this.list(")");
      if (inner && more.length === 0) return inner;
    } else if (token.startsWith("("))
      return call(
        token
          .slice(1, -1)
          .toLowerCase()
          .replace(/^(?:a|ds|dataset)$/, "array")
          .replace(/^(?:dm|datamap)$/, "object"),
        ...this.list(")"),
      );
    else if (token === "-" && /^\d/.test(this.tokens[0] ?? ""))
      return { is: "value", value: -Number(this.tokens.shift()) };
    else if (/^\d/.test(token)) return { is: "value", value: Number(token) };
    else if (/^["']./.test(token)) return { is: "value", value: unquoted(token) };
    else if (/^(?:true|false|null|undefined)$/i.test(token)) return { is: "value", value: /^true$/i.test(token) };
    else if (/^[$_]?[a-z]/i.test(token))
      return this.take("(") ? call(token, ...this.list(")")) : { is: "name", name: token };
    this.failed = true;
    return { is: "value", value: false };
  }
}

/** Harlowe's `$me's coins`. The names left out are the positions and sizes that every list has. */
const POSSESSIVE = new RegExp(
  `${STRING.source}|(?<=\\w)'s +(?!(?:length|last|random|any|all|some|start|end)\\b)(?=[a-z])`,
  "gi",
);

export const withDots = (code: string): string =>
  code.replace(POSSESSIVE, (found) => (/^'s +$/.test(found) ? "." : found));

/** The expressions in some code, which commas or semicolons divide. Null if any of it is not understood. */
export function parseCode(code: string): Expression[] | null {
  const tokens = code.length > 10 * MOST_TOKENS ? null : withDots(code).match(TOKEN);
  if (!tokens || tokens.length > MOST_TOKENS) return null;
  const parser = new Parser(tokens);
  const expressions = parser.list("");
  return parser.failed ? null : expressions;
}

const addends = (expression: Expression): readonly Expression[] =>
  expression.is === "call" && expression.name === "+" ? expression.args.flatMap(addends) : [expression];

/** Mark-up may be opened in one string and closed in another, so strings that hold any are not taken apart. */
const MARK_UP = /[[\]<>*_@$\n]|''|\/\//;

/** The parts of `"You have " + $gold + " coins"`. Null for any code but plain strings joined to other things. */
export function printedParts(code: string): readonly Expression[] | null {
  const [expression, ...more] = parseCode(code) ?? [];
  const parts = expression && more.length === 0 ? addends(expression) : [];
  const strings = parts.flatMap((part) => (part.is === "value" && typeof part.value === "string" ? [part.value] : []));
  return strings.length > 0 && !strings.some((string) => MARK_UP.test(string)) ? parts : null;
}
