// Source: types common/abstract/data and common/abstract/type-data.
import { applyChanges, changesAsked, changesBetween, normaliseChanges, presentChanges } from "./changes.ts";
import { DataModelValidationError, type FieldContext, type FieldOptions } from "./fields/field.ts";
import { SchemaField, type Schema } from "./fields/nested.ts";
import { plainData } from "./fields/simple.ts";
import { checkOptions } from "./generation.ts";
import { asData, deepClone, expandObject, isData, readProperty, type Data } from "./objects.ts";

export interface ModelContext {
  parent?: object | null | undefined;
  strict?: boolean;
  pack?: string | null | undefined;
  /** The table's own: the data is a cleaned part of its parent's source, to be shared rather than copied. */
  shared?: boolean;
}

export interface SourceOptions {
  dryRun?: boolean | undefined;
  recursive?: boolean | undefined;
  diff?: boolean | undefined;
}

const schemas = new WeakMap<object, SchemaField>();

/** Makes `target` equal to `wanted` without replacing nested objects, which child models share. */
function overwrite(target: Data, wanted: Data): void {
  for (const key of Object.keys(target)) if (!(key in wanted)) delete target[key];
  for (const [key, value] of Object.entries(wanted)) {
    const old = target[key];
    if (isData(old) && isData(value)) overwrite(old, value);
    else target[key] = value;
  }
}

export class DataModel {
  declare ["constructor"]: typeof DataModel;
  declare readonly _source: Data;
  declare readonly parent: object | null;

  static LOCALIZATION_PREFIXES: string[] = [];

  constructor(data: object = {}, context: ModelContext = {}) {
    Object.defineProperty(this, "parent", { value: context.parent ?? null });
    const source = context.shared ? data : this._initializeSource(asData(plainData(data)), context);
    Object.defineProperty(this, "_source", { value: source });
    this._configure(context);
    if (!context.shared) this.validate({ strict: context.strict ?? true });
    this._initialize(context);
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  get schema(): SchemaField {
    return this.constructor.schema;
  }

  get invalid(): boolean {
    return this.schema.validate(this._source) !== undefined;
  }

  static cleanData(source: Data = {}, options: object = {}): Data {
    checkOptions("cleanData", options, []);
    return asData(this.schema.clean(source));
  }

  static migrateData(source: Data): unknown {
    return source;
  }

  /** A migration also receives partial updates, and must both change and return what it is given. */
  static migrateDataSafe(source: Data, whole: Data = source): Data {
    if (this.migrateData(source) !== source) throw new Error(`${this.name}.migrateData must return its source.`);
    return asData(this.schema._migrate(source, { source: whole }));
  }

  static validateJoint(_source: Data): void {}

  static fromSource<M extends DataModel>(
    this: new (data: Data, context: ModelContext) => M,
    source: Data,
    context = {},
  ) {
    return new this(source, { strict: false, ...context });
  }

  static fromJSON(json: string): DataModel {
    return this.fromSource(asData(JSON.parse(json)));
  }

  protected _configure(_context: ModelContext): void {}

  protected _initializeSource(data: Data, _context: ModelContext): Data {
    return this.constructor.cleanData(this.constructor.migrateDataSafe(deepClone(data)));
  }

  protected _initialize(_context: ModelContext = {}): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this);
      if (field.readonly) Object.defineProperty(this, name, { value, configurable: true, enumerable: true });
      else if (!Reflect.set(this, name, value)) throw new Error(`The field "${name}" clashes with a getter.`);
    }
  }

  reset(): void {
    this._initialize();
  }

  #check(source: Data): void {
    const failure = this.schema.validate(source);
    if (failure) throw new DataModelValidationError(`${this.constructor.name} validation errors:\n${failure.message}`);
    this.constructor.validateJoint(source);
  }

  validate({ changes, strict = true }: { changes?: Data; strict?: boolean } = {}): boolean {
    try {
      this.#check(changes ? this._sourceAfter(normaliseChanges(changes)) : this._source);
      return true;
    } catch (error) {
      if (strict) throw error;
      return false;
    }
  }

  /** The cleaned source that normalised changes would give. */
  protected _sourceAfter(changes: Data): Data {
    const migrated = this.constructor.migrateDataSafe(changes, this._source);
    return this.constructor.cleanData(applyChanges(deepClone(this._source), migrated));
  }

  /** Checks changes and says what they come to, in the table's own form. */
  _planUpdate(changes: Data, { recursive = true, diff = true }: SourceOptions = {}): { after: Data; diff: Data } {
    const normal = normaliseChanges(changes);
    const whole = Object.entries(normal).map(([key, value]) => [
      (isData(value) || Array.isArray(value)) && /^\w/.test(key) ? `==${key}` : key,
      value,
    ]);
    const asked = recursive ? normal : asData(Object.fromEntries(whole));
    const after = this._sourceAfter(asked);
    this.#check(after);
    return { after, diff: diff ? changesBetween(this._source, after, asked) : changesAsked(after, asked) };
  }

  /** Takes on a new, cleaned source. */
  _adoptSource(source: Data): void {
    overwrite(this._source, source);
    this._initialize();
  }

  updateSource(changes: Data = {}, options: SourceOptions = {}): Data {
    checkOptions("updateSource", options, ["dryRun", "recursive"]);
    const { after, diff } = this._planUpdate(changes, options);
    if (!options.dryRun) this._adoptSource(after);
    return presentChanges(diff);
  }

  clone(changes: Data = {}, context: ModelContext = {}): unknown {
    const source = applyChanges(this.toObject(), normaliseChanges(expandObject(changes)));
    return new this.constructor(source, { parent: this.parent, ...context });
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : asData(this.schema.toObject(this));
  }

  toJSON(): Data {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  /** Inputs made from these fields are named `system.…`. */
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Data, _options: Data, _user: object): Promise<boolean | void> {}
  async _preUpdate(_changes: Data, _options: Data, _user: object): Promise<boolean | void> {}
  async _preDelete(_options: Data, _user: object): Promise<boolean | void> {}
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}

export class EmbeddedDataField extends SchemaField {
  constructor(
    readonly model: typeof DataModel,
    options: FieldOptions = {},
  ) {
    super(model.defineSchema(), options);
  }

  override _migrate(value: unknown, _context: FieldContext): unknown {
    return isData(value) ? this.model.migrateDataSafe(value) : value;
  }

  override initialize(value: unknown, parent?: object): unknown {
    return isData(value) ? new this.model(value, { parent, shared: true }) : value;
  }
}

export const isModelClass = (value: unknown): value is typeof DataModel =>
  readProperty(value, "prototype") instanceof DataModel;
