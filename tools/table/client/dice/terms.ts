// Source: types client/dice/terms/*.
import { unsupported } from "../../common/generation.ts";
import { asText, readProperty, stringify, type Data } from "../../common/objects.ts";
import { CONFIG } from "../core/config.ts";

export interface DieResult {
  result: number;
  active?: boolean;
  discarded?: boolean;
  rerolled?: boolean;
  count?: number;
  hidden?: boolean;
}

export interface TermData {
  number?: number;
  faces?: number;
  operator?: string;
  modifiers?: string[];
  results?: DieResult[];
  method?: string;
  options?: Data;
}

export interface EvaluateOptions {
  minimize?: boolean;
  maximize?: boolean;
  allowInteractive?: boolean;
  allowStrings?: boolean;
  strict?: boolean;
}

export class RollTerm {
  declare ["constructor"]: typeof RollTerm;
  static SERIALIZE_ATTRIBUTES: string[] = [];
  options: Data;
  _evaluated = false;

  constructor({ options = {} }: TermData = {}) {
    this.options = options;
  }

  /** Unconfirmed, stricter reading: an unregistered class is an error rather than a plain die. */
  static fromData(data: Data): RollTerm {
    const known = [...Object.values(CONFIG.Dice.termTypes), ...Object.values(CONFIG.Dice.terms)];
    const termClass = known.find(({ name }) => name === data.class);
    if (!termClass) throw new Error(`The term class ${stringify(data.class)} is not registered in CONFIG.Dice.`);
    return Object.assign(new termClass(data), { _evaluated: data.evaluated ?? true });
  }

  get expression(): string {
    return "";
  }

  get flavor(): string {
    return asText(this.options.flavor);
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get total(): number | string | undefined {
    return undefined;
  }

  get isDeterministic(): boolean {
    return true;
  }

  evaluate(_options: EvaluateOptions = {}): this | Promise<this> {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable.`);
    this._evaluated = true;
    return this;
  }

  toJSON(): Data {
    const saved = this.constructor.SERIALIZE_ATTRIBUTES.map((name) => [name, readProperty(this, name)] as const);
    return {
      class: this.constructor.name,
      options: this.options,
      evaluated: this._evaluated,
      ...Object.fromEntries(saved),
    };
  }
}

export class NumericTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number"];
  number: number;

  constructor(data: TermData = {}) {
    super(data);
    this.number = Number(data.number);
  }

  override get expression(): string {
    return String(this.number);
  }

  override get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["operator"];
  operator: string;

  constructor(data: TermData = {}) {
    super(data);
    this.operator = data.operator ?? "+";
    this._evaluated = true;
    if (!["+", "-", "*"].includes(this.operator)) unsupported(`the operator "${this.operator}"`);
  }

  override get expression(): string {
    return ` ${this.operator} `;
  }

  override get total(): string {
    return this.expression;
  }
}

/** Faces that the user typed in, waiting for their term to be evaluated. */
export const typedFaces = new WeakMap<DiceTerm, (number | undefined)[]>();

export class DiceTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results", "method"];
  static DENOMINATION = "";
  number: number;
  faces: number;
  modifiers: string[];
  results: DieResult[];
  method: string | undefined;

  constructor(data: TermData = {}) {
    super(data);
    this.number = data.number ?? 1;
    this.faces = data.faces ?? 6;
    this.modifiers = data.modifiers ?? [];
    this.results = data.results ?? [];
    this.method = data.method;
    this._evaluated = this.results.length > 0;
  }

  get denomination(): string {
    return `d${this.faces}`;
  }

  override get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  override get isDeterministic(): boolean {
    return false;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  override get total(): number | undefined {
    if (!this._evaluated) return undefined;
    return this.results.reduce((sum, { active, count, result }) => sum + (active ? (count ?? result) : 0), 0);
  }

  /** A low uniform value gives a high face. */
  mapRandomFace(uniform: number): number {
    return Math.ceil((1 - uniform) * this.faces);
  }

  randomFace(): number {
    return this.mapRandomFace(CONFIG.Dice.randomUniform());
  }

  async roll({ minimize, maximize }: EvaluateOptions = {}): Promise<DieResult> {
    const forced = minimize ? 1 : maximize ? this.faces : typedFaces.get(this)?.shift();
    const result = { result: forced ?? this.randomFace(), active: true };
    this.results.push(result);
    return result;
  }

  override async evaluate(options: EvaluateOptions = {}): Promise<this> {
    await super.evaluate(options);
    if (this.number > 999) throw new Error("You may not evaluate a DiceTerm with more than 999 requested results.");
    while (this.results.length < this.number) await this.roll(options);
    for (const modifier of this.modifiers) this.#keep(modifier);
    return this;
  }

  /** Unconfirmed which tied die is kept: here the later one, so that code which assumes the first is found out. */
  #keep(modifier: string): void {
    const [match, end, count] = /^k([hl]?)(\d*)$/.exec(modifier) ?? [];
    if (!match) unsupported(`the dice modifier "${modifier}"`);
    const worstFirst = this.results
      .filter(({ active }) => active)
      .sort((a, b) => (a.result - b.result) * (end === "l" ? -1 : 1));
    for (const result of worstFirst.slice(0, -(Number(count) || 1)))
      Object.assign(result, { active: false, discarded: true });
  }

  getResultLabel({ result }: DieResult): string {
    return String(result);
  }

  getResultCSS({ result, discarded }: DieResult): (string | null)[] {
    return [
      "die",
      this.denomination,
      discarded ? "discarded" : null,
      result === 1 ? "min" : null,
      result === this.faces ? "max" : null,
    ];
  }

  getTooltipData() {
    const rolls = this.results.map((entry) => ({
      result: this.getResultLabel(entry),
      classes: this.getResultCSS(entry).filter(Boolean).join(" "),
    }));
    return { formula: this.expression, total: this.total, faces: this.faces, flavor: this.flavor, rolls };
  }
}

export class Die extends DiceTerm {
  static override DENOMINATION = "d";
}

const TOKEN = /\s*(?:([-+*])|(?:(\d*)d(\d+)((?:k[hl]?\d*)?)|(\d+(?:\.\d+)?))(?:\[([^\]]*)\])?)\s*/giy;

/** Only dice (with kh or kl), numbers, +, - and *. */
export function parseTerms(formula: string): RollTerm[] {
  const matches = [...formula.matchAll(TOKEN)];
  const terms = matches.map(([, operator, count, faces, modifier, number, flavor]) => {
    const options = flavor ? { flavor } : {};
    if (operator) return new OperatorTerm({ operator });
    if (!faces) return new NumericTerm({ number: Number(number), options });
    return new (CONFIG.Dice.terms.d ?? Die)({
      number: Number(count || 1),
      faces: Number(faces),
      modifiers: modifier ? [modifier] : [],
      options,
    });
  });
  const shape = terms.map((term) => (term instanceof OperatorTerm ? term.operator : "n")).join("");
  const whole =
    matches
      .map(([text]) => text)
      .join("")
      .trim() === formula.trim();
  if (!whole || !/^(-?n([-+*]-?n)*)?$/.test(shape)) unsupported(`the formula "${formula}"`);
  return terms;
}
