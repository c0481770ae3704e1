// Source: types common/data/fields. Cleaning comes first, then validation.
import { checkOptions } from "../generation.ts";
import { deepClone, isList, isObject, stringify, type Data } from "../objects.ts";

type Choices = readonly unknown[] | object;

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  readonly?: boolean;
  gmOnly?: boolean;
  initial?: unknown;
  label?: string;
  hint?: string;
  validationError?: string;
  validate?: (value: unknown, context: FieldContext) => unknown;
  choices?: Choices | (() => Choices);
  min?: number;
  max?: number;
  step?: number;
  integer?: boolean;
  positive?: boolean;
  blank?: boolean;
  trim?: boolean;
  textSearch?: boolean;
  categories?: readonly string[];
  base64?: boolean;
  wildcard?: boolean;
  type?: string;
  embedded?: boolean;
  validateKey?: (key: string) => unknown;
}

export interface FieldContext {
  /** The whole source of the model that the field belongs to. */
  source?: Data;
}

const KNOWN_OPTIONS =
  `required nullable readonly gmOnly initial label hint validationError validate choices min max step
  integer positive blank trim textSearch categories base64 wildcard type embedded validateKey`.split(/\s+/);

export class ValidationFailure {
  constructor(readonly problems: string[]) {}

  get message(): string {
    return this.problems.join("\n");
  }

  toString(): string {
    return this.message;
  }

  asError(): Error {
    return new DataModelValidationError(this.message);
  }
}

export class DataModelValidationError extends Error {}

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare readonly: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare validationError: string;
  declare choices: FieldOptions["choices"];
  readonly options: FieldOptions;
  name: string | undefined;
  parent: DataField | undefined;

  constructor(options: FieldOptions = {}) {
    checkOptions(new.target.name, options, KNOWN_OPTIONS);
    this.options = options;
    const given = Object.entries(options).filter(([key, value]) => key !== "validate" && value !== undefined);
    Object.assign(this, new.target._defaults, Object.fromEntries(given));
  }

  static get _defaults(): FieldOptions {
    const validationError = "is not a valid value";
    return { required: false, nullable: false, readonly: false, gmOnly: false, label: "", hint: "", validationError };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(source: Data = {}): unknown {
    if (typeof this.initial === "function") return Reflect.apply(this.initial, this, [source]);
    if (this.initial !== undefined) return deepClone(this.initial);
    return this.required ? this._emptyValue(source) : undefined;
  }

  /** What a required field holds when it was given neither a value nor an initial one. */
  protected _emptyValue(_source: Data): unknown {
    return this.nullable ? null : undefined;
  }

  clean(value: unknown, context: FieldContext = {}): unknown {
    if (value === null && this.nullable) return null;
    const given = value ?? this.getInitialValue(context.source);
    if (given === undefined || given === null) return given;
    const cast = this._cast(given);
    return cast === null ? null : this._cleanType(cast, context);
  }

  protected _cast(value: unknown): unknown {
    return value;
  }

  protected _cleanType(value: unknown, _context: FieldContext): unknown {
    return value;
  }

  validate(value: unknown, context: FieldContext = {}): ValidationFailure | undefined {
    if (value === undefined) return this.required ? new ValidationFailure(["may not be undefined"]) : undefined;
    if (value === null) return this.nullable ? undefined : new ValidationFailure(["may not be null"]);
    try {
      const result = this._validateType(value, context);
      if (result instanceof ValidationFailure) return result;
      if (result === false || this.options.validate?.(value, context) === false) throw new Error(this.validationError);
      return undefined;
    } catch (error) {
      return new ValidationFailure([error instanceof Error ? error.message : stringify(error)]);
    }
  }

  protected _validateType(_value: unknown, _context: FieldContext): unknown {
    return undefined;
  }

  protected _checkChoice(value: unknown): void {
    const choices: unknown = typeof this.choices === "function" ? this.choices() : this.choices;
    if (!isObject(choices)) return;
    const allowed = isList(choices) ? choices.includes(value) : Object.hasOwn(choices, stringify(value));
    if (!allowed) throw new Error(`${stringify(value)} is not a valid choice`);
  }

  /** Runs the migrations of any models nested in the value. */
  _migrate(value: unknown, _context: FieldContext): unknown {
    return value;
  }

  _getField(path: string[]): DataField | undefined {
    return path.length ? undefined : this;
  }

  initialize(value: unknown, _model?: object): unknown {
    return value;
  }

  toObject(value: unknown): unknown {
    return deepClone(value);
  }
}

export function adopt<F extends DataField>(parent: DataField, name: string, field: F): F {
  if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not a DataField.`);
  if (field.parent) throw new Error(`The "${name}" field already belongs to another parent and may not be reused.`);
  return Object.assign(field, { name, parent });
}

export function gatherFailures(results: [string, ValidationFailure | undefined][]): ValidationFailure | undefined {
  const problems = results.flatMap(([key, failure]) => failure?.problems.map((text) => `${key}: ${text}`) ?? []);
  return problems.length ? new ValidationFailure(problems) : undefined;
}
