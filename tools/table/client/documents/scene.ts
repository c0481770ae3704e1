// Source: types client/documents/scene, client/documents/token and client/canvas/placeables/token.
import { applyDelta } from "../../common/delta.ts";
import { type Schema, SchemaField } from "../../common/fields/nested.ts";
import { ObjectField } from "../../common/fields/simple.ts";
import type { DocumentName } from "../../common/hierarchy.ts";
import { host } from "../../common/generation.ts";
import { asData, asText, dataIn, getProperty, readProperty, type Data } from "../../common/objects.ts";
import { getDocumentClass } from "../core/config.ts";
import { canvas, game, world } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import type { Actor } from "./actor.ts";
import { BaseDocument } from "./base.ts";
import type { DocumentCollection } from "./collections.ts";
import type { Combatant } from "./combatant.ts";
import { ListedDocument } from "./plain.ts";
import type { Operation } from "./requests.ts";
import { levelSchema, mapSchema } from "./scene-map.ts";
import { baseSchema, flagField, idField, listedSchema, numberField, textField, tokenSchema } from "./schema.ts";

export class Scene extends ListedDocument {
  static override readonly documentName = "Scene";
  declare active: boolean;
  declare tokens: DocumentCollection<TokenDocument>;

  static override defineSchema(): Schema {
    // Source: types common/documents/scene. Distance and units start as the manifest's.
    const { distance = 1, units = "" } = asData(readProperty(game.system, "grid"));
    const grid = new SchemaField({
      size: numberField(100),
      distance: numberField(Number(distance)),
      units: textField(asText(units)),
    });
    const size = { width: numberField(4000), height: numberField(3000), padding: numberField(0.25) };
    return { ...baseSchema("Scene"), ...listedSchema(), ...size, ...mapSchema(), grid, active: flagField() };
  }

  /** The grid is always square here. Source: types client/documents/scene (`grid`) and common/grid/base. */
  protected override _initialize(): void {
    super._initialize();
    const size = Number(getProperty(this._source, "grid.size"));
    const middle = (value: number) => (Math.floor(value / size) + 0.5) * size;
    const getCenterPoint = ({ x, y }: { x: number; y: number }) => ({ x: middle(x), y: middle(y) });
    Object.assign(this, { grid: { ...asData(this._source.grid), sizeX: size, sizeY: size, getCenterPoint } });
  }

  /** Of the whole canvas, which has padding on each side in whole squares. Source: types common/grid/square. */
  get dimensions(): { width: number; height: number } {
    const [size, padding] = [Number(getProperty(this, "grid.size")), Number(this._source.padding)];
    const padded = (length: unknown) => Number(length) + 2 * Math.ceil((Number(length) * padding) / size) * size;
    return { width: padded(this._source.width), height: padded(this._source.height) };
  }

  /** A world's first scene becomes the active one. */
  override async _preCreate(...args: Parameters<BaseDocument["_preCreate"]>): Promise<unknown> {
    if (!world.scenes.active && !("active" in args[0])) this.updateSource({ active: true });
    return super._preCreate(...args);
  }

  async activate(): Promise<this> {
    await Scene.updateDocuments(world.scenes.map((scene) => ({ _id: scene.id, active: scene === this })));
    return this;
  }
}

const syntheticActors = new WeakMap<TokenDocument, Actor>();
const formerPlaces = new WeakMap<TokenDocument, { x: number; y: number }>();
const SLIDE_MS = 1000;
const placeables = new WeakMap<TokenDocument, Token>();

export class TokenDocument extends BaseDocument {
  static override readonly documentName = "Token";
  declare readonly parent: Scene | null;
  declare name: string;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare hidden: boolean;
  declare x: number;
  declare y: number;
  declare texture: { src: string | null };

  static override defineSchema(): Schema {
    const place = {
      x: numberField(0),
      y: numberField(0),
      elevation: numberField(0),
      ...levelSchema(),
      hidden: flagField(),
    };
    return { ...baseSchema("Token"), ...tokenSchema(), ...place, actorId: idField(), delta: new ObjectField() };
  }

  /** Deleting a token deletes its combatants, after its hooks. Source: types client/documents/combat, `_onDeleteTokens`. */
  static override async deleteDocuments(ids: string[] = [], operation: Operation = {}): Promise<BaseDocument[]> {
    const deleted = await super.deleteDocuments(ids, operation);
    for (const combat of world.combats) {
      const gone = combat.combatants.filter(
        ({ sceneId, tokenId }) => sceneId === operation.parent?.id && deleted.some(({ id }) => id === tokenId),
      );
      await combat.deleteEmbeddedDocuments(
        "Combatant",
        gone.map(({ id }) => asText(id)),
      );
    }
    return deleted;
  }

  /** A token on a Level that its scene lacks can crash the canvas: foundryvtt/foundryvtt#14179. */
  override async _preCreate(...args: Parameters<BaseDocument["_preCreate"]>): Promise<unknown> {
    const levels = host.generation < 14 ? [] : dataIn(this.parent?._source.levels);
    if (levels.length > 0 && !levels.some(({ _id }) => _id === this._source.level))
      throw new Error(`The scene has no Level "${asText(this._source.level)}".`);
    return super._preCreate(...args);
  }

  override _replaceSource(source: Data): void {
    formerPlaces.set(this, { x: this.x, y: this.y });
    super._replaceSource(source);
  }

  get baseActor(): Actor | undefined {
    return world.actors.get(this.actorId);
  }

  get isSecret(): boolean {
    return this._source.disposition === -2 && !this.actor?.testUserPermission(game.user, "OBSERVER");
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  /** An unlinked token's actor shares the base actor's id, and only its UUID tells them apart. */
  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base ?? null;
    const actor =
      syntheticActors.get(this) ??
      new (getDocumentClass("Actor"))(applyDelta(base._source, asData(this._source.delta)), { parent: this });
    syntheticActors.set(this, actor);
    return actor;
  }

  /** Rebuilds the synthetic actor after its base or its delta has changed. */
  _refreshActor(): Actor | undefined {
    if (this.actorLink || !this.baseActor) return undefined;
    syntheticActors.get(this)?._replaceSource(applyDelta(this.baseActor._source, asData(this._source.delta)));
    return this.actor ?? undefined;
  }

  /** Unconfirmed: initialising a token again also rebuilds its actor, as types client/documents/actor-delta suggest. */
  protected override _initialize(): void {
    super._initialize();
    if (syntheticActors.has(this)) this._refreshActor();
  }

  override getEmbeddedDocument(name: DocumentName, id: string): BaseDocument | undefined {
    return name === "Actor" ? (this.actor ?? undefined) : super.getEmbeddedDocument(name, id);
  }

  get object(): Token | null {
    if (!this.parent || this.parent !== canvas.scene) return null;
    const token = placeables.get(this) ?? new Token(this);
    placeables.set(this, token);
    return token;
  }

  get combatant(): Combatant | null {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  getBarAttribute(bar: string): Data | null {
    const attribute = asText(getProperty(this, `${bar}.attribute`));
    const data = getProperty(this.actor?.system, attribute);
    if (typeof data === "number") return { type: "value", attribute, value: data };
    return data ? { type: "bar", attribute, value: readProperty(data, "value"), max: readProperty(data, "max") } : null;
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    if (!active) await this.combatant?.delete();
    if (!active || this.inCombat) return active;
    const combat = game.combat ?? (await getDocumentClass("Combat").create({ scene: this.parent?.id, active: true }));
    const { id: tokenId, actorId, hidden } = this;
    await combat?.createEmbeddedDocuments("Combatant", [{ tokenId, sceneId: this.parent?.id, actorId, hidden }]);
    return true;
  }

  override _onUpdate(changes: Data, options: Operation, userId: string): void {
    if ("delta" in changes) this._refreshActor()?.render();
    // While a token slides across the map, only its source says where it is going: foundryvtt/foundryvtt#11398.
    if (this.object && ("x" in changes || "y" in changes)) {
      Object.assign(this, formerPlaces.get(this));
      setTimeout(() => Object.assign(this, { x: this._source.x, y: this._source.y }), SLIDE_MS);
    }
    super._onUpdate(changes, options, userId);
  }

  override _onDelete(options: Operation, userId: string): void {
    super._onDelete(options, userId);
    syntheticActors.get(this)?._closeApps();
    placeables.get(this)?.release();
    placeables.get(this)?.setTarget(false, { releaseOthers: false });
  }
}

/** What would be drawn on the map: it can be selected and targeted. Targets are known only to their own user. */
export class Token {
  controlled = false;

  constructor(readonly document: TokenDocument) {}

  get id(): string | null {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  /** There are no walls or lights, so only a hidden token is out of sight, and never to a GM. */
  get isVisible(): boolean {
    return game.user.isGM || !this.document.hidden;
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    if (this.controlled) return true;
    this.controlled = true;
    return Hooks.callAll("controlToken", this, true);
  }

  release(): boolean {
    if (!this.controlled) return true;
    this.controlled = false;
    return Hooks.callAll("controlToken", this, false);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const { targets } = game.user;
    if (releaseOthers)
      for (const other of targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted === targets.has(this)) return;
    if (targeted) targets.add(this);
    else targets.delete(this);
    Hooks.callAll("targetToken", game.user, this, targeted);
  }
}
