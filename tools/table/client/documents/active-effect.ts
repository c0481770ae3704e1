// Each generation has its own shape. Source: types common/documents/active-effect and client/documents/active-effect.
import { EFFECT_MODES, EFFECT_PRIORITIES } from "../../common/constants.ts";
import { ArrayField, SchemaField, SetField, type Schema } from "../../common/fields/nested.ts";
import { AnyField, ColorField, HTMLField, NumberField, ObjectField, StringField } from "../../common/fields/simple.ts";
import { host } from "../../common/generation.ts";
import { TypeDataModel } from "../../common/model.ts";
import * as objects from "../../common/objects.ts";
import { asData, asText, dataIn, isList, readProperty, stringify, type Data } from "../../common/objects.ts";
import { CONFIG, getDocumentClass } from "../core/config.ts";
import { i18n } from "../core/i18n.ts";
import type { Actor } from "./actor.ts";
import { BaseDocument } from "./base.ts";
import type { Item } from "./item.ts";
import { baseSchema, flagField, imageField, nameField, numberField, textField, typedSchema } from "./schema.ts";

const MODE_NAMES = Object.keys(EFFECT_MODES).map((name) => name.toLowerCase());

export interface Change {
  key: string;
  type: string;
  value: unknown;
  phase: string;
  priority: number;
}

export function parsed(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** Generation 14 only. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Schema {
    const change = new SchemaField({
      key: textField(),
      type: new StringField({ required: true, initial: "add", choices: Object.keys(EFFECT_PRIORITIES) }),
      value: new AnyField({ required: true, initial: "" }),
      phase: new StringField({ required: true, initial: "initial", choices: ["initial", "final"] }),
      priority: numberField(null),
    });
    return { changes: new ArrayField(change) };
  }
}

function generationSchema(): Schema {
  if (host.generation >= 14) {
    const duration = new SchemaField({ value: numberField(null), units: textField("seconds"), expired: flagField() });
    return { duration, start: new ObjectField({ nullable: true }), showIcon: numberField(1) };
  }
  const mode = new NumberField({ required: true, nullable: false, integer: true, initial: EFFECT_MODES.ADD });
  return {
    changes: new ArrayField(
      new SchemaField({ key: textField(), value: textField(), mode, priority: numberField(null) }),
    ),
    duration: new SchemaField({ seconds: numberField(null), rounds: numberField(null), turns: numberField(null) }),
  };
}

export class ActiveEffect extends BaseDocument {
  static override readonly documentName = "ActiveEffect";
  declare readonly parent: Actor | Item | null;
  declare name: string;
  declare img: string | null;
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;
  declare changes: Data[];
  declare duration: Data;

  static override defineSchema(): Schema {
    return {
      ...baseSchema("ActiveEffect"),
      ...typedSchema("ActiveEffect", "base"),
      ...generationSchema(),
      name: nameField(),
      img: imageField(),
      description: new HTMLField(),
      disabled: flagField(),
      origin: new StringField({ nullable: true, blank: false, initial: null }),
      tint: new ColorField({ initial: "#ffffff" }),
      transfer: flagField(true),
      statuses: new SetField(nameField()),
      sort: numberField(0),
    };
  }

  /** Generation 14 takes 13's shape and parses its values. */
  static override migrateData(source: Data): unknown {
    if (host.generation < 14 || !isList(source.changes)) return source;
    const changes = dataIn(source.changes).map(({ mode, value, ...rest }) => {
      return { type: MODE_NAMES[Number(mode ?? EFFECT_MODES.ADD)], ...rest, value: parsed(value) };
    });
    source.system = { changes, ...asData(source.system) };
    delete source.changes;
    return source;
  }

  static async fromStatusEffect(statusId: string, context: object = {}): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}".`);
    const statuses = [statusId, ...objects.textsIn(status.statuses)];
    return new (getDocumentClass("ActiveEffect"))(
      { ...status, name: i18n.localize(asText(status.name)), statuses },
      context,
    );
  }

  get isSuppressed(): boolean {
    return readProperty(this.system, "isSuppressed") === true;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get target(): Actor | Item | null {
    return this.transfer && this.parent?.documentName === "Item" ? actorOf(this.parent) : this.parent;
  }

  /** In 14 this is about duration alone, and `showIcon` says whether a token shows the effect. */
  get isTemporary(): boolean {
    return (
      (host.generation < 14 && this.statuses.size > 0) ||
      ["value", "seconds", "rounds", "turns"].some((key) => this.duration[key])
    );
  }
}

function actorOf({ parent }: BaseDocument): Actor | null {
  return parent instanceof getDocumentClass("Actor") ? parent : null;
}

/** An effect's changes in one shape, whichever generation stores them. */
export function changesOf(effect: ActiveEffect): Change[] {
  return effect.changes.map((change) => {
    const type = asText(change.type, MODE_NAMES[Number(change.mode)]);
    const priority = Number(change.priority ?? readProperty(EFFECT_PRIORITIES, type));
    return { key: asText(change.key), type, value: change.value, phase: asText(change.phase, "initial"), priority };
  });
}

function combine(current: unknown, { type, value }: Change): unknown {
  if (typeof current !== "number") {
    const given = typeof current === "string" ? stringify(value) : parsed(value);
    if (type === "override" || (type === "add" && (current === undefined || current === null))) return given;
    if (type !== "add") return undefined;
    if (isList(current)) return current.concat(given);
    return typeof current === "boolean" ? current || Boolean(given) : `${stringify(current)}${stringify(given)}`;
  }
  const delta = Number(value) || 0;
  const results: Record<string, number> = {
    add: current + delta,
    subtract: current - delta,
    multiply: current * delta,
    downgrade: Math.min(current, delta),
    upgrade: Math.max(current, delta),
    override: delta,
  };
  return results[type];
}

/** Unconfirmed, stricter reading: a field's min and max do not bound the result. */
export function applyChange(actor: Actor, change: Change): unknown {
  const result = change.key ? combine(objects.getProperty(actor, change.key), change) : undefined;
  if (result !== undefined) objects.setProperty(actor, change.key, result);
  return result;
}
