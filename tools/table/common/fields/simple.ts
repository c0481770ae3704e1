// Source: types common/data/fields, the `_defaults` of each class.
import { asText, deepClone, isData, callMethod, stringify } from "../objects.ts";
import { isValidId } from "../utils.ts";
import { DataField, type FieldOptions } from "./field.ts";

export class AnyField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, nullable: true };
  }
}

export class BooleanField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, initial: false };
  }

  protected override _cast(value: unknown): boolean {
    if (typeof value === "string") return value === "true";
    return typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min: number | undefined;
  declare max: number | undefined;
  declare step: number | undefined;
  declare integer: boolean;
  declare positive: boolean;

  constructor(options: FieldOptions = {}) {
    super(options);
    if (this.choices) this.nullable = options.nullable ?? false;
  }

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, nullable: true, integer: false, positive: false };
  }

  protected override _cast(value: unknown): number | null {
    return value === "" && this.nullable ? null : Number(value);
  }

  /** Out-of-range numbers are clamped, not refused. */
  protected override _cleanType(value: unknown): number {
    let number = Number(value);
    if (this.integer) number = Math.round(number);
    if (this.step) number = Number((Math.round(number / this.step) * this.step).toFixed(8));
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "number" || !Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    if (value < (this.min ?? -Infinity)) throw new Error(`must be at least ${this.min}`);
    if (value > (this.max ?? Infinity)) throw new Error(`must be at most ${this.max}`);
    this._checkChoice(value);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;

  constructor(options: FieldOptions = {}) {
    super(options);
    // Unconfirmed, stricter reading: choices turn blank off.
    if (this.choices) this.blank = options.blank ?? false;
  }

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, blank: true, trim: true };
  }

  protected override _emptyValue(): unknown {
    if (this.blank) return "";
    return this.nullable ? null : undefined;
  }

  protected override _cast(value: unknown): string | null {
    const text = this.trim ? stringify(value).trim() : stringify(value);
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  protected override _validateType(value: unknown): void {
    if (typeof value !== "string") throw new Error("must be a string");
    if (value === "" && !this.blank) throw new Error("may not be a blank string");
    if (value === "") return;
    this._checkChoice(value);
    this._validateText(value);
  }

  protected _validateText(_text: string): void {}
}

export class HTMLField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }
}

export class ColorField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }

  protected override _validateText(text: string): void {
    if (!/^#[0-9a-f]{6}$/i.test(text)) throw new Error("must be a hexadecimal colour");
  }
}

const EXTENSIONS: Record<string, string[]> = {
  IMAGE: ["apng", "avif", "bmp", "gif", "jpeg", "jpg", "png", "svg", "tiff", "webp"],
  AUDIO: ["aac", "flac", "m4a", "mid", "mp3", "ogg", "opus", "wav", "webm"],
  VIDEO: ["m4v", "mp4", "ogv", "webm"],
};

export class FilePathField extends StringField {
  declare categories: string[];

  constructor(options: FieldOptions = {}) {
    super(options);
    if (!options.categories?.length) throw new Error("A FilePathField needs at least one file category.");
  }

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }

  protected override _validateText(text: string): void {
    const extension = /\.(\w+)(\?.*)?$/.exec(text)?.[1]?.toLowerCase() ?? "";
    const known = this.categories.some((category) => EXTENSIONS[category]?.includes(extension));
    if (!known) throw new Error("does not have a valid file extension");
  }
}

export class DocumentIdField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, nullable: true, blank: false, readonly: true, initial: null };
  }

  protected override _cast(value: unknown): string | null {
    return super._cast(typeof value === "object" && value !== null && "_id" in value ? value._id : value);
  }

  protected override _validateText(text: string): void {
    if (!isValidId(text)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends StringField {
  declare type: string | undefined;
  declare embedded: boolean | undefined;

  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, nullable: true, blank: false, initial: null };
  }

  protected override _validateText(text: string): void {
    const parts = text.split(".").slice(text.startsWith("Compendium.") ? 3 : 0);
    const wellFormed = parts.every((part, index) => (index % 2 ? isValidId(part) : /^[A-Z][A-Za-z]+$/.test(part)));
    if (!parts.length || parts.length % 2 || !wellFormed) throw new Error("must be a valid document UUID");
    if (this.type && parts.at(-2) !== this.type) throw new Error(`must be the UUID of a document of type ${this.type}`);
    if (this.embedded !== undefined && this.embedded !== parts.length > 2) {
      throw new Error(`must ${this.embedded ? "" : "not "}be an embedded document`);
    }
  }
}

/** Stored as a JSON string, read as the value that it holds. */
export class JSONField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, blank: false, trim: false };
  }

  protected override _cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override _validateText(text: string): void {
    JSON.parse(text);
  }

  override initialize(value: unknown): unknown {
    return value === undefined || value === null ? value : JSON.parse(asText(value));
  }

  override toObject(value: unknown): unknown {
    return value === undefined || value === null ? value : JSON.stringify(value);
  }
}

/** A plain copy of a value that may be a model. */
export const plainData = (value: unknown): unknown =>
  isData(value) ? value : (callMethod(value, "toObject") ?? value);

export class ObjectField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  protected override _emptyValue(): unknown {
    return this.nullable ? null : {};
  }

  protected override _cast(value: unknown): unknown {
    const plain = plainData(value);
    return isData(plain) ? plain : {};
  }

  protected override _validateType(value: unknown, _context: object): unknown {
    if (!isData(value)) throw new Error("must be an object");
    return undefined;
  }

  override initialize(value: unknown, _model?: object): unknown {
    return deepClone(value);
  }
}
