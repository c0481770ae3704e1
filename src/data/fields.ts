import type { Range } from "../rules/numbers.ts";

const { ArrayField, BooleanField, HTMLField, NumberField, StringField } = foundry.data.fields;

/** The version of the stored format, shared by actors, items and cards. */
export const FORMAT = 2;

export const whole = (initial: number, range: Partial<Range> = { min: 0 }) =>
  new NumberField({ required: true, nullable: false, integer: true, initial, ...range });

export const signedWhole = () => whole(0, {});

export const wholeOrNull = () => new NumberField({ required: true, nullable: true, integer: true, initial: null });

export const text = () => new StringField({ required: true, blank: true, initial: "" });

export const flag = (initial = false) => new BooleanField<{ initial: boolean }, boolean, boolean, boolean>({ initial });

export const flagOrNull = () => new BooleanField({ required: true, nullable: true, initial: null });

export const oneOf = <const T extends string>(choices: readonly T[], initial: NoInfer<T> | (() => NoInfer<T>)) =>
  new StringField<{ required: true; blank: false; choices: T[]; initial: T | (() => T) }, T, T, T>({
    required: true,
    blank: false,
    choices: [...choices],
    initial,
  });

export const oneOfOrNull = <const T extends string>(choices: readonly T[]) =>
  new StringField<{ required: true; nullable: true; choices: T[]; initial: null }, T | null, T | null, T | null>({
    required: true,
    nullable: true,
    choices: [...choices],
    initial: null,
  });

export const faces = () => new ArrayField(whole(1, { min: 1 }));

export const texts = () => new ArrayField(text());

export const versioned = () => ({ format: whole(FORMAT, { min: 1 }) });

export const described = () => ({ ...versioned(), description: new HTMLField({ initial: "" }) });
