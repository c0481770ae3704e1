// Source: types common/data/fields.
import { asData, asList, asText, isData, isList, isObject, readProperty, type Data } from "../objects.ts";
import { adopt, DataField, gatherFailures, type FieldContext, type FieldOptions } from "./field.ts";
import { ObjectField, plainData, StringField } from "./simple.ts";

export type Schema = Record<string, DataField>;

const mapValues = (data: Data, change: (value: unknown) => unknown): Data =>
  Object.fromEntries(Object.entries(data).map(([key, value]) => [key, change(value)]));

export class SchemaField extends ObjectField {
  readonly fields: Schema = {};

  constructor(fields: Schema, options: FieldOptions = {}) {
    super(options);
    for (const [name, field] of Object.entries(fields)) this.fields[name] = adopt(this, name, field);
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  values(): DataField[] {
    return Object.values(this.fields);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    return this._getField(typeof path === "string" ? path.split(".") : path);
  }

  override _getField([name, ...rest]: string[]): DataField | undefined {
    return name === undefined ? this : this.get(name)?._getField(rest);
  }

  override getInitialValue(source: Data = {}): unknown {
    const initial = super.getInitialValue(source);
    return isData(initial) ? this._cleanType(initial, { source }) : initial;
  }

  /** Keys outside the schema are pruned. */
  protected override _cleanType(value: unknown, context: FieldContext): Data {
    const data = asData(value);
    const inner = { source: context.source ?? data };
    const cleaned: Data = {};
    for (const [name, field] of this.entries()) {
      const result = field.clean(data[name], inner);
      if (result !== undefined) cleaned[name] = result;
    }
    return cleaned;
  }

  protected override _validateType(value: unknown, context: FieldContext): unknown {
    if (!isData(value)) throw new Error("must be an object");
    const inner = { source: context.source ?? value };
    return gatherFailures(this.entries().map(([name, field]) => [name, field.validate(value[name], inner)]));
  }

  override _migrate(value: unknown, context: FieldContext): unknown {
    if (!isData(value)) return value;
    for (const [name, field] of this.entries()) if (name in value) value[name] = field._migrate(value[name], context);
    return value;
  }

  override initialize(value: unknown, model?: object): unknown {
    if (!isData(value)) return value;
    return Object.fromEntries(this.entries().map(([name, field]) => [name, field.initialize(value[name], model)]));
  }

  override toObject(value: unknown): unknown {
    if (!isObject(value)) return value;
    return Object.fromEntries(this.entries().map(([name, field]) => [name, field.toObject(readProperty(value, name))]));
  }
}

export class ArrayField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = adopt(this, "element", element);
  }

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  protected override _emptyValue(): unknown {
    return this.nullable ? null : [];
  }

  /** An object with numbered keys becomes the whole array, so updating `list.0.x` loses the rest. */
  protected override _cast(value: unknown): unknown[] {
    if (isList(value)) return value;
    if (value instanceof Set) return Array.from<unknown>(value);
    if (!isData(value)) return [value];
    const list: unknown[] = [];
    for (const [key, entry] of Object.entries(value)) if (/^\d+$/.test(key)) list[Number(key)] = entry;
    return Array.from(list);
  }

  protected override _cleanType(value: unknown, context: FieldContext): unknown[] {
    return asList(value).map((entry) => this.element.clean(entry, context));
  }

  protected override _validateType(value: unknown, context: FieldContext): unknown {
    if (!isList(value)) throw new Error("must be an array");
    if (value.length < (this.min ?? 0)) throw new Error(`cannot have fewer than ${this.min} elements`);
    if (value.length > (this.max ?? Infinity)) throw new Error(`cannot have more than ${this.max} elements`);
    return gatherFailures(value.map((entry, index) => [String(index), this.element.validate(entry, context)]));
  }

  override _migrate(value: unknown, context: FieldContext): unknown {
    return isList(value) ? value.map((entry) => this.element._migrate(entry, context)) : value;
  }

  override _getField([index, ...rest]: string[]): DataField | undefined {
    return index === undefined ? this : this.element._getField(rest);
  }

  override initialize(value: unknown, model?: object): unknown {
    return isList(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return isObject(value) ? this._cast(value).map((entry) => this.element.toObject(entry)) : value;
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model?: object): unknown {
    return isList(value) ? new Set(asList(super.initialize(value, model))) : value;
  }
}

export class TypedObjectField extends ObjectField {
  readonly element: DataField;

  constructor(element: DataField, options: FieldOptions = {}) {
    super(options);
    this.element = adopt(this, "element", element);
  }

  protected override _cleanType(value: unknown, context: FieldContext): Data {
    const kept = Object.entries(asData(value)).filter(([key]) => this.options.validateKey?.(key) !== false);
    return mapValues(Object.fromEntries(kept), (entry) => this.element.clean(entry, context));
  }

  protected override _validateType(value: unknown, context: FieldContext): unknown {
    if (!isData(value)) throw new Error("must be an object");
    return gatherFailures(Object.entries(value).map(([key, entry]) => [key, this.element.validate(entry, context)]));
  }

  override _getField([key, ...rest]: string[]): DataField | undefined {
    return key === undefined ? this : this.element._getField(rest);
  }

  override initialize(value: unknown, model?: object): unknown {
    return isData(value) ? mapValues(value, (entry) => this.element.initialize(entry, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return isData(value) ? mapValues(value, (entry) => this.element.toObject(entry)) : value;
  }
}

function isSchema(value: unknown): value is Schema {
  return isData(value) && Object.values(value).every((field) => field instanceof DataField);
}

export class TypedSchemaField extends DataField {
  readonly types: Record<string, SchemaField> = {};

  constructor(types: Record<string, Schema | SchemaField>, options: FieldOptions = {}) {
    super(options);
    for (const [name, schema] of Object.entries(types)) {
      const type = new StringField({ required: true, blank: false, initial: name, choices: [name] });
      this.types[name] = adopt(this, name, isSchema(schema) ? new SchemaField({ type, ...schema }) : schema);
    }
  }

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  #schemaFor(value: unknown): SchemaField | undefined {
    const type = asText(readProperty(value, "type"));
    return Object.hasOwn(this.types, type) ? this.types[type] : undefined;
  }

  protected override _cleanType(value: unknown, context: FieldContext): unknown {
    return this.#schemaFor(value)?.clean(plainData(value), context) ?? value;
  }

  protected override _validateType(value: unknown, context: FieldContext): unknown {
    const schema = this.#schemaFor(value);
    if (!schema) throw new Error("does not have a valid type");
    return schema.validate(value, context);
  }

  override initialize(value: unknown, model?: object): unknown {
    return this.#schemaFor(value)?.initialize(value, model) ?? value;
  }

  override toObject(value: unknown): unknown {
    return this.#schemaFor(value)?.toObject(value) ?? value;
  }
}
