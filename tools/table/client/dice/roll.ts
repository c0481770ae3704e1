// Source: types client/dice/roll; dnd5e module/dice/basic-roll.mjs.
import { checkOptions } from "../../common/generation.ts";
import { asData, asText, dataIn, getProperty, stringify, type Data } from "../../common/objects.ts";
import { renderTemplate } from "../applications/templates.ts";
import { CONFIG, getDocumentClass } from "../core/config.ts";
import { game } from "../core/game.ts";
import { session } from "../core/session.ts";
import { applyMode, modeIn, modeOption, resolveMode } from "../documents/message-modes.ts";
import { askForFaces } from "./physical-dice.ts";
import { DiceTerm, OperatorTerm, parseTerms, RollTerm, type EvaluateOptions } from "./terms.ts";

interface RenderOptions extends Data {
  flavor?: string | undefined;
  template?: string;
  isPrivate?: boolean;
}

/** A total that no longer matches its dice means that a die was edited and `_total` was not. */
function checkTotal(roll: Roll): void {
  const ownsItsTotal = ["evaluate", "_evaluate", "total"].some((name) => overrides(roll, name));
  if (!ownsItsTotal && roll._evaluateTotal() !== roll._total)
    throw new Error(`The total of "${roll.formula}" does not match its dice.`);
}

function overrides(object: unknown, name: string): boolean {
  if (object === Roll.prototype || typeof object !== "object" || object === null) return false;
  return Object.hasOwn(object, name) || overrides(Object.getPrototypeOf(object), name);
}

export class Roll {
  declare ["constructor"]: typeof Roll;
  static CHAT_TEMPLATE = "templates/dice/roll.hbs";
  static TOOLTIP_TEMPLATE = "templates/dice/tooltip.hbs";
  data: object;
  options: Data;
  terms: RollTerm[];
  _formula: string;
  _total: number | undefined;
  _evaluated = false;

  constructor(formula = "", data: object = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    this.data = data;
    this.options = options;
    this.terms = this.constructor.parse(formula, data);
    this._formula = this.constructor.getFormula(this.terms);
  }

  static get defaultImplementation(): typeof Roll {
    return CONFIG.Dice.rolls[0] ?? Roll;
  }

  static create(formula: string, data?: object, options?: Data): Roll {
    return new Roll.defaultImplementation(formula, data, options);
  }

  static replaceFormulaData(formula: string, data: object): string {
    return formula.replace(/@([\w.-]+)/g, (_match, path: string) => stringify(getProperty(data, path) ?? 0));
  }

  static parse(formula: string, data: object = {}): RollTerm[] {
    return parseTerms(this.replaceFormulaData(formula, data));
  }

  static getFormula(terms: RollTerm[]): string {
    return terms.map((term) => term.formula).join("");
  }

  static fromTerms(terms: RollTerm[], options: Data = {}): Roll {
    if (!terms.every((term) => term instanceof RollTerm))
      throw new Error("All provided terms must be RollTerm instances.");
    const states = new Set(terms.filter((term) => !(term instanceof OperatorTerm)).map((term) => term._evaluated));
    if (states.size > 1) throw new Error("Roll.fromTerms needs terms that are all evaluated, or none.");
    const roll = new this(this.getFormula(terms), {}, options);
    roll.terms = terms;
    return states.has(true) ? Object.assign(roll, { _evaluated: true, _total: roll._evaluateTotal() }) : roll;
  }

  /** Finds the class by name and runs its constructor again; `data` and instance fields were never saved. */
  static fromData(data: Data): Roll {
    if (data.class && data.class !== this.name) {
      const rollClass = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
      if (!rollClass) throw new Error(`Unable to recreate a ${stringify(data.class)}: it is not in CONFIG.Dice.rolls.`);
      return rollClass.fromData(data);
    }
    const roll = new this(asText(data.formula), asData(data.data), asData(data.options));
    roll.terms = dataIn(data.terms).map((term) => RollTerm.fromData(term));
    if (data.evaluated ?? true) checkTotal(Object.assign(roll, { _evaluated: true, _total: Number(data.total) }));
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(asData(JSON.parse(json)));
  }

  get dice(): DiceTerm[] {
    return this.terms.filter((term) => term instanceof DiceTerm);
  }

  get formula(): string {
    return this.constructor.getFormula(this.terms);
  }

  get result(): string {
    return this.terms.map((term) => term.total).join("");
  }

  get total(): number | undefined {
    return this._total;
  }

  get isDeterministic(): boolean {
    return this.terms.every((term) => term.isDeterministic);
  }

  resetFormula(): string {
    return (this._formula = this.formula);
  }

  clone(): Roll {
    return new this.constructor(this._formula, this.data, this.options);
  }

  reroll(options?: EvaluateOptions): Promise<Roll> {
    return this.clone().evaluate(options);
  }

  roll(options?: EvaluateOptions): Promise<this> {
    return this.evaluate(options);
  }

  async evaluate(options: EvaluateOptions = {}): Promise<this> {
    checkOptions("Roll#evaluate", options, ["minimize", "maximize", "allowStrings", "allowInteractive"]);
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable.`);
    this._evaluated = true;
    return this._evaluate(options);
  }

  async _evaluate(options: EvaluateOptions = {}): Promise<this> {
    const interactive =
      session.physicalDice && options.allowInteractive !== false && !options.minimize && !options.maximize;
    if (interactive) await askForFaces(this.dice.filter((term) => !term._evaluated));
    for (const term of this.terms) if (!term._evaluated) await term.evaluate(options);
    this._total = this._evaluateTotal();
    return this;
  }

  _evaluateTotal(): number {
    const products: number[] = [];
    let [sign, multiplying] = [1, false];
    for (const term of this.terms) {
      if (!(term instanceof OperatorTerm)) {
        products.push(sign * Number(term.total) * (multiplying ? (products.pop() ?? 1) : 1));
        [sign, multiplying] = [1, false];
      } else if (term.operator === "*") multiplying = true;
      else if (term.operator === "-") sign = -sign;
    }
    return products.reduce((sum, product) => sum + product, 0);
  }

  async getTooltip(): Promise<string> {
    return renderTemplate(this.constructor.TOOLTIP_TEMPLATE, { parts: this.dice.map((term) => term.getTooltipData()) });
  }

  async _prepareChatRenderContext({ flavor, isPrivate = false }: RenderOptions = {}): Promise<Data> {
    if (isPrivate) return { formula: "???", flavor: null, user: game.userId, tooltip: "", total: "?" };
    return {
      formula: this._formula,
      flavor: flavor ?? this.options.flavor,
      user: game.userId,
      tooltip: await this.getTooltip(),
      total: this.total,
    };
  }

  async render({ template = this.constructor.CHAT_TEMPLATE, ...options }: RenderOptions = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !options.isPrivate });
    return renderTemplate(template, await this._prepareChatRenderContext({ isPrivate: false, ...options }));
  }

  async toMessage(data: Data = {}, options: Data = {}): Promise<object | undefined> {
    const mode = modeIn(options);
    checkOptions("Roll#toMessage", options, ["create", modeOption()]);
    if (!this._evaluated) await this.evaluate({ allowInteractive: resolveMode(mode) !== "blind" });
    const source = applyMode({ content: String(this.total), sound: CONFIG.sounds.dice, ...data, rolls: [this] }, mode);
    const messageClass = getDocumentClass("ChatMessage");
    return options.create === false ? new messageClass(source).toObject() : messageClass.create(source);
  }

  toJSON(): Data {
    const { options, _formula: formula, _total: total, _evaluated: evaluated } = this;
    return {
      class: this.constructor.name,
      options,
      dice: [],
      formula,
      terms: this.terms.map((term) => term.toJSON()),
      total,
      evaluated,
    };
  }
}
