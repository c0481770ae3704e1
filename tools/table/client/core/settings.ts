// Source: types client/helpers/client-settings.
import { DataField } from "../../common/fields/field.ts";
import { deprecated, host } from "../../common/generation.ts";
import { isModelClass } from "../../common/model.ts";
import { asData, deepClone, stringify } from "../../common/objects.ts";
import type { Setting } from "../documents/plain.ts";
import { getDocumentClass } from "./config.ts";
import { Hooks } from "./hooks.ts";

export interface SettingConfig {
  namespace: string;
  key: string;
  id: string;
  name?: string;
  hint?: string;
  scope?: "world" | "client" | "user";
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min?: number; max?: number; step?: number };
  requiresReload?: boolean;
  onChange?: (value: unknown) => unknown;
}

export interface MenuConfig {
  name: string;
  label: string;
  hint?: string;
  type: new () => { render(options: { force: boolean }): unknown };
  restricted?: boolean;
}

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) return type.initialize(type.clean(value));
  if (isModelClass(type)) return new type(asData(value));
  if (value === null || value === undefined) return value;
  if (type === String) return stringify(value);
  if (type === Number) return Number(value);
  return type === Boolean ? Boolean(value) : value;
}

/** What settings need of the game, which itself holds the settings. */
interface Host {
  readonly stored: Iterable<Setting>;
  userId(): string;
  isReady(): boolean;
}

export class ClientSettings {
  readonly #game: Host;

  constructor(game: Host) {
    this.#game = game;
  }

  get storage(): Map<string, unknown> {
    return new Map([["world", this.#game.stored]]);
  }

  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, MenuConfig>();

  register(namespace: string, key: string, config: Omit<SettingConfig, "namespace" | "key" | "id">): void {
    const id = `${namespace}.${key}`;
    const initial = config.type instanceof DataField ? config.type.getInitialValue() : null;
    this.settings.set(id, { scope: "client", default: initial, ...config, namespace, key, id });
  }

  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    this.menus.set(`${namespace}.${key}`, config);
  }

  #config(namespace: string, key: string): SettingConfig {
    const id = `${namespace}.${key}`;
    if (id === "core.rollMode" && host.generation >= 14) deprecated("core.rollMode", "core.messageMode");
    const config = this.settings.get(id);
    if (!config) throw new Error(`"${id}" is not a registered game setting.`);
    return config;
  }

  #stored({ id, scope }: SettingConfig): Setting | undefined {
    return [...this.#game.stored].find(
      ({ key, user }) => key === id && user === (scope === "user" ? this.#game.userId() : null),
    );
  }

  get(namespace: string, key: string): unknown {
    const config = this.#config(namespace, key);
    const json = config.scope === "client" ? localStorage.getItem(config.id) : this.#stored(config)?._source.value;
    return cast(config, typeof json === "string" ? JSON.parse(json) : deepClone(config.default));
  }

  async set(namespace: string, key: string, given: unknown): Promise<unknown> {
    const config = this.#config(namespace, key);
    const { id, scope, type } = config;
    const cleaned = type instanceof DataField ? type.clean(given) : cast(config, given ?? config.default);
    const failure = type instanceof DataField ? type.validate(cleaned) : undefined;
    if (failure) throw new Error(`The setting "${id}" ${failure.message}`);
    const value = JSON.stringify(cleaned);
    if (scope === "client") {
      const changed = localStorage.getItem(id) !== value;
      localStorage.setItem(id, value);
      if (changed) this._onChange(id);
      if (changed) Hooks.callAll("clientSettingChanged", id, this.get(namespace, key), {});
    } else {
      if (!this.#game.isReady()) throw new Error("A world setting may not be set before the game is ready.");
      const user = scope === "user" ? this.#game.userId() : null;
      await (this.#stored(config)?.update({ value }) ?? getDocumentClass("Setting").create({ key: id, value, user }));
    }
    return this.get(namespace, key);
  }

  _onChange(id: string): void {
    const config = this.settings.get(id);
    config?.onChange?.(this.get(config.namespace, config.key));
  }
}
