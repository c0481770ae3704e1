// Source: types client/documents/combat and client/hooks.
import type { Schema } from "../../common/fields/nested.ts";
import { checkOptions } from "../../common/generation.ts";
import { asText, type Data } from "../../common/objects.ts";
import { escapeHTML } from "../../common/utils.ts";
import { getDocumentClass } from "../core/config.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import type { Actor } from "./actor.ts";
import { BaseDocument } from "./base.ts";
import type { DocumentCollection } from "./collections.ts";
import type { Combatant } from "./combatant.ts";
import { modeName, modeOption } from "./message-modes.ts";
import type { Operation } from "./requests.ts";
import type { Scene, TokenDocument } from "./scene.ts";
import { baseSchema, flagField, ForeignDocumentField, numberField, typedSchema } from "./schema.ts";

interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
}

interface InitiativeOptions extends Data {
  formula?: string | null;
  messageOptions?: Data;
}

export class Combat extends BaseDocument {
  static override readonly documentName = "Combat";
  declare scene: Scene | null;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: DocumentCollection<Combatant>;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState | undefined;

  static override defineSchema(): Schema {
    const state = { active: flagField(), round: numberField(0), turn: numberField(null) };
    return {
      ...baseSchema("Combat"),
      ...typedSchema("Combat", "base"),
      ...state,
      scene: new ForeignDocumentField("Scene"),
    };
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get started(): boolean {
    return this.round > 0;
  }

  get isActive(): boolean {
    return this.active && (this.scene?.active ?? true);
  }

  override get visible(): boolean {
    return true;
  }

  override prepareDerivedData(): void {
    this.setupTurns();
  }

  setupTurns(): void {
    const compare: unknown = Reflect.get(this, "_sortCombatants");
    // Foundry passes the method to `sort` unbound, so it has no `this`.
    this.turns = this.combatants.contents.sort((a, b) =>
      typeof compare === "function" ? Number(Reflect.apply(compare, undefined, [a, b])) : 0,
    );
    this.current ??= stateOf(this);
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || asText(a.id).localeCompare(asText(b.id));
  }

  getCombatantsByToken(token: TokenDocument | string): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  async #moveTo(hook: string, changes: Data, direction: number): Promise<this> {
    const options = { direction };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  startCombat(): Promise<this> {
    return this.#moveTo("combatStart", { round: 1, turn: 0 }, 1);
  }

  nextRound(): Promise<this> {
    return this.#moveTo("combatRound", { round: this.round + 1, turn: this.turn === null ? null : 0 }, 1);
  }

  previousRound(): Promise<this> {
    const turn = this.round > 1 ? Math.max(this.turns.length - 1, 0) : null;
    return this.#moveTo("combatRound", { round: Math.max(this.round - 1, 0), turn }, -1);
  }

  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return this.started && turn < this.turns.length
      ? this.#moveTo("combatTurn", { round: this.round, turn }, 1)
      : this.nextRound();
  }

  previousTurn(): Promise<this> {
    return this.turn
      ? this.#moveTo("combatTurn", { round: this.round, turn: this.turn - 1 }, -1)
      : this.previousRound();
  }

  /** Foundry asks first; the table does not. */
  async endCombat(): Promise<this> {
    await this.delete();
    return this;
  }

  async setInitiative(id: string, initiative: number): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }

  async rollInitiative(ids: string | string[], options: InitiativeOptions = {}): Promise<this> {
    checkOptions("rollInitiative", options, ["formula", "updateTurn", "messageOptions", "messageMode"]);
    const messageClass = getDocumentClass("ChatMessage");
    const updates: Data[] = [];
    const messages: object[] = [];
    for (const combatant of [ids].flat().flatMap((id) => this.combatants.get(id) ?? [])) {
      if (!combatant.isOwner) continue;
      const roll = await combatant.getInitiativeRoll(options.formula).evaluate();
      const speaker = messageClass.getSpeaker({
        actor: combatant.actor,
        token: combatant.token,
        alias: combatant.name,
      });
      const data = {
        speaker,
        flavor: `${escapeHTML(combatant.name)} rolls for Initiative!`,
        flags: { core: { initiativeRoll: true } },
      };
      const mode = options.messageMode ?? (combatant.hidden ? modeName("gm") : undefined);
      updates.push({ _id: combatant.id, initiative: roll.total });
      messages.push(
        (await roll.toMessage({ ...data, ...options.messageOptions }, { create: false, [modeOption()]: mode })) ?? {},
      );
    }
    const current = this.combatant;
    await this.updateEmbeddedDocuments("Combatant", updates);
    if (current && options.updateTurn !== false)
      await this.update({ turn: this.turns.indexOf(current) }, { turnEvents: false });
    await messageClass.createDocuments(messages);
    return this;
  }

  rollAll(options?: InitiativeOptions): Promise<this> {
    const waiting = this.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
    return this.rollInitiative(
      waiting.map(({ id }) => asText(id)),
      options,
    );
  }

  override _onUpdate(changes: Data, options: Operation, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (!("round" in changes || "turn" in changes)) return;
    const [previous, current] = [this.current, stateOf(this)];
    Object.assign(this, { previous, current });
    if (options.turnEvents !== false) void this.#turnEvents(previous, current);
  }

  /** These run on the active GM alone, and not at all with no GM online. */
  async #turnEvents(previous: TurnState, current: TurnState): Promise<void> {
    const newRound = current.round > previous.round;
    const forward = newRound || (current.round === previous.round && (current.turn ?? 0) > (previous.turn ?? 0));
    if (game.user.isActiveGM && forward) {
      const [last, next] = [this.combatants.get(previous.combatantId), this.combatant];
      if (last) await this._onEndTurn(last, { round: previous.round, turn: previous.turn, skipped: false });
      if (newRound && previous.round > 0) await this._onEndRound({ round: previous.round, skipped: false });
      if (newRound) await this._onStartRound({ round: current.round, skipped: false });
      if (next) await this._onStartTurn(next, { round: current.round, turn: current.turn, skipped: false });
    }
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}
  async _onEndRound(_context: Data): Promise<void> {}
  async _onStartRound(_context: Data): Promise<void> {}
  async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}
}

const stateOf = ({ round, turn, combatant }: Combat): TurnState => ({
  round,
  turn,
  combatantId: combatant?.id ?? null,
});
