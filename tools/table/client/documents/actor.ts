// Source: types client/documents/actor.
import { SchemaField, type Schema } from "../../common/fields/nested.ts";
import { host } from "../../common/generation.ts";
import type { ModelContext } from "../../common/model.ts";
import { asData, asText, getProperty, setProperty, type Data } from "../../common/objects.ts";
import { CONFIG, getDocumentClass } from "../core/config.ts";
import { canvas, world } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { applyChange, changesOf, type ActiveEffect } from "./active-effect.ts";
import type { DocumentCollection } from "./collections.ts";
import type { Item } from "./item.ts";
import { ListedDocument } from "./plain.ts";
import type { Token, TokenDocument } from "./scene.ts";
import { baseSchema, imageField, listedSchema, tokenSchema, typedSchema } from "./schema.ts";

export class Actor extends ListedDocument {
  static override readonly documentName = "Actor";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";
  declare readonly parent: TokenDocument | null;
  declare img: string;
  declare items: DocumentCollection<Item>;
  declare effects: DocumentCollection<ActiveEffect>;
  declare prototypeToken: Data;
  declare overrides: Data;
  declare statuses: Set<string>;
  declare _completedActiveEffectPhases: Set<string>;

  static override defineSchema(): Schema {
    const img = imageField((data: Data) => getDocumentClass("Actor").getDefaultArtwork(data).img);
    const prototypeToken = new SchemaField(tokenSchema());
    return { ...baseSchema("Actor"), ...listedSchema(), ...typedSchema("Actor"), img, prototypeToken };
  }

  static getDefaultArtwork(_data: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  protected override _configure(context: ModelContext): void {
    super._configure(context);
    this._clearData();
  }

  protected override _initializeSource(data: Data, context: ModelContext): Data {
    const source = super._initializeSource(data, context);
    const token = asData(source.prototypeToken);
    token.name ||= source.name;
    asData(token.texture).src ||= getDocumentClass("Actor").getDefaultArtwork(source).texture.src;
    return source;
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent;
  }

  get itemTypes(): Record<string, Item[]> {
    return {
      ...Object.fromEntries(getDocumentClass("Item").TYPES.map((type) => [type, []])),
      ...this.items.documentsByType,
    };
  }

  get inCombat(): boolean {
    return (world.combats.active?.getCombatantsByActor(this).length ?? 0) > 0;
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.transferredEffects;
  }

  _clearData(): void {
    this.overrides = {};
    this.statuses = new Set();
    this._completedActiveEffectPhases = new Set();
  }

  override prepareData(): void {
    if (host.generation < 14) this._clearData();
    super.prepareData();
    if (host.generation >= 14) this.applyActiveEffects("final");
  }

  /** Unconfirmed, stricter reading: in 14 an override that skips super leaves the phases marked as done. */
  override prepareBaseData(): void {
    if (host.generation >= 14) this._clearData();
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(host.generation >= 14 ? "initial" : undefined);
  }

  applyActiveEffects(phase?: string): void {
    if (host.generation >= 14) {
      if (!phase || this._completedActiveEffectPhases.has(phase))
        throw new Error(`The effect phase "${phase}" is missing or was repeated.`);
      this._completedActiveEffectPhases.add(phase);
    }
    const effects = this.appliedEffects;
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = effects.flatMap(changesOf).filter((change) => change.phase === (phase ?? "initial"));
    for (const change of changes.sort((a, b) => a.priority - b.priority)) {
      const result = applyChange(this, change);
      if (result !== undefined) setProperty(this.overrides, change.key, result);
    }
  }

  async toggleStatusEffect(
    statusId: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ) {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect.`);
    const present = this.effects.filter(({ id, statuses }) =>
      status._id ? id === status._id : statuses.size === 1 && statuses.has(statusId),
    );
    if (present.length) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          present.map(({ id }) => asText(id)),
        );
      return active === true;
    }
    if (active === false) return undefined;
    const effectClass = getDocumentClass("ActiveEffect");
    const effect = await effectClass.fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return effectClass.create(effect, { parent: this, keepId: true });
  }

  getDependentTokens(): TokenDocument[] {
    return world.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === this.id));
  }

  getActiveTokens(linked = false, asDocuments = false): (Token | TokenDocument)[] {
    const own = ({ document }: Token) =>
      this.token ? document === this.token : document.actorId === this.id && (document.actorLink || !linked);
    return canvas.tokens.placeables.filter(own).map((token) => (asDocuments ? token.document : token));
  }

  async getTokenDocument(data: Data = {}, context: object = {}): Promise<TokenDocument> {
    return new (getDocumentClass("Token"))(
      { ...asData(this.toObject().prototypeToken), actorId: this.id, ...data },
      context,
    );
  }

  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const path = isBar ? `system.${attribute}.value` : `system.${attribute}`;
    const wanted = isDelta ? Number(getProperty(this, path)) + value : value;
    const updates = {
      [path]: isBar ? Math.min(Math.max(wanted, 0), Number(getProperty(this, `system.${attribute}.max`))) : wanted,
    };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }

  getRollData(): object {
    return this.system;
  }
}
